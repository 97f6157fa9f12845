// A student checks homework: the answer, the worked solution, and the tabs around it.

import { openLab, test } from './support/element.js';
import {
  accessibilityFaults,
  expect,
  openLab as openSite,
  press,
  setState,
  settled,
  test as siteTest,
  stateOf,
} from './support/lab.js';
import { linesOf, preset, rowsOf, sectionOf, viewOf } from './support/views.js';

const answerOf = (lab) => lab.getByRole('group', { name: 'Answer' });
const tabsOf = (lab, name = 'View') => lab.getByRole('group', { name, exact: true }).getByRole('button');

async function withPoints(lab, points, attributes = {}) {
  await lab.evaluate(
    (element, given) => {
      for (const [name, text] of Object.entries(given)) element.setAttribute(name, text);
    },
    { points, ...attributes },
  );
  await settled(lab);
  return lab;
}
const THREE = '3 3 1; 4 3 1; 1 1 -1';

async function choose(lab, ...names) {
  for (const name of names) await press(lab, name);
  await settled(lab);
}

test('three points: w, b and α, then the perceptron’s updates, then its dual form', async ({ page }) => {
  const lab = await withPoints(await openLab(page), THREE);
  await choose(lab, 'Hard margin');
  await expect(answerOf(lab)).toBeHidden();
  await choose(lab, 'Steps');
  await expect(answerOf(lab)).toHaveText(
    'f(x) = 0.5 x₁ + 0.5 x₂ − 2 w = (0.5, 0.5), b = −2 Points 1 and 3 lie on the margin.',
  );
  await choose(lab, 'Solution');
  await expect(sectionOf(lab, 'The answer')).toBeInViewport({ ratio: 1 });
  expect(await linesOf(sectionOf(lab, 'The answer'))).toEqual([
    'f(x)=1/2x_1+1/2x_2−2',
    'w=(1/2,1/2),b=−2',
    'α=(1/4,0,1/4)',
  ]);
  expect(await rowsOf(lab, 'The check of each point')).toEqual([
    '1 | 1/4 | 1 | 1 | yes',
    '2 | 0 | 3/2 | ≥ 1 | yes',
    '3 | 1/4 | 1 | 1 | yes',
  ]);

  await choose(lab, 'Perceptron');
  expect(await rowsOf(lab, 'The steps')).toEqual([
    '1 | 1 | 0 | (3, 3) | (3, 3) | 1',
    '2 | 3 | −7 | (−1, −1) | (2, 2) | 0',
    '3 | 3 | −4 | (−1, −1) | (1, 1) | −1',
    '4 | 3 | −1 | (−1, −1) | (0, 0) | −2',
    '5 | 1 | −2 | (3, 3) | (3, 3) | −1',
    '6 | 3 | −5 | (−1, −1) | (2, 2) | −2',
    '7 | 3 | −2 | (−1, −1) | (1, 1) | −3',
  ]);
  const steps = viewOf(lab).getByRole('group', { name: 'The steps' });
  expect(await steps.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

  await lab.getByText('More', { exact: true }).click();
  await lab.getByRole('switch', { name: /dual form/i }).press('Space');
  await settled(lab);
  expect(await linesOf(sectionOf(lab, 'The answer'))).toContain('α=(2,0,5)');
  expect(await linesOf(sectionOf(lab, 'The Gram matrix'))).toEqual(['K=(18 21 6; 21 25 7; 6 7 2)']);

  await lab.getByRole('button', { name: 'Copy the solution' }).press('Enter');
  await expect(lab.getByRole('textbox', { name: 'solution.tex' })).toHaveValue(
    /^\\documentclass.*\\alpha = \(2,.*18 & 21 & 6.*\\end\{document\}\n$/s,
  );
  await press(lab, 'Steps as CSV');
  await expect(lab.getByRole('textbox', { name: 'solution-steps.csv' })).toHaveValue(/\n7,3,-2,2,0,5,-3,1,1\n$/);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('XOR with the quadratic kernel: every α is ⅛, and f = −x₁x₂', async ({ page }) => {
  const lab = await withPoints(await openLab(page), '1 1 -1; -1 -1 -1; 1 -1 1; -1 1 1');
  await choose(lab, 'Hard margin');
  await expect(sectionOf(lab, 'The answer')).toContainText('There is no solution');
  await choose(lab, 'Polynomial');
  expect(await linesOf(sectionOf(lab, 'The answer'))).toEqual(['f(x)=−x_1x_2', 'b=0', 'α=(1/8,1/8,1/8,1/8)']);
  await choose(lab, 'Steps');
  await expect(answerOf(lab)).toContainText('f(x) = −0.125 K(x₁, x) − 0.125 K(x₂, x) + 0.125 K(x₃, x)');

  await choose(lab, 'Solution', 'Fractions');
  await lab.getByRole('combobox', { name: 'Digits' }).selectOption('2 digits');
  await expect.poll(() => linesOf(sectionOf(lab, 'The answer'))).toContain('α=(0.13,0.13,0.13,0.13)');
  expect((await stateOf(lab)).viewOptions.solution).toEqual({ fractions: false, digits: 2 });
});

test('a row of the table leads to its step, and the solution stays that of the whole run', async ({ page }) => {
  const lab = await withPoints(await openLab(page), THREE, { model: 'perceptron' });
  await viewOf(lab).getByRole('cell', { name: '(2, 2)' }).first().click();
  await expect(answerOf(lab)).toContainText('w = (2, 2), b = 0');
  await lab.getByRole('button', { name: 'Go to step 5' }).press('Enter');
  await expect(answerOf(lab)).toContainText('w = (3, 3), b = −1');
  await expect(viewOf(lab).locator('[aria-current=step]')).toContainText('5');
  await setState(lab, await stateOf(lab));
  expect(await linesOf(sectionOf(lab, 'The answer at the end'))).toContain('w=(1,1),b=−3');
});

test('a large problem gets an excerpt, whose steps can be paged through', async ({ page }) => {
  const lab = await openLab(page, { data: preset('overlap', { size: 300 }), split: { share: 0.2 } });
  await expect(viewOf(lab)).toContainText('This is an excerpt: 20 of the 240 points');
  await choose(lab, 'Later steps');
  await expect(viewOf(lab)).toContainText('This is an excerpt: steps 26 to 50');
  await choose(lab, 'Copy the solution', 'Points as CSV');
  await expect(lab.getByRole('textbox', { name: 'solution-points.csv' })).toHaveValue(/^(.+\n){241}$/);
});

test('the summary is in the data’s own units and names, which stay text', async ({ page }) => {
  const data = {
    kind: 'table',
    x: [
      [10, 7],
      [30, 7],
    ],
    y: [-1, 1],
    featureNames: ['<b>age</b>', '$x$'],
  };
  const lab = await openLab(page, { data, model: 'hard-svm', standardise: true });
  await expect(viewOf(lab)).toContainText('is “$x$”');
  await choose(lab, 'Steps');
  await expect(answerOf(lab)).toContainText('f(x) = 0.1 “<b>age</b>” − 2 w = (0.1, 0), b = −2');
  await setState(lab, { data, model: 'svdd', oneClassC: 1, view: 'step' });
  await expect(answerOf(lab)).toContainText('centre a = (20, 7) radius R = 10');
});

test('four tabs hold the views, and each remembers its last', async ({ page }) => {
  const lab = await openLab(page);
  await expect(tabsOf(lab)).toHaveText(['Solution', 'Steps', 'Explore', 'Evaluate']);
  await choose(lab, 'Explore', 'Gap');
  await expect(tabsOf(lab, 'Explore')).toHaveText([
    'α',
    'KKT',
    'Gap',
    'Kernel',
    'Lift',
    'Margins',
    'Hulls',
    'Check my working',
  ]);
  await choose(lab, 'Evaluate');
  await expect(tabsOf(lab, 'Evaluate')).toHaveText(['Judge', 'Tune', 'Curves', 'Repeat', 'Compare']);
  await choose(lab, 'Explore');
  await expect(viewOf(lab)).toHaveAttribute('data-view', 'gap');
});

test('a figure with a step and no view opens Steps, and one that leaves Solution out opens its first', async ({
  page,
}) => {
  const lab = await openLab(page, { version: 1, step: 2 });
  await expect(viewOf(lab)).toHaveAttribute('data-view', 'step');
  await setState(lab, { version: 1, views: ['judge', 'compare'] });
  await expect(viewOf(lab)).toHaveAttribute('data-view', 'compare');
  await expect(tabsOf(lab)).toHaveText(['Compare', 'Judge']);
});

siteTest('printing gives the solution and the plot alone, and then the page is back', async ({ page }) => {
  const lab = await withPoints(await openSite(page), THREE, { theme: 'dark' });
  await page.evaluate(() => Object.assign(window, { print: () => dispatchEvent(new Event('beforeprint')) }) && null);
  await press(lab, 'Print the solution');
  await page.emulateMedia({ media: 'print' });
  const paper = page.locator('margin-lab-paper');
  await expect(lab).toBeHidden();
  for (const part of [paper.getByRole('heading', { name: 'The KKT check' }), paper.locator('canvas')])
    await expect(part).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(paper).toHaveCount(0);
  await expect(lab).toBeVisible();
});
