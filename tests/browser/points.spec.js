import { accessibilityFaults, expect, openLab, press, resultOf, settled, stateOf, test } from './support/lab.js';

const x = [
  [3, 3],
  [4, 3],
  [1, 1],
];
const textbook = { model: 'hard-svm', data: { kind: 'table', x, y: [1, 1, -1] } };

async function openTable(page, state) {
  const lab = await openLab(page, state);
  await lab.getByRole('group', { name: 'Data' }).getByRole('button', { name: 'Table of points' }).click();
  return lab;
}

test('the table lists each point with its part in the fit', async ({ page }) => {
  const lab = await openTable(page, textbook);
  const row = (number) => lab.getByRole('row', { name: new RegExp(`^Select point ${number} `) });
  await expect(row(1).getByRole('cell')).toHaveText(['Class +1', '', '', '0.25', '1', '1.41', /α is free/, '']);
  await expect(row(2).getByRole('cell')).toHaveText(['Class +1', '', '', '0', '1.5', '2.12', /α = 0/, '']);
  await press(lab, 'Select point 2');
  expect((await stateOf(lab)).selected).toBe(1);
});

test('points are typed, added, relabelled and deleted in the table', async ({ page }) => {
  const lab = await openTable(page, textbook);
  await press(lab, 'Add a point');
  await expect(lab.getByLabel('x₁ of point 4')).toBeFocused();
  await page.keyboard.type('2');
  await page.keyboard.press('Tab');
  await page.keyboard.type('2,0');
  await page.keyboard.press('Enter');
  expect((await resultOf(lab)).w).toEqual([expect.closeTo(1), expect.closeTo(1)]);

  await lab.getByLabel('x₂ of point 4').fill('two');
  await page.keyboard.press('Enter');
  await expect(lab.getByRole('dialog')).toContainText('“two” is not a number');
  await expect(lab.getByLabel('x₂ of point 4')).toHaveValue('2');

  await lab.getByRole('row').last().getByRole('button', { name: 'Class +1' }).click();
  await press(lab, 'Delete point 2');
  await settled(lab);
  expect((await stateOf(lab)).data).toMatchObject({ x: [x[0], x[2], [2, 2]], y: [1, -1, -1] });
});

test('long tables are paged, and pass axe on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const lab = await openTable(page, { data: { kind: 'preset', name: 'overlap', size: 45 }, split: { share: 0.3 } });
  await press(lab, 'Last page');
  await expect(lab.getByRole('dialog')).toContainText('Points 41 to 45 of 45');
  await expect(lab.getByRole('dialog').getByRole('rowheader')).toHaveCount(5);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('locked data is listed from the plot, and cannot be changed', async ({ page }) => {
  const lab = await openLab(page, { ...textbook, locked: true });
  await lab.locator('canvas').first().focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(lab.getByRole('cell', { name: '4', exact: true })).toBeVisible();
  await expect(lab.getByRole('dialog').getByRole('textbox')).toHaveCount(0);
  await expect(lab.getByRole('button', { name: /^Delete point|^Add a point/ })).toHaveCount(0);
});
