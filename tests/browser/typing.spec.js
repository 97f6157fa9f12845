import { openLab, test } from './support/element.js';
import { accessibilityFaults, expect, holdWorker, press, resultOf, setState, settled, stateOf } from './support/lab.js';
import { boxOf, moreOf, typeIn } from './support/typing.js';

const table = (x, y, more) => ({ kind: 'table', x, y, ...more });
const THREE_POINTS = table(
  [
    [3, 3],
    [4, 3],
    [1, 1],
  ],
  [1, 1, -1],
);

test('a slider’s box takes any way of writing a number, and refuses the rest', async ({ page }) => {
  const lab = await openLab(page);
  for (const [text, C] of [
    ['0,3', 0.3],
    ['1/3', 1 / 3],
    ['０．０００１', 1e-4],
    ['1e6', 1e6],
  ]) {
    await typeIn(lab, 'Cost of slack C', text);
    expect((await stateOf(lab)).C).toBe(C);
  }
  for (const [text, message] of [
    ['<b>', '“<b>” is not a number'],
    ['−1', 'It must be a positive number'],
  ]) {
    await typeIn(lab, 'Cost of slack C', text);
    await expect(lab.getByRole('alert')).toContainText(message);
    await expect(boxOf(lab, 'Cost of slack C')).toHaveValue('1e6');
  }
  await press(lab, 'Undo');
  await expect(boxOf(lab, 'Cost of slack C')).toHaveValue('0.0001');
  await expect(lab.getByRole('alert')).toHaveCount(0);

  await boxOf(lab, 'Cost of slack C').fill('3');
  // A change of theme draws the panels again, under the half-typed number.
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(lab.getByRole('button', { name: 'Use the light theme' })).toBeVisible();
  await page.keyboard.press('Tab');
  expect((await stateOf(lab)).C).toBe(3);
  await typeIn(lab, 'Go to step', '2');
  await expect(boxOf(lab, 'Go to step')).toHaveValue(/^step 2/);
});

test('a box that was clicked is still typed over, though a fit has changed its text meanwhile', async ({ page }) => {
  const lab = await openLab(page);
  const box = boxOf(lab, 'Go to step');
  const releaseWorker = await holdWorker(page);
  await press(lab, 'Logistic');
  await box.click();
  const before = await box.inputValue();
  await releaseWorker();
  await settled(lab);
  await expect(box).not.toHaveValue(before);
  await page.keyboard.type('2');
  await expect(box).toHaveValue('2');
  await page.keyboard.press('Enter');
  await expect(box).toHaveValue(/^step 2 of/);
});

test('the kernel shows its formula, starts at the textbook’s, and takes σ or γ', async ({ page }) => {
  const lab = await openLab(page);
  await press(lab, 'Polynomial');
  await expect(lab).toContainText('K = (x·z + 1)²');
  await typeIn(lab, 'Degree', '12');
  await typeIn(lab, 'Constant', '0');
  await press(lab, 'Polynomial');
  await expect(lab).toContainText('K = (x·z)¹²');
  await press(lab, 'Gaussian');
  await typeIn(lab, 'Width σ', '0.1');
  expect((await stateOf(lab)).gamma).toBe(50);
  await expect(lab).toContainText('K = exp(−50 ‖x − z‖²)');
  await typeIn(lab, 'Scale γ', '1/8');
  await expect(boxOf(lab, 'Width σ')).toHaveValue('2');
});

test('“More” holds the perceptron’s forms, and says which are in use', async ({ page }) => {
  const lab = await openLab(page, { model: 'perceptron', data: THREE_POINTS });
  await moreOf(lab).click();
  await typeIn(lab, 'w of the start', '(1, 1)');
  await typeIn(lab, 'b of the start', '−4');
  expect(await resultOf(lab)).toMatchObject({ w: [1, 1], b: -4, steps: 0 });
  await expect(moreOf(lab)).toHaveText('More a given start');
  expect(await accessibilityFaults(page)).toEqual([]);
  await lab.getByRole('switch', { name: 'Dual form' }).press('Space');
  await expect(lab.getByRole('group', { name: 'Kernel' })).toBeVisible();
  expect(Array.from((await resultOf(lab)).alpha)).toEqual([2, 0, 5]);
  await lab.getByRole('switch', { name: 'Through the origin' }).check();
  await expect(moreOf(lab)).toHaveText('More dual form · through the origin');
});

test('terms are ticked or given by a degree, and too many are refused', async ({ page }) => {
  const lab = await openLab(page, { model: 'hard-svm', data: { kind: 'preset', name: 'xor', noise: 0 } });
  const tick = (name) => lab.getByRole('checkbox', { name, exact: true });
  await moreOf(lab).click();
  await tick('x₁x₂').check();
  expect((await resultOf(lab)).status).toBe('converged');
  await expect(moreOf(lab)).toHaveText('More terms x₁, x₂, x₁x₂');
  await tick('x₂²').check();
  await tick('x₁²').check();
  await expect(boxOf(lab, 'All terms to degree')).toHaveValue('2');
  await typeIn(lab, 'All terms to degree', '70');
  await expect(lab.getByRole('alert')).toContainText('2,555 terms');
  expect((await stateOf(lab)).featureMap).toEqual({ degree: 2 });

  await setState(lab, { featureMap: { degree: 70 } });
  await press(lab, 'Use the plain features');
  expect((await resultOf(lab)).w).toHaveLength(2);
  await setState(lab, { data: table([[1], [2]], [1, -1], { featureNames: ['dose (mg)'] }) });
  await expect(lab.getByRole('group', { name: 'Terms' }).locator('label')).toHaveText([
    'dose (mg)',
    '(dose (mg))²',
    '(dose (mg))³',
  ]);
});

test('a typed line shows its margins, mistakes and losses, even off the plot and among more features', async ({
  page,
}) => {
  const lab = await openLab(page, { view: 'margins', data: THREE_POINTS });
  const view = lab.locator('[data-view=margins]');
  await typeIn(lab, 'w of your line', '1/2, 1/2');
  await typeIn(lab, 'b of your line', '−2');
  await expect(view).toContainText('distance from the nearest point is 1.41');
  await expect(view).toContainText('hinge 0, logistic 0.8279, perceptron 0');
  await typeIn(lab, 'b of your line', '99');
  await expect(view).toContainText('gets 1 point wrong');
  await view.getByText('Total loss').click();
  await expect(view.getByRole('row').last().getByRole('cell')).toHaveText(['−100', '−141', '101', '100', '100']);
  await typeIn(lab, 'w of your line', '0 0');
  await expect(view.getByRole('alert')).toContainText('there is no line');
  expect(await accessibilityFaults(page)).toEqual([]);

  for (const [w, row, clearance] of [
    ['2 2 1', [1, 1, 2], 2],
    ['−4', [-3], 3],
  ]) {
    const featureNames = ['a', 'b', 'c'].slice(0, row.length);
    await setState(lab, { view: 'margins', data: table([row, row.map((value) => -value)], [1, -1], { featureNames }) });
    await typeIn(lab, 'w of your line', w);
    await expect(view).toContainText(`distance from the nearest point is ${clearance}.`);
  }
});
