import { openLab, test } from './support/element.js';
import { accessibilityFaults, clickPlot, expect, press, resultOf, stateOf } from './support/lab.js';
import { preset, shapesOf, viewOf } from './support/views.js';

const type = async (lab, name, text) => {
  const box = lab.getByRole('textbox', { name, exact: true }).last();
  await box.fill(text);
  await box.press('Enter');
};

test('the learner balances the classes, weighs a point and moves the threshold', async ({ page }) => {
  const lab = await openLab(page, { view: 'alpha' });
  await press(lab, 'Unbalanced');
  await lab.locator('.more summary').click();
  await lab.getByRole('switch', { name: 'Balanced class weights' }).check();
  expect(Math.max(...(await resultOf(lab)).alpha)).toBeCloseTo(60 / (2 * 8));
  const lids = await shapesOf(viewOf(lab).locator('.curve.dashed'));
  expect(lids).toHaveLength(2);
  expect(lids[1].y).toBeLessThan(lids[0].y);

  await clickPlot(lab, 1);
  await type(lab, 'Weight of point 2', '-1');
  await expect(lab.getByRole('alert')).toContainText('zero or a positive number');
  await type(lab, 'Weight of point 2', '4');
  await expect(lab.getByRole('group', { name: 'Selected point' })).toContainText('Its α is at most 15.');
  await press(lab.getByRole('group', { name: 'Data', exact: true }), 'Table of points');
  await type(lab, 'Weight of point 3', '0');
  await expect(lab.locator('[data-row="2"]')).toContainText('Its weight is 0');
  await page.keyboard.press('Escape');

  await press(lab, 'Evaluate');
  await type(lab, 'Threshold', '-100');
  await expect(viewOf(lab)).toContainText(/Precision 13(.3)?%\s*Recall 100%/);
  expect((await stateOf(lab)).viewOptions.judge).toEqual({ threshold: -100 });
  expect(await accessibilityFaults(page)).toEqual([]);

  await press(lab, 'Export');
  await lab.getByRole('button', { name: /scikit-learn script/ }).click();
  await expect(lab.getByRole('dialog').getByRole('textbox')).toHaveValue(/sample_weight/);
});

test('Pegasos runs to a limit that can be raised, and gives way to the exact solver', async ({ page }) => {
  const lab = await openLab(page, { data: preset('overlap'), view: 'step' });
  await lab.locator('.more summary').click();
  await lab.getByRole('combobox', { name: 'Solver' }).selectOption({ label: 'Pegasos' });
  await expect(viewOf(lab)).toContainText(/Pegasos took 1,000 steps.*primal\s*−\s*optimum/s);
  await press(lab, 'Keep going');
  await expect(viewOf(lab)).toContainText('Pegasos took 10,000 steps');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(lab, 'Solve it exactly');
  expect((await resultOf(lab)).status).toBe('converged');
});
