import { openLab, test } from './support/element.js';
import { accessibilityFaults, expect, press, stateOf } from './support/lab.js';
import { chartOf, preset, viewOf } from './support/views.js';

test('Repeat can be cancelled and run again, and a click on Curves moves the figure', async ({ page }) => {
  const state = { data: preset('moons', { size: 20 }), kernel: 'gaussian', view: 'repeat' };
  const lab = await openLab(page, { ...state, viewOptions: { repeat: { runs: 10_000 } } });
  const view = viewOf(lab);
  await view.getByRole('button', { name: 'Cancel' }).click();
  await expect(view.getByRole('status')).toContainText('of 10,000 done');
  await view.getByRole('textbox', { name: 'Runs' }).fill('12');
  await page.keyboard.press('Enter');
  await expect(view).toContainText('standard deviation of 12 runs');
  await expect(chartOf(lab, 'Test error')).toBeVisible();
  expect(await accessibilityFaults(page, view)).toEqual([]);

  await press(lab, 'Curves');
  await expect(view).toContainText('Test error is lowest');
  const chart = chartOf(lab, 'The errors against C');
  const { width, height } = await chart.boundingBox();
  await chart.click({ position: { x: width - 5, y: height / 2 } });
  expect((await stateOf(lab)).C).toBe(1000);
  await expect(view.locator('tr[aria-current=true]')).toContainText('1,000');
  expect(await accessibilityFaults(page, view)).toEqual([]);
});
