import { inflateSync } from 'node:zlib';
import { fit, predict } from '../../wasm/index.js';
import { TEXTBOOK } from '../wasm/support.js';
import { chooseFile, usePoints } from './support/data.js';
import { openLab, test } from './support/element.js';
import {
  accessibilityFaults,
  clickPlot,
  expect,
  openLab as openSite,
  plotOf,
  press,
  resultOf,
  setState,
  test as siteTest,
  stateOf,
} from './support/lab.js';
import { boxOf, moreOf, ring, typeIn } from './support/typing.js';

const cardOf = (lab) => lab.getByRole('group', { name: 'New point', exact: true });
const data = { kind: 'table', ...TEXTBOOK };

async function openRows(page, rows) {
  const lab = await openLab(page);
  await press(lab, 'Open data');
  await chooseFile(lab, 'course.txt', rows.join('\n'));
  await usePoints(lab);
  await press(lab, 'Logistic');
  return lab;
}

test('exam marks with λ = 0: the probability at (45, 85) is read from the screen', async ({ page }) => {
  // The odds of passing are 1 : 3 at (40, 60), 1 : 1 at (60, 60) and 3 : 1 at (40, 80), which a plane fits exactly.
  const groups = [
    ['40.0,60.0', '0001'],
    ['60.0,60.0', '0011'],
    ['40.0,80.0', '0111'],
  ];
  const lab = await openRows(
    page,
    groups.flatMap(([marks, passes]) => [...passes].map((pass) => `${marks},${pass}`)),
  );
  await typeIn(lab, 'L2 penalty λ', '0');
  await press(lab, 'Predict a new point');
  await expect(cardOf(lab).getByRole('textbox').first()).toBeFocused();
  for (const key of ['4', '5', 'Tab', '8', '5', 'Enter']) await page.keyboard.press(key);
  // f = (−1 + 5/20 + 2 × 25/20) ln 3.
  await expect(cardOf(lab).getByRole('definition')).toHaveText(['1.923', 'Class 1', '0.872']);
  expect((await stateOf(lab)).data.x).toHaveLength(12);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a ring at degree 6 and λ = 1: the share that is right is read from the screen', async ({ page }) => {
  const { x, y } = ring(118);
  const lab = await openRows(
    page,
    x.map((point, row) => `${point},${Number(y[row] > 0)}`),
  );
  await lab.getByRole('switch', { name: 'Standardise' }).uncheck();
  await moreOf(lab).press('Enter');
  await typeIn(lab, 'All terms to degree', '6');
  const labels = await predict(await fit({ model: 'logistic', x, y, l2: 1, featureMap: { degree: 6 } }), x);
  const wrong = y.filter((label, row) => label !== labels[row]).length;
  expect((await resultOf(lab)).w).toHaveLength(27);
  await expect(lab.getByRole('group', { name: 'What happened' })).toContainText(`${wrong} of 118`);
});

siteTest(
  'a click or a key moves the new point, which travels in a link and never joins the data',
  async ({ page, context }) => {
    const lab = await openSite(page, { model: 'hard-svm', data });
    await press(lab, 'Predict a new point');
    await expect(lab).toContainText('Click to move the new point');
    await clickPlot(lab, [2, 1]);
    await expect(cardOf(lab).getByRole('definition')).toHaveText(['−0.5', 'Class −1']);
    await expect(cardOf(lab)).toContainText('This model gives no probability.');
    const inAddress = () => JSON.parse(inflateSync(Buffer.from(page.url().split('.').at(-1), 'base64url'))).viewOptions;
    await expect(async () => expect(inAddress()).toEqual((await stateOf(lab)).viewOptions)).toPass();
    const other = await context.newPage();
    await other.goto(page.url());
    await expect(cardOf(other).getByRole('definition')).toHaveText(['−0.5', 'Class −1']);
    for (const key of ['n', 'ArrowRight']) await plotOf(lab).press(key);
    expect(Number(await boxOf(lab, 'x₁ of the new point').inputValue())).toBeGreaterThan(2);
    expect((await stateOf(lab)).data.x).toEqual(data.x);
    await press(lab, 'Remove the new point');
    await clickPlot(lab, [2, 1]);
    expect((await stateOf(lab)).data.x).toHaveLength(4);
  },
);

test('every model answers, or says that it has no solution', async ({ page }) => {
  const lab = await openLab(page);
  const viewOptions = { predict: { point: [10, 10] } };
  for (const [state, answer] of [
    [{ model: 'perceptron' }, /f\(x\)\s*17\s*Prediction\s*Class \+1/],
    [{ model: 'soft-svm', kernel: 'laplacian' }, /Prediction\s*Class \+1/],
    [{ model: 'svdd', oneClassC: 1 }, /Prediction\s*outlier/],
    [{ model: 'hard-svm', data: { kind: 'preset', name: 'xor' } }, /There is no model/],
  ]) {
    await setState(lab, { data, viewOptions, ...state });
    await expect(cardOf(lab)).toContainText(answer);
  }
});

test('a box shows the whole of an ordinary number', async ({ page }) => {
  const rows = Array.from({ length: 40 }, (_, row) => [
    20 + row * 0.7,
    40_297 + 311 * (row % 7),
    row % 5,
    row % 3,
    row % 2,
  ]);
  const lab = await openRows(page, ['Age,Income,Children,Cars,label', ...rows.map(String)]);
  await press(lab, 'Predict a new point');
  await typeIn(lab, 'Income of the new point', '40297.5');
  const box = cardOf(lab).getByLabel('Income of the new point');
  expect(await box.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
});
