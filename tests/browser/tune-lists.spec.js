import { fit, predict } from '../../wasm/index.js';
import { openLab, test } from './support/element.js';
import { accessibilityFaults, expect, press, stateOf } from './support/lab.js';
import { ring, typeIn } from './support/typing.js';

const [train, held] = [ring(60, 0), ring(40, 60)];
const data = { kind: 'table', ...train, test: held };
const cellsOf = (lab) => lab.getByRole('grid').getByRole('button');

async function testScore(options) {
  const labels = await predict(await fit({ ...train, ...options }), held.x);
  return (100 * held.y.filter((label, row) => label === labels[row]).length) / held.y.length;
}

test('typed lists of C and σ are scored on the test file', async ({ page }) => {
  const lab = await openLab(page, { data, kernel: 'gaussian', view: 'tune' });
  await typeIn(lab, 'Values of C', '30, 0,3');
  await press(lab, 'σ');
  await typeIn(lab, 'Values of σ', '0.1, −1');
  await expect(lab.getByRole('alert')).toContainText('“-1” cannot be used');
  await typeIn(lab, 'Values of σ', '1/10 1');
  await lab.getByRole('switch', { name: 'Score on the 40 test points' }).check();
  await expect(lab).toContainText('spends them');
  await press(lab, 'Search for C and σ');
  await press(lab, 'Use the best');
  const cells = [50, 0.5].flatMap((gamma) => [0.3, 30].map((C) => ({ C, kernel: { type: 'gaussian', gamma } })));
  const expected = await Promise.all(cells.map((cell) => testScore({ model: 'soft-svm', ...cell })));
  expect((await cellsOf(lab).allTextContents()).map(Number)).toEqual(expected);
  await expect(lab.getByRole('rowheader')).toHaveText(['0.1', '1']);
  expect(await accessibilityFaults(page)).toEqual([]);
  await cellsOf(lab).first().click();
  expect(await stateOf(lab)).toMatchObject({ C: 0.3, gamma: 50 });
});

test('logistic regression’s λ is searched, with its explicit features', async ({ page }) => {
  const options = { model: 'logistic', featureMap: { degree: 2 } };
  const lab = await openLab(page, { data, ...options, view: 'tune' });
  await typeIn(lab, 'Values of λ', '0 1 1e4');
  await press(lab, 'Search for λ');
  await expect(lab).toContainText('% right over 5 folds');
  await lab.getByRole('switch', { name: /Score on/ }).check();
  await press(lab, 'Search for λ');
  await press(lab, 'Use the best');
  const expected = await Promise.all([0, 1, 1e4].map((l2) => testScore({ ...options, l2 })));
  expect((await cellsOf(lab).allTextContents()).map(Number)).toEqual(expected);
  expect((await stateOf(lab)).l2).toBe([0, 1, 1e4][expected.lastIndexOf(Math.max(...expected))]);
});
