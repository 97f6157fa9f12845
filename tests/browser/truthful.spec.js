// What is on screen belongs to the present state, and a run that is cut short has a way on.

import { openLab, test } from './support/element.js';
import { clickPlot, drag, expect, press, resultOf, setState, stateOf } from './support/lab.js';
import { problemOf } from './support/views.js';

const summaryOf = (lab) => lab.getByRole('group', { name: 'What happened' });
const assign = (lab, changes) =>
  lab.evaluate((element, given) => Object.assign(element, { state: { ...element.state, ...given } }) && null, changes);
/** Minutes of work, so that it is still running whenever a test looks. */
const ENDLESS = {
  data: { kind: 'preset', name: 'overlap', size: 20_000 },
  kernel: 'gaussian',
  C: 1e5,
  freeSetSteps: false,
};

test('a view waits for a long fit, and does not show the fit before', async ({ page }) => {
  const lab = await openLab(page, { view: 'judge' });
  const judge = lab.getByRole('group', { name: 'Judge' });
  await expect(judge).toContainText('of 60 training points');
  await assign(lab, ENDLESS);
  await expect(lab.getByRole('button', { name: 'Cancel' })).toBeVisible();
  await expect(judge).toHaveText('This view is waiting for the solver.');
});

for (const after of ['a cold start', 'a drag']) {
  test(`a fit cancelled after ${after} is the one that Step tells of and that the state reopens`, async ({ page }) => {
    const lab = await openLab(page, { view: 'step' });
    const sentence = lab.getByRole('group', { name: 'Step', exact: true }).locator('.lead');
    if (after === 'a drag') await drag(lab, 0, [0, 2]);
    await expect(sentence).toContainText('SMO took');
    await assign(lab, ENDLESS);
    await press(lab, 'Cancel');
    await expect(summaryOf(lab)).toContainText('Cancelled after');
    const { steps, alpha } = await resultOf(lab);
    await expect(summaryOf(lab)).toContainText(`Cancelled after ${steps.toLocaleString('en')} step`);
    const toldWhenCancelled = await sentence.textContent();
    expect(toldWhenCancelled).not.toContain('SMO took');
    const saved = await stateOf(lab);
    expect(saved.step).toBe(steps);

    await press(lab, 'Resume');
    await expect(summaryOf(lab)).toContainText('still working');
    await setState(lab, {});
    await assign(lab, saved);
    await expect(summaryOf(lab)).toContainText(`Cancelled after ${steps.toLocaleString('en')} step`);
    await expect(lab.getByRole('button', { name: 'Resume' })).toBeVisible();
    expect(await lab.evaluate((element) => element.result.alpha)).toEqual(alpha);
    // Cancel lands on any step, and before the first there is none to tell of.
    if (steps > 0) await expect(sentence).toHaveText(toldWhenCancelled);
  });
}

test('the perceptron stops early only during a gesture, and can be told to keep going', async ({ page }) => {
  // Two long rows of points, close together and far from the origin, take thousands of updates.
  const x = Array.from({ length: 3000 }, (_, row) => [row / 1000, 2 + (row % 2 ? 0.03 : -0.03)]);
  const data = { kind: 'table', x: [[1, 2.4], ...x], y: [1, ...x.map((_, row) => (row % 2 ? 1 : -1))] };
  const lab = await openLab(page, { model: 'perceptron', data });
  await expect(summaryOf(lab)).toContainText(/After [\d,]+ updates no mistake is left/);
  await drag(lab, 0, [1.5, 2.4], () => expect(summaryOf(lab)).toContainText('first 300 steps. The run goes on'));
  await expect(summaryOf(lab)).toContainText('no mistake is left');

  await setState(lab, { model: 'perceptron', data, maxSteps: 20 });
  await expect(summaryOf(lab)).toContainText('stopped after 20 steps');
  await press(lab, 'Keep going');
  await expect(summaryOf(lab)).toContainText('stopped after 200 steps');
});

test('an edit leaves every other point in its set', async ({ page }) => {
  const lab = await openLab(page, {
    data: { kind: 'preset', name: 'moons', size: 100 },
    split: { share: 0.3 },
    view: 'judge',
  });
  const hollowPoints = async () => {
    const { table, testRows } = await problemOf(lab);
    return testRows.map((row) => String(table.x[row]));
  };
  const before = await hollowPoints();
  const [row] = (await problemOf(lab)).rows;
  await clickPlot(lab, row);
  await press(lab, 'Relabel the selected point');
  expect(await hollowPoints()).toEqual(before);
  await press(lab, 'Delete the selected point');
  await clickPlot(lab, [2.8, 2.5]);
  expect(await hollowPoints()).toEqual(before);
  await expect(lab.getByRole('group', { name: 'Judge' })).toContainText('of 30 test points');

  await setState(lab, JSON.parse(JSON.stringify(await stateOf(lab))));
  expect(await hollowPoints()).toEqual(before);
  await lab.getByRole('button', { name: /Split again/ }).click();
  expect(await hollowPoints()).not.toEqual(before);
});

test('points at the ends of the range of doubles get their own summary', async ({ page }) => {
  const lab = await openLab(page);
  for (const standardise of [false, true]) {
    for (const [size, words] of [
      [1e-308, 'too small'],
      [1.7e308, 'too large'],
      [5e-324, 'too small'],
    ]) {
      await setState(lab, { model: 'logistic' });
      const x = [
        [size, size],
        [-size, 0],
        [0, -size],
      ];
      await setState(lab, { standardise, data: { kind: 'table', x, y: [1, -1, -1] } });
      await expect(summaryOf(lab)).toContainText(standardise ? /too small|too large|margin/ : words);
    }
  }
});
