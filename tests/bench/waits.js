// In Chromium: how long a learner waits for a perceptron on raw data, and how long a large file makes the page pause.

import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { max } from 'd3-array';
import { alternate } from './measure.js';
import { openPage, withChromium } from './page.js';
import { shape } from './problems.js';
import { wordCounts } from './reading.js';
import { table, time, verdict } from './report.js';
import { withScikitLearn } from './scikit-learn.js';

const PERCEPTRON_TARGET_MS = 1000;
/** Browsers report a task as long from here. */
const PAUSE_TARGET_MS = 50;
/** The page stores the rows after it has taken them. */
const STORING_MS = 1500;

async function inNewPage(browser, use) {
  const page = await openPage(browser);
  return use(page).finally(() => page.close());
}

/** In the page. */
async function timeState(element, json) {
  const state = JSON.parse(json);
  const start = performance.now();
  element.state = state;
  while (element.busy) await new Promise((resolve) => setTimeout(resolve, 5));
  return { milliseconds: performance.now() - start, status: element.result.status };
}

function perceptronOn({ x, y }) {
  const featureNames = x[0].map((_, column) => `x${column + 1}`);
  const classNames = [...new Set(y)].sort();
  return {
    model: 'perceptron',
    data: { kind: 'table', x, y: y.map((label) => label || -1), featureNames, classNames },
  };
}

async function perceptrons(browser, seconds) {
  const print = table('The perceptron in the page, at its defaults', ['Data', 'Time', 'Status', 'Target', 'Met'], 30);
  for (const name of ['wine', 'digits']) {
    const data = await withScikitLearn(({ load }) => load(name));
    const json = JSON.stringify(perceptronOn(data));
    const ours = () => inNewPage(browser, (page) => page.locator('margin-lab').evaluate(timeState, json));
    const { milliseconds, status } = (await alternate({ ours }, 3 * seconds)).ours;
    const isMet = milliseconds <= PERCEPTRON_TARGET_MS;
    print([`${name}, ${shape(data.x)}`, time(milliseconds), status, time(PERCEPTRON_TARGET_MS), verdict(isMet)]);
  }
}

/** In the page: gives the list to which each long task's duration is added. */
function watchLongTasks() {
  const durations = [];
  const observer = new PerformanceObserver((list) => durations.push(...list.getEntries().map((task) => task.duration)));
  observer.observe({ type: 'longtask' });
  return durations;
}

async function largeFile(page) {
  const print = table('A 15 MB file of word counts in the page', ['Step', 'Longest pause', 'Target', 'Met'], 30);
  const folder = await mkdtemp(join(tmpdir(), 'margin-lab-'));
  const path = join(folder, 'words.csv');
  const steps = {
    async 'Read and preview'() {
      await page.locator('input[type=file]').setInputFiles(path);
      await page.locator('dialog table').first().waitFor();
    },
    async 'Take, train and store'() {
      await page.locator('dialog button.primary').last().click();
      await page.waitForFunction(() => {
        const { busy, state } = document.querySelector('margin-lab');
        return !busy && state.data.kind === 'table';
      });
      await delay(STORING_MS);
    },
  };
  try {
    await writeFile(path, wordCounts());
    await page.getByRole('button', { name: 'Open data' }).click();
    const longTasks = await page.evaluateHandle(watchLongTasks);
    for (const [name, step] of Object.entries(steps)) {
      await step();
      const longest = max(await longTasks.evaluate((durations) => durations.splice(0)));
      print([name, longest ? time(longest) : 'none', time(PAUSE_TARGET_MS), verdict(!longest)]);
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}

export default async function waits({ seconds }) {
  await withChromium(async (browser) => {
    await perceptrons(browser, seconds);
    await inNewPage(browser, largeFile);
  });
}
