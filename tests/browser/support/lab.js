// Helpers that drive <margin-lab> as a user would. Each takes the element's locator, so it works in frames too.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';
import { axesOf } from './canvas.js';
import { LentContext } from './contexts.js';
import { testWithLender } from './lending.js';
import { placeOfRow } from './problem.js';

export { expect };
export const PAGE_URL = new URL('../../../dist/index.html', import.meta.url).href;
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Gives a test its page, and fails it if the page throws. */
export async function failOnErrors(page, use) {
  const errors = [];
  const note = (error) => errors.push(error.stack);
  page.on('pageerror', note);
  await use(page);
  page.off('pageerror', note);
  expect(errors).toEqual([]);
}

export const test = testWithLender.extend({
  // Playwright has no public name for all the options that `test.use` has given.
  context: ({ lender, _combinedContextOptions: options }, use, testInfo) =>
    lender.lend(LentContext, options, testInfo, ({ context }) => use(context)),
  page: ({ page }, use) => failOnErrors(page, use),
});

/** In the page: sets a state, if there is one, waits until the element has caught up, and gives a property of it. */
async function catchUp(element, { state, property }) {
  if (state) element.state = state;
  while (element.busy !== false) await new Promise((resolve) => setTimeout(resolve, 5));
  return property && element[property];
}

/** Waits until the plot and the panels show the last word on the state. */
export const settled = (lab) => lab.evaluate(catchUp, {});

/** The same for every element of a page. */
export const allSettled = (page) =>
  page.locator('margin-lab').evaluateAll(async (all) => {
    while (all.some(({ busy, isConnected }) => busy && isConnected))
      await new Promise((resolve) => setTimeout(resolve, 5));
  });

/** Holds back every message to the worker, as a long fit would. Gives the function that lets them go. */
export async function holdWorker(page) {
  const release = await page.evaluateHandle(() => {
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (...parts) {
      held.push(() => postMessage.apply(this, parts));
    };
    return () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  return () => release.evaluate((letGo) => letGo());
}

export const stateOf = (lab) => lab.evaluate((element) => element.state);

export const resultOf = (lab) => lab.evaluate(catchUp, { property: 'result' });
export const setState = (lab, state) => lab.evaluate(catchUp, { state });

/** Opens the built page from file://, and gives its element. */
export async function openLab(page, state) {
  await page.goto(PAGE_URL);
  const lab = page.locator('margin-lab');
  await (state ? setState(lab, state) : settled(lab));
  return lab;
}

export const plotOf = (lab) => lab.locator('canvas').first();
export const press = (lab, name) => lab.getByRole('button', { name, exact: true }).click();

/** Opens Data, Model or a view's tab where one panel shows at a time. A wide screen has them all in sight. */
export async function showPanel(lab, name) {
  const bar = lab.getByRole('group', { name: 'Panel', exact: true });
  if (await bar.isVisible()) await press(bar, name);
}

/** What the plot shows once it has settled. See canvas.js. */
export async function paintingOf(lab) {
  await settled(lab);
  return plotOf(lab).evaluate((canvas) => canvas.painted);
}

/** The page's pixel for a data row, or for plot coordinates [s, t]. */
export async function pixelOf(lab, place) {
  const axes = axesOf(await paintingOf(lab));
  const box = await plotOf(lab).boundingBox();
  const { x, y } = axes.pixelOf(Array.isArray(place) ? place : await placeOfRow(await stateOf(lab), place));
  return { x: box.x + x, y: box.y + y };
}

export async function clickPlot(lab, place) {
  const { x, y } = await pixelOf(lab, place);
  await lab.page().mouse.click(x, y);
  await settled(lab);
}

/** `whileHeld` runs before the button is let go. */
export async function drag(lab, from, to, whileHeld) {
  const [start, end, { mouse }] = [await pixelOf(lab, from), await pixelOf(lab, to), lab.page()];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 5 });
  await whileHeld?.();
  await mouse.up();
  await settled(lab);
}

/** A real touch, through Chromium's own gesture handling. */
export async function touchDrag(lab, from, to) {
  const [start, end] = [await pixelOf(lab, from), await pixelOf(lab, to)];
  const session = await lab.page().context().newCDPSession(lab.page());
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', start);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await touch('touchMove', { x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) });
  }
  await touch('touchEnd');
  await settled(lab);
}

/**
 * What axe finds against WCAG 2.2 AA, as lines to read. Its time grows with the page, so once a test has checked all of
 * it, give the `part` that has changed since.
 */
export async function accessibilityFaults(page, part = page.locator('html')) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  // What waits for the solver is faded.
  await allSettled(page);
  return part.evaluate(async (element) => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const context = element === document.documentElement ? document : element;
    const { violations } = await window.axe.run(context, { runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} ${target} ${failureSummary}`),
    );
  });
}
