import { openLab, test } from './support/element.js';
import { accessibilityFaults, expect, press, setState, stateOf } from './support/lab.js';
import { chartOf, expectWritten, preset, shapesOf, viewOf } from './support/views.js';

const ON_A_LINE = { kind: 'table', featureNames: ['x'], x: [[-2], [-1], [0], [1], [2]], y: [1, -1, -1, -1, 1] };

test('Lift takes one feature to (x, x²), where a line parts the classes', async ({ page }) => {
  const lab = await openLab(page, { model: 'hard-svm', data: ON_A_LINE, view: 'lift' });
  await press(lab, 'Lift with these features');
  await expectWritten(viewOf(lab), 'w = (0, 0.667)');
  const chart = chartOf(lab, 'The points in the feature space');
  const [line] = await shapesOf(chart.locator('.hyperplane'));
  const heights = async (side) =>
    (await Promise.all((await chart.locator(`.dots.${side}`).all()).map(shapesOf))).flat().map(({ y }) => y);
  expect((await heights('positive')).map((y) => y < line.y)).toEqual([true, true]);
  expect((await heights('negative')).map((y) => y > line.y)).toEqual([true, true, true]);
  await chart.press('ArrowRight');
  expect((await stateOf(lab)).selected).toBe(0);
});

test('Lift lists φ and w for (x·z + 1)², and turns three ticked terms', async ({ page }) => {
  const state = { data: preset('rings'), view: 'lift' };
  const lab = await openLab(page, { ...state, kernel: 'polynomial', gamma: 1, degree: 2, coef0: 1 });
  await expect(viewOf(lab).getByRole('rowheader')).toHaveText(['1', '√2 x₁', '√2 x₂', 'x₁²', '√2 x₁x₂', 'x₂²']);
  expect(await accessibilityFaults(page)).toEqual([]);
  await setState(lab, {
    ...state,
    kernel: 'linear',
    featureMap: {
      terms: [
        [2, 0],
        [1, 1],
        [0, 2],
      ],
    },
  });
  await press(lab, 'Side on');
  expect((await stateOf(lab)).viewOptions.lift.pitch).toBe(0);
});

test('under the courses’ settings, each export works or says why not', async ({ page }) => {
  const lab = await openLab(page);
  const dialog = lab.getByRole('dialog');
  const plain = { data: preset('moons', { size: 20 }), maxSteps: 200 };
  for (const state of [
    { model: 'perceptron', dualForm: true, kernel: 'laplacian', intercept: false },
    { model: 'perceptron', initial: { w: [1, -1], b: 2 } },
    { model: 'logistic', featureMap: { degree: 6 }, intercept: false, standardise: true },
    {
      model: 'soft-svm',
      featureMap: {
        terms: [
          [2, 0],
          [1, 1],
        ],
      },
    },
  ]) {
    await setState(lab, { ...plain, ...state });
    await press(lab, 'Export');
    for (const format of ['SVG picture', 'Points as CSV', 'LIBSVM model', 'scikit-learn script']) {
      await press(lab, format);
      const outcome = dialog.locator('.take-away').or(dialog.locator('.problem', { hasText: /LIBSVM|scikit-learn/ }));
      await expect(outcome.first(), `${format}: ${JSON.stringify(state)}`).toBeVisible();
    }
    await page.keyboard.press('Escape');
  }
});
