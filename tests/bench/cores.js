// Tune, cross-validation and Repeat in Chromium, on one core and on all that the machine has.

import { availableParallelism } from 'node:os';
import { finishWork, pretendCores, spreadWorks } from '../browser/support/cores.js';
import { alternate, timed } from './measure.js';
import { openPage, withChromium } from './page.js';
import { speedUp, table, time, verdict } from './report.js';

const WORKS = spreadWorks({ size: 2000, runs: 20 });

async function timeOn(browser, cores, work) {
  const page = await openPage(browser, (blank) => pretendCores(blank, cores));
  page.setDefaultTimeout(600_000);
  const outcome = await timed(async () => ({ text: await finishWork(page.locator('margin-lab'), work) }));
  await page.close();
  return outcome;
}

export default async function onCores({ seconds }) {
  const cores = availableParallelism();
  const print = table('Long work in Chromium: a Gaussian SVM on 2,000 points', [
    'Work',
    'One core',
    `${cores} cores`,
    'Speed-up',
    'The same results',
  ]);
  await withChromium(async (browser) => {
    for (const [name, work] of Object.entries(WORKS)) {
      const sides = { one: () => timeOn(browser, 1, work), all: () => timeOn(browser, cores, work) };
      const { one, all } = await alternate(sides, seconds);
      print([name, time(one.milliseconds), time(all.milliseconds), speedUp(all, one), verdict(one.text === all.text)]);
    }
  });
}
