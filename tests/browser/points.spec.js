import { openLab, test } from './support/element.js';
import {
  accessibilityFaults,
  clickPlot,
  drag,
  expect,
  holdWorker,
  pixelOf,
  plotOf,
  press,
  resultOf,
  settled,
  showPanel,
  stateOf,
} from './support/lab.js';
import { openChallenge } from './support/lessons.js';
import { problemOf } from './support/views.js';

const x = [
  [3, 3],
  [4, 3],
  [1, 1],
];
const textbook = { model: 'hard-svm', data: { kind: 'table', x, y: [1, 1, -1] } };

async function openTable(page, state) {
  const lab = await openLab(page, state);
  await showPanel(lab, 'Data');
  await lab.getByRole('group', { name: 'Data' }).getByRole('button', { name: 'Table of points' }).click();
  return lab;
}

test('the table lists each point with its part in the fit', async ({ page }) => {
  const lab = await openTable(page, textbook);
  const row = (number) => lab.getByRole('row', { name: new RegExp(`^Select point ${number} `) });
  await expect(row(1).getByRole('cell')).toHaveText([
    'Class +1',
    '',
    '',
    '1',
    'Class +1',
    '0.25',
    '1',
    '1.41',
    /α is free/,
    '',
  ]);
  await expect(row(2).getByRole('cell')).toHaveText([
    'Class +1',
    '',
    '',
    '1.5',
    'Class +1',
    '0',
    '1.5',
    '2.12',
    /α = 0/,
    '',
  ]);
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

const cell = (lab, name) => lab.getByLabel(name, { exact: true });
const rowOf = (lab, number) => lab.getByRole('row', { name: new RegExp(`^Select point ${number} `) });

test('Ctrl+Z in the table takes back the last edit, and leaves an earlier one', async ({ page }) => {
  const lab = await openTable(page, textbook);
  await cell(lab, 'x₁ of point 2').selectText();
  await page.keyboard.type('7');
  await rowOf(lab, 1).getByRole('button', { name: 'Class +1' }).click();
  await page.keyboard.press('Control+z');
  await expect(cell(lab, 'x₁ of point 2')).toHaveValue('7');
  await expect(rowOf(lab, 1).getByRole('button', { name: 'Class +1' })).toBeVisible();
  await cell(lab, 'x₂ of point 3').selectText();
  await page.keyboard.type('99');
  await page.keyboard.press('Control+z');
  await expect(cell(lab, 'x₂ of point 3')).toHaveValue('1');
  await press(lab, 'Close');
  expect((await stateOf(lab)).data).toMatchObject({ x: [x[0], [7, 3], x[2]], y: [1, 1, -1] });
});

test('Esc drops a half-typed value, and then closes the table', async ({ page }) => {
  const lab = await openTable(page, textbook);
  await cell(lab, 'x₁ of point 2').selectText();
  await page.keyboard.type('12');
  await page.keyboard.press('Escape');
  await expect(cell(lab, 'x₁ of point 2')).toHaveValue('4');
  await page.keyboard.press('Escape');
  await expect(lab.getByRole('dialog')).toHaveCount(0);
  expect((await stateOf(lab)).data.x).toEqual(x);
});

test('a double click deletes one row, and Undo and Redo show the page that they change', async ({ page }) => {
  const lab = await openTable(page, { data: { kind: 'preset', name: 'overlap', size: 45 } });
  const dialog = lab.getByRole('dialog');
  await press(dialog, 'Next page');
  await cell(lab, 'Delete point 22').dblclick();
  await expect(dialog).toContainText('Points 21 to 40 of 44');
  await cell(lab, 'Delete point 25').click();
  await press(dialog, 'First page');
  await press(dialog, 'Undo');
  await expect(dialog).toContainText('Points 21 to 40 of 44');
  await press(dialog, 'Redo');
  await expect(dialog).toContainText('Points 21 to 40 of 43');
});

test('test rows show the prediction of the present fit, and never of an earlier one', async ({ page }) => {
  const heldOut = {
    x: [
      [5, 5],
      [3, 2],
    ],
    y: [1, -1],
  };
  const lab = await openTable(page, { ...textbook, data: { ...textbook.data, test: heldOut } });
  const predicted = (number) => rowOf(lab, number).locator('[data-heading="f(x)"], [data-heading="Prediction"]');
  await expect(predicted(4)).toHaveText(['3', 'Class +1']);
  await expect(predicted(5)).toHaveText(['0.5', 'Class +1 wrong']);
  const releaseWorker = await holdWorker(page);
  await cell(lab, 'x₁ of point 3').fill('2');
  await page.keyboard.press('Tab');
  await page.keyboard.type('2');
  await page.keyboard.press('Enter');
  await expect(lab.locator('td.prediction')).toHaveText(['', '', '', '', '']);
  await releaseWorker();
  await expect(predicted(4)).toHaveText(['5', 'Class +1']);
});

test('no column is cut off, on a laptop or on a phone', async ({ page }) => {
  const featureNames = Array.from({ length: 12 }, (_, at) => `measurement_number_${at}`);
  const wide = { kind: 'table', featureNames, x: [1, 2].map((value) => featureNames.map(() => value)), y: [1, -1] };
  for (const data of [{ kind: 'preset', name: 'overlap' }, wide]) {
    await page.setViewportSize({ width: 1280, height: 720 });
    const lab = await openTable(page, { data });
    await expect(rowOf(lab, 1)).toContainText('KKT');
    const overflow = () =>
      lab.getByRole('group', { name: 'Points', exact: true }).evaluate((box) => box.scrollWidth - box.clientWidth);
    for (const width of [1280, 390, 320]) {
      await page.setViewportSize({ width, height: 720 });
      await expect.poll(overflow).toBe(0);
    }
  }
});

test('R and C change no class that the one-class model keeps out of sight', async ({ page }) => {
  const lab = await openLab(page, { ...textbook, model: 'svdd', oneClassC: 1, selected: 0 });
  await plotOf(lab).press('r');
  await plotOf(lab).press('c');
  expect((await stateOf(lab)).data.y).toEqual([1, 1, -1]);
  await expect(lab.getByText('This model uses no classes.')).toBeVisible();
  await press(lab, 'Soft margin');
  await expect(lab.getByRole('button', { name: 'Class +1', pressed: true })).toBeVisible();
});

test('without the point tools a tap adds nothing, and a drag can be undone on the plot', async ({ page }) => {
  const lab = await openLab(page, { ...textbook, hidden: ['tools'] });
  const undo = lab.getByRole('button', { name: 'Undo' });
  await clickPlot(lab, [2, 2.5]);
  await expect(plotOf(lab)).toHaveAccessibleName(/^Plot of 3 points/);
  await expect(undo).toHaveCount(0);
  const start = await pixelOf(lab, 2);
  await drag(lab, 2, [2, 2]);
  expect(await pixelOf(lab, 2)).not.toEqual(start);
  await undo.click();
  expect(await pixelOf(lab, 2)).toEqual(start);
});

test('a lesson’s figure, whose point tools are in the text, still takes new points', async ({ page }) => {
  const { scene, lab } = await openChallenge(page, 'perceptron', 'make-it-cycle');
  await settled(lab);
  const before = (await problemOf(lab)).rows.length;
  await clickPlot(lab, [0.2, 0.3]);
  await expect(plotOf(lab)).toHaveAccessibleName(new RegExp(`^Plot of ${before + 1} points`));
  await expect(scene.getByRole('button', { name: 'Undo' })).toHaveCount(1);
});

test('while a view is picking, a press that slips picks the point and does not move it', async ({ page }) => {
  const lab = await openLab(page, { ...textbook, view: 'step', step: 0, viewOptions: { step: { picking: true } } });
  const start = await pixelOf(lab, 2);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x + 15, start.y, { steps: 3 });
  await page.mouse.up();
  await expect(lab.getByText('Point 3 needs a partner.')).toBeVisible();
  expect(await stateOf(lab)).toMatchObject({ data: { x } });
});
