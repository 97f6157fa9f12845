import { inflateSync } from 'node:zlib';
import { fit, predict } from '../../wasm/index.js';
import { chooseFile } from './support/data.js';
import { openLab, test } from './support/element.js';
import {
  accessibilityFaults,
  expect,
  openLab as openSite,
  press,
  resultOf,
  setState,
  test as siteTest,
  stateOf,
} from './support/lab.js';
import { problemOf } from './support/views.js';

const MOONS = { data: { kind: 'preset', name: 'moons', size: 100, noise: 0.6 }, kernel: 'gaussian' };
const linkedState = (address) => {
  const packed = address.split(/#state=\d+\./)[1];
  return packed ? JSON.parse(inflateSync(Buffer.from(packed, 'base64url'))) : {};
};
const matrixOf = (lab) => lab.getByRole('table', { name: 'Confusion matrix' }).locator('td:not(:empty)');

test('a split is judged on rows that neither the fit nor the standardising has seen', async ({ page }) => {
  const lab = await openLab(page, { ...MOONS, standardise: true, view: 'judge' });
  await lab.getByLabel('Test on').selectOption({ label: '30% held out' });
  const shown = await resultOf(lab);
  const { table, rows, testRows } = await problemOf(lab);
  const [train, held] = [rows, testRows].map((some) => ({
    x: some.map((row) => table.x[row]),
    y: some.map((row) => table.y[row]),
  }));
  const result = await fit({
    model: 'soft-svm',
    ...train,
    kernel: { type: 'gaussian', gamma: 0.5 },
    standardise: true,
  });
  expect(shown.decisionFunction.scaler).toEqual(result.decisionFunction.scaler);
  const predicted = await predict(result, held.x);
  const counts = [-1, 1].flatMap((actual) =>
    [-1, 1].map((label) => held.y.filter((y, row) => y === actual && predicted[row] === label).length),
  );
  await expect(matrixOf(lab)).toHaveText(counts.map(String));
  await expect(lab.locator('.accuracy')).toContainText(
    `${Number(((counts[0] + counts[3]) / 0.3).toFixed(1))}% right of 30 test points`,
  );
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a separate file is judged, and can be put aside and taken up again', async ({ page }) => {
  const data = { kind: 'table', x: [[-1], [1]], y: [-1, 1], featureNames: ['u'], classNames: ['no', 'yes'] };
  const lab = await openLab(page, { data, view: 'judge' });
  await lab.getByLabel('Test on').selectOption({ label: 'A separate file…' });
  await chooseFile(lab, 'later.csv', 'answer,u\nno,-3\nno,2\nyes,1\nyes,3\nyes,4\n');
  await press(lab, 'Test on these points');
  await expect(matrixOf(lab)).toHaveText(['1', '1', '0', '3']);
  await expect(lab.getByRole('img', { name: /ROC curve, with an area of 0\.833/ })).toBeVisible();
  await lab.getByLabel('Test on').selectOption({ label: 'The training points' });
  await expect(matrixOf(lab)).toHaveText(['1', '0', '0', '1']);
  await setState(lab, JSON.parse(JSON.stringify(await stateOf(lab))));
  await lab.getByLabel('Test on').selectOption({ label: 'later.csv' });
  await expect(matrixOf(lab)).toHaveText(['1', '1', '0', '3']);
});

test('there is nothing to judge where there is no boundary', async ({ page }) => {
  const lab = await openLab(page, { data: { kind: 'preset', name: 'xor' }, model: 'hard-svm', view: 'judge' });
  await expect(lab.getByText('There is no model to judge.')).toBeVisible();
});

test('the heat map fills, applies a cell by click or by key, and goes when its problem changes', async ({ page }) => {
  const lab = await openLab(page, { ...MOONS, view: 'tune' });
  await press(lab, 'Search for C and γ');
  await press(lab, 'Use the best');
  const cells = lab.getByRole('grid').getByRole('button');
  const scores = (await cells.allTextContents()).map(Number);
  expect(scores.filter((score) => score >= 30 && score <= 100)).toHaveLength(49);
  await expect(cells.and(lab.getByRole('button', { pressed: true }))).toHaveText(
    Math.max(...scores)
      .toFixed(1)
      .replace('100.0', '100'),
  );
  expect(await accessibilityFaults(page)).toEqual([]);

  await cells.first().click();
  const corner = await stateOf(lab);
  expect(corner.C).toBe(0.01);
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  expect(await stateOf(lab)).toMatchObject({ C: 0.1, gamma: expect.closeTo(corner.gamma / 10, 9) });

  await lab.getByRole('switch', { name: 'Standardise' }).check();
  await expect(cells).toHaveCount(0);
});

test('a long search can be cancelled, and a class with one point does not block one', async ({ page }) => {
  const lab = await openLab(page, { ...MOONS, data: { ...MOONS.data, size: 5000 }, view: 'tune' });
  await press(lab, 'Search for C and γ');
  await expect(lab.getByRole('grid')).toBeVisible();
  await press(lab, 'Cancel');
  await expect(lab.getByRole('button', { name: 'Search again' })).toBeVisible();
  await expect(lab.getByRole('button', { name: /not done/ }).first()).toBeVisible();

  await setState(lab, {
    data: {
      kind: 'table',
      x: [
        [0, 0],
        [1, 1],
        [2, 1],
      ],
      y: [-1, 1, 1],
    },
    view: 'tune',
  });
  await press(lab, 'Search for C');
  await expect(lab.getByText('with each point left out in turn')).toBeVisible();
});

siteTest('the heat map travels in a link, and undo never sets it beside other settings', async ({ page, context }) => {
  const cellsOf = (lab) => lab.getByRole('grid').getByRole('button');
  const lab = await openSite(page, { ...MOONS, view: 'tune' });
  await lab.getByRole('switch', { name: 'Standardise' }).check();
  await press(lab, 'Search for C and γ');
  await press(lab, 'Use the best');
  const scores = await cellsOf(lab).allTextContents();

  const student = await context.newPage();
  await expect.poll(() => linkedState(page.url())).toHaveProperty('viewOptions.tune');
  await student.goto(page.url());
  await expect(cellsOf(student.locator('margin-lab'))).toHaveText(scores);

  await press(lab, 'Undo');
  await expect(cellsOf(lab)).toHaveText(scores);
  await press(lab, 'Undo');
  await expect(lab.getByRole('button', { name: 'Search for C and γ' })).toBeVisible();
  expect((await stateOf(lab)).viewOptions).toEqual({});
});
