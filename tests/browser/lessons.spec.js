import { readdirSync } from 'node:fs';
import {
  accessibilityFaults,
  clickPlot,
  drag,
  expect,
  PAGE_URL,
  plotOf,
  press,
  settled,
  stateOf,
  test,
} from './support/lab.js';
import { handlesOf } from './support/views.js';

const SLUGS = readdirSync(new URL('../../web/lessons/content', import.meta.url))
  .filter((name) => /^\d/.test(name))
  .sort((one, other) => Number.parseInt(one, 10) - Number.parseInt(other, 10))
  .map((name) => name.replace(/^\d+-|\.md$/g, ''));
const PHONE = { width: 320, height: 640 };

const scenesOf = (page) => page.locator('.scenes > section');
const figureOf = (scene) => scene.locator('margin-lab');
const titleOf = (page) => page.locator('.course h1');

/** Waits for every figure, since their panels move the text as they fill. */
async function openLesson(page, slug) {
  await page.goto(`${PAGE_URL}#lesson=${slug}`);
  await expect(page.locator('.eyebrow')).toHaveText(`Lesson ${SLUGS.indexOf(slug) + 1} of ${SLUGS.length}`);
  const areDrawn = (figures) => figures.every(({ lab, isUpdatePending }) => lab.isSettled && !isUpdatePending);
  await expect.poll(() => figureOf(scenesOf(page)).evaluateAll(areDrawn), { intervals: [50] }).toBe(true);
}

/** Scrolls a scene to the top of the text, and gives its figure's element. */
async function readOn(scene) {
  await scene.evaluate((section) => section.firstElementChild.scrollIntoView());
  await expect(scene.locator('figure')).toBeVisible();
  return figureOf(scene);
}

async function openChallenge(page, slug, id) {
  await openLesson(page, slug);
  const scene = page.locator(`[data-challenge="${id}"]`);
  return { scene, lab: await readOn(scene) };
}

async function check(scene, verdict) {
  await press(scene, 'Check');
  await expect(scene.locator('.verdict')).toContainText(verdict);
}

async function solveFirstChallenge(page) {
  const { scene } = await openChallenge(page, 'perceptron', 'one-update');
  await scene.getByLabel('Your answer').fill('2');
  await check(scene, 'Right.');
}

async function unfoldAll(page) {
  for (const button of await page.locator('.unfold button:last-of-type').all()) await button.dispatchEvent('click');
  await page.getByText('Notation', { exact: true }).dispatchEvent('click');
  await expect(page.locator('.folded')).toHaveCount(0);
}

test.describe('finding the way', () => {
  test('the index lists every lesson, and previous and next lead through them', async ({ page }) => {
    await page.goto(PAGE_URL);
    await page.getByRole('link', { name: 'Lessons' }).click();
    const links = page.locator('.contents li a');
    await expect(links).toHaveCount(SLUGS.length);
    expect(await links.evaluateAll((all) => all.map(({ hash }) => hash))).toEqual(
      SLUGS.map((slug) => `#lesson=${slug}`),
    );
    await expect(page.getByRole('row', { name: /the Lagrangian$/ }).locator('math')).toBeVisible();

    await links.first().click();
    await expect(titleOf(page)).toBeFocused();
    await page.getByRole('link', { name: 'Next Logistic regression' }).click();
    await expect(titleOf(page)).toHaveText('Logistic regression');
    await expect(titleOf(page)).toBeInViewport();
    await expect(page).toHaveTitle('Logistic regression · Margin Lab');
    await page.getByRole('link', { name: 'Previous The perceptron' }).click();
    await expect(titleOf(page)).toHaveText('The perceptron');
    await page.getByText('Notation', { exact: true }).click();
    await expect(page.getByRole('row', { name: /the Lagrangian$/ })).toBeVisible();
    await page.getByRole('link', { name: 'All lessons' }).click();
    await expect(links).toHaveCount(SLUGS.length);
  });

  test('an unknown lesson says so above the index', async ({ page }) => {
    await page.goto(`${PAGE_URL}#lesson=<b>none</b>`);
    await expect(page.getByRole('alert')).toHaveText('There is no lesson called “<b>none</b>”.');
    await expect(page.locator('.contents li')).toHaveCount(SLUGS.length);
  });

  test('a figure opens in the playground as it was left, and Back returns to its place', async ({ page }) => {
    await openLesson(page, 'widest-street');
    const scene = scenesOf(page).nth(2);
    const lab = await readOn(scene);
    await drag(lab, 5, [-1, -1]);
    const { data } = await stateOf(lab);
    await press(scene, 'Open in the playground');
    await expect(page.getByRole('group', { name: 'Hulls' }).and(page.locator('.side *'))).toBeVisible();
    expect(await stateOf(page.locator('margin-lab'))).toMatchObject({ data, model: 'hard-svm', locked: false });
    await expect(plotOf(page.locator('margin-lab'))).toBeFocused();

    await page.goBack();
    await expect(scene.getByRole('heading', { name: 'The shortest bridge' })).toBeInViewport();
    await expect(plotOf(lab)).toBeVisible();
    expect((await stateOf(lab)).data).toEqual(data);
    await press(scene, 'Reset the figure');
    expect((await stateOf(lab)).data.x[5]).toEqual([0, -1]);
  });

  test('a lesson inside an element becomes its own playground, with a way back', async ({ page }) => {
    await page.goto(PAGE_URL);
    const lab = page.locator('margin-lab').first();
    await settled(lab);
    await lab.evaluate((element) => Object.assign(element, { state: { lesson: 'soft-margin' } }) && null);
    await press(scenesOf(page).first(), 'Open in the playground');
    await expect(plotOf(lab)).toBeFocused();
    expect(await stateOf(lab)).toMatchObject({ lesson: null, C: 100 });
    await press(lab, 'Back to the lesson');
    await expect(titleOf(page)).toHaveText('The soft margin');
  });
});

test.describe('reading', () => {
  for (const [name, viewport] of Object.entries({ laptop: { width: 1280, height: 720 }, phone: PHONE })) {
    test(`on a ${name}, one figure stays in view and follows the text`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await openLesson(page, 'perceptron');
      for (const scene of (await scenesOf(page).all()).reverse()) {
        await expect(plotOf(await readOn(scene))).toBeInViewport({ ratio: 1 });
        await expect(page.locator('.rail figure:visible')).toHaveCount(1);
      }
    });
  }

  test('a derivation unfolds one line at a time', async ({ page }) => {
    await openLesson(page, 'duality');
    const derivation = page.locator('.derivation').first();
    const lines = derivation.getByRole('listitem');
    await expect(lines).toHaveCount(1);
    await press(derivation, 'Next line');
    await expect(lines).toHaveCount(2);
    await expect(lines.last().locator('.equation math').first()).toBeVisible();
    await press(derivation, 'Show all');
    await expect(lines).toHaveCount(4);
    await expect(derivation.getByRole('button', { name: 'Next line' })).toBeDisabled();
    await press(derivation, 'Fold up');
    await expect(lines).toHaveCount(1);
  });

  test('a lesson’s styles leave the fractions in a view’s panel stacked', async ({ page }) => {
    await openLesson(page, 'margins');
    const parts = await page.locator('.knobs .fraction').first().locator('> *:visible').all();
    const [top, bottom] = await Promise.all([parts[0], parts.at(-1)].map((part) => part.boundingBox()));
    expect(bottom.y).toBeGreaterThan(top.y + top.height / 2);
  });

  test('on paper every figure and line shows, in light colours and with no buttons', async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await openLesson(page, 'svm-dual');
    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await expect(page.locator('.rail figure:visible')).toHaveCount(await scenesOf(page).count());
    await expect(page.locator('.derivation li:visible')).toHaveCount(await page.locator('.derivation li').count());
    await expect(page.locator('.reader button:visible:not(.list-points)')).toHaveCount(0);
    await expect(titleOf(page)).toHaveCSS('color', 'rgb(23, 28, 40)');
    const isInkOnWhite = (canvases) =>
      canvases.every((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const bright = data.filter((value) => value > 128).length / data.length;
        return bright > 0.9 && bright < 1;
      });
    await expect.poll(() => page.locator('.rail canvas').evaluateAll(isInkOnWhite)).toBe(true);
  });
});

test.describe('challenges', () => {
  test('a typed answer', async ({ page }) => {
    const { scene, lab } = await openChallenge(page, 'perceptron', 'one-update');
    await check(scene, 'Type one number');
    await scene.getByLabel('Your answer').fill('-2');
    await check(scene, 'What is a triangle’s label?');
    await scene.getByLabel('Your answer').fill('4/2');
    await page.keyboard.press('Enter');
    await expect(scene.getByRole('heading', { name: 'Be the perceptron ✓ Solved' })).toBeVisible();
    expect((await stateOf(lab)).step).toBe(3);
  });

  test('moving a point', async ({ page }) => {
    const { scene, lab } = await openChallenge(page, 'perceptron', 'make-it-cycle');
    await check(scene, 'A line still separates them');
    await drag(lab, 3, [2.5, 1.2]);
    await check(scene, 'Right.');
  });

  test('“Right” goes when the attempt changes, and the challenge stays solved', async ({ page }) => {
    const { scene, lab } = await openChallenge(page, 'perceptron', 'make-it-cycle');
    await drag(lab, 3, [2.5, 1.2]);
    await check(scene, 'Right.');
    await clickPlot(lab, 0);
    await expect(scene.locator('.verdict')).toContainText('Right.');
    await press(scene, 'Undo');
    await expect(scene.locator('.verdict')).toHaveCount(0);
    await expect(scene.locator('.solved')).toBeVisible();
  });

  test('“Right” goes when the typed answer changes', async ({ page }) => {
    await solveFirstChallenge(page);
    const typed = page.locator('[data-challenge="one-update"]');
    await typed.getByLabel('Your answer').fill('3');
    await expect(typed.locator('.verdict')).toHaveCount(0);
  });

  test('placing a line', async ({ page }) => {
    const { scene, lab } = await openChallenge(page, 'widest-street', 'by-eye');
    await check(scene, 'Not yet.');
    await settled(lab);
    await drag(lab, (await handlesOf(lab))[0], [0.17, 0]);
    await drag(lab, (await handlesOf(lab))[1], [0.17 + 1.1, 0.73]);
    await check(scene, 'Right.');
  });

  test('marking points, by pointer and by keyboard', async ({ page }) => {
    const { scene, lab } = await openChallenge(page, 'svm-dual', 'predict-support');
    for (const row of [2, 5, 6]) await clickPlot(lab, row);
    await check(scene, 'One of your points is clear of the kerb');
    await clickPlot(lab, 2);
    await scene.getByRole('button', { name: 'Open in the playground' }).focus();
    await page.keyboard.press('Tab');
    await expect(plotOf(lab)).toBeFocused();
    for (const key of ['Escape', 'n', 'Enter']) await page.keyboard.press(key);
    await check(scene, 'Right.');
  });

  test('picking pairs', async ({ page }) => {
    const { scene, lab } = await openChallenge(page, 'smo', 'beat-random');
    for (const row of [5, 0]) await clickPlot(lab, row);
    await check(scene, 'A good start');
    for (const row of [0, 1]) await clickPlot(lab, row);
    await check(scene, 'Right.');
  });

  test('pairs that are picked and checked faster than the solver answers all count', async ({ page }) => {
    const { scene, lab } = await openChallenge(page, 'smo', 'beat-random');
    await settled(lab);
    const button = await scene.getByRole('button', { name: 'Check' }).elementHandle();
    await lab.evaluate((element, check) => {
      for (const row of [5, 0, 0, 1]) element.lab.activeView.interaction.pickPoint(element.lab, row);
      check.click();
    }, button);
    await expect(scene.locator('.verdict')).toContainText('Right.');
  });

  test('choosing a setting', async ({ page }) => {
    const { scene } = await openChallenge(page, 'kernel-trick', 'lowest-degree');
    await scene.getByRole('slider', { name: 'Degree' }).press('ArrowRight');
    await check(scene, 'The lifted classes still overlap');
    await scene.getByRole('slider', { name: 'Degree' }).press('ArrowRight');
    await check(scene, 'Right.');
  });

  test('dragging the wall and the price', async ({ page }) => {
    const { scene } = await openChallenge(page, 'duality', 'close-the-gap');
    const dragToTick = async (chart) => {
      const { x, width } = await chart.locator('.tick', { hasText: '2' }).boundingBox();
      await chart.locator('.grip').hover();
      await page.mouse.down();
      await page.mouse.move(x + width / 2, 300, { steps: 3 });
      await page.mouse.up();
    };
    const [left, right] = await scene.locator('.toy > svg').all();
    await dragToTick(left);
    await check(scene, 'it still pays to trespass');
    await dragToTick(right);
    await check(scene, 'Right.');
    await press(scene, 'Reset the figure');
    await expect(scene.locator('.verdict')).toHaveCount(0);
    await expect(scene).toContainText('Solved');
  });
});

test.describe('progress', () => {
  const tallyOf = (page) => page.getByRole('link', { name: /The perceptron/ });

  test('reaches another tab, outlasts a reload, and can be forgotten', async ({ page, context }) => {
    const index = await context.newPage();
    await index.goto(`${PAGE_URL}#lessons`);
    await expect(tallyOf(index)).toContainText('0 of 3 solved');
    await page.bringToFront();
    await solveFirstChallenge(page);
    await expect(tallyOf(index)).toContainText('1 of 3 solved');
    await page.reload();
    await expect(page.getByText('✓ Solved')).toHaveCount(1);
    await index.getByText('Start again').click();
    await press(index, 'Forget my progress');
    await expect(page.getByText('✓ Solved')).toHaveCount(0);
  });

  test('lasts as long as the page where storage is blocked', async ({ page }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException('Blocked', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
    });
    await solveFirstChallenge(page);
    await page.getByRole('link', { name: 'All lessons' }).click();
    await expect(tallyOf(page)).toContainText('1 of 3 solved');
    await page.reload();
    await expect(tallyOf(page)).toContainText('0 of 3 solved');
  });
});

/** Light on a laptop, then dark on the narrowest phone. */
async function expectReadable(page) {
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize(PHONE);
  await expect(titleOf(page)).not.toHaveCSS('color', 'rgb(23, 28, 40)');
  const overflowing = (all) =>
    all
      .filter(
        (each) =>
          each.getBoundingClientRect().right >
          (each.closest('figure, section, .course')?.getBoundingClientRect().right ?? 0) + 1,
      )
      .map((each) => each.textContent);
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect(await page.locator('.course :is(math, table, .knobs button)').evaluateAll(overflowing)).toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);
}

test.describe('meets WCAG 2.2 AA, and fits 320 px', () => {
  test('the index', async ({ page }) => {
    await solveFirstChallenge(page);
    await page.getByRole('link', { name: 'All lessons' }).click();
    await page.getByText('Start again').click();
    await expectReadable(page);
  });

  for (const slug of SLUGS) {
    test(slug, async ({ page }) => {
      await openLesson(page, slug);
      await unfoldAll(page);
      await check(page.locator('[data-challenge]').last(), /Not yet|Type one number/);
      await expectReadable(page);
    });
  }
});
