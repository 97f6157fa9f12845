import { setTimeout as delay } from 'node:timers/promises';
import { max, median, quantile } from 'd3-array';
import { findSupportVector } from '../browser/support/canvas.js';
import { reportFrames } from './frames.js';
import { openPage, withChromium } from './page.js';
import { caption, planarProblem } from './problems.js';
import { table, time, verdict } from './report.js';

const MOST_MOVES = 200;
const FRAME_MS = 1000 / 60;

const DRAG_SPANS = {
  toDrawn: 'Pointer handler to canvas drawn',
  toPainted: 'Pointer handler to frame painted',
  fromInput: 'Input event to frame painted',
};

/** In the page: records long tasks, and times each pointer move until the refitted picture has been painted. */
function watchDrag(element) {
  const watched = { longTasks: [], painted: null };
  new PerformanceObserver((list) => watched.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: 'longtask',
  });
  const timeMove = async ({ timeStamp }) => {
    const handled = performance.now();
    const { data } = element.state;
    // A pause brings a result too, which is of the move before.
    do await new Promise((resolve) => element.addEventListener('result', resolve, { once: true }));
    while (element.state.data === data || !element.lab.run.isCurrent);
    const drawn = performance.now();
    // A task posted from an animation frame runs once that frame has been painted.
    await new Promise((resolve) =>
      requestAnimationFrame(() => scheduler.postTask(resolve, { priority: 'user-blocking' })),
    );
    return {
      toDrawn: drawn - handled,
      toPainted: performance.now() - handled,
      fromInput: performance.now() - timeStamp,
    };
  };
  const onMove = (event) => {
    watched.painted = timeMove(event);
  };
  addEventListener('pointerrawupdate', onMove, { capture: true });
  return watched;
}

async function reportDrag(browser, problem, seconds) {
  const page = await openPage(browser);
  const element = await page.locator('margin-lab').elementHandle();
  await element.evaluate((target, { x, y, gamma, C }) => {
    target.state = { model: 'soft-svm', kernel: 'gaussian', gamma, C, data: { kind: 'table', x, y } };
  }, problem);
  const { x, y, box } = await findSupportVector((expression) => page.evaluate(expression));
  await page.mouse.move(x, y);
  await page.mouse.down();

  const watched = await element.evaluateHandle(watchDrag);
  const moves = [];
  const end = performance.now() + 3000 * seconds;
  do {
    // A hand does not keep time with the screen, so the moves are spread evenly over a frame.
    await delay(((moves.length * 7) % 17) + 1);
    const angle = moves.length / 25;
    await page.mouse.move(
      box.x + box.width * (0.5 + Math.cos(angle) / 5),
      box.y + box.height * (0.5 + Math.sin(angle) / 5),
    );
    const noPicture = () =>
      new Promise((_, fail) => setTimeout(fail, 30_000, new Error('A move drew no new result.')).unref());
    moves.push(await Promise.race([watched.evaluate(({ painted }) => painted), noPicture()]));
  } while (moves.length < MOST_MOVES && performance.now() < end);
  const longTasks = await watched.evaluate((record) => record.longTasks);

  const print = table(
    `A drag in Chromium, ${moves.length} moves: ${caption(problem)}`,
    ['Span', 'Median', '95th centile'],
    34,
  );
  for (const [key, name] of Object.entries(DRAG_SPANS)) {
    print([name, ...[0.5, 0.95].map((share) => time(quantile(moves, share, (move) => move[key])))]);
  }
  const longest = longTasks.length > 0 ? `${longTasks.length}, the longest ${time(max(longTasks))}` : 'none';
  const isMet = median(moves, (move) => move.fromInput) <= FRAME_MS;
  console.log(`\nThe median from input to paint is within ${time(FRAME_MS)}: ${verdict(isMet)}.`);
  console.log(`Main-thread tasks over 50 ms: ${longest}.`);
  await page.close();
}

export default async function inChromium({ problems, seconds }) {
  await withChromium(async (browser) => {
    await reportDrag(browser, planarProblem(problems), seconds);
    await reportFrames(() => openPage(browser));
  });
}
