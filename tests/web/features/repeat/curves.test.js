import { expect, test } from 'vitest';
import { fit, predict } from '../../../../wasm/index.js';
import { CURVES } from '../../../../web/features/repeat/curves-view.js';
import { stratifiedOrder } from '../../../../web/features/repeat/draws.js';
import { studyOf } from '../../../../web/features/repeat/study.js';
import { presetPoints } from '../../../../web/state/data/presets.js';
import { column, openStudy, table } from './support.js';

const curves = (state, options) => openStudy({ ...state, view: 'curves', viewOptions: { curves: options } });

test('against the step, the errors are those worked by hand', async () => {
  // (w, b) goes (0, 0), (−1, −1), (1, 0), (0, −1), (2, 0), (1, −1), … and ends at (2, −3). f = 0 predicts +1.
  const data = table(column(1, 2), [-1, 1], { test: { x: column(0, 1.4, 3, 4), y: [-1, -1, 1, 1] } });
  const text = await curves({ model: 'perceptron', data }, { step: [0, 1, 5, 1000] }).read();
  expect(text).toContain('0 50% 50% 1 50% 50% 5 50% 25% 13 0% 0%');
  expect(text).toContain('Test error is lowest, at 0%, at step 13.');
});

test.each([
  ['C', [0.01, 100], (C) => ({ C, kernel: { type: 'gaussian', gamma: 0.5 } })],
  ['gamma', [0.1, 50], (gamma) => ({ kernel: { type: 'gaussian', gamma } })],
])('against %s, they are the library’s, and to move along the curve keeps it', async (against, values, optionsAt) => {
  const [training, held] = [1, 2].map((seed) => presetPoints({ name: 'moons', size: 40, noise: 0.9, seed }));
  const figure = curves(
    { kernel: 'gaussian', data: { kind: 'table', ...training, test: held } },
    { against, [against]: values },
  );
  await figure.read();
  const curve = studyOf(figure.lab, CURVES);
  for (const [at, value] of values.entries()) {
    const result = await fit({ model: 'soft-svm', ...training, ...optionsAt(value) });
    for (const [key, { x, y }] of Object.entries({ training, test: held })) {
      const predicted = await predict(result, x);
      expect(curve.found[at][key]).toBe(y.filter((label, row) => label !== predicted[row]).length / 40);
    }
  }
  figure.lab.store.set({ [against]: values[1] });
  await figure.read();
  expect(studyOf(figure.lab, CURVES)).toBe(curve);
});

test('against the size, the first rows are taken as they stand', async () => {
  // The boundary is at 5, then 3, then 2.
  const data = table(column(0, 10, 6, 4), [-1, 1, 1, 1], { test: { x: column(1, 2.5, 4, 7), y: [-1, 1, 1, 1] } });
  const text = await curves({ model: 'hard-svm', data }, { against: 'size', size: [1, 2, 3, 9], draws: 0 }).read();
  expect(text).toContain('1 no model no model 2 0% 50% 3 0% 25% 4 0% 0%');
});

test('a random choice of rows has every class, in about its share', () => {
  const labels = Array.from({ length: 100 }, (_, row) => (row < 10 ? 1 : -1));
  const order = stratifiedOrder(labels, 3);
  const rareAmong = (size) => order.slice(0, size).filter((row) => row < 10).length;
  expect([2, 50, 100].map(rareAmong)).toEqual([1, 5, 10]);
  expect(new Set(order).size).toBe(100);
  expect(stratifiedOrder(labels, 4)).not.toEqual(order);
});

test('every axis has usual values, and a bad link falls back on them', async () => {
  const data = { kind: 'preset', name: 'moons', size: 12 };
  for (const against of ['C', 'gamma', 'degree', 'step', 'size']) {
    const figure = curves({ data, kernel: 'polynomial' }, { against, [against]: [-1], draws: 1 });
    expect(await figure.read()).toContain('Test error is lowest');
    expect(figure.markup()).not.toMatch(/NaN|undefined|Infinity/);
    expect(studyOf(figure.lab, CURVES).found.length).toBeGreaterThan(5);
  }
});

test('with no test points, it says so and shows the training error', async () => {
  const figure = curves({ model: 'logistic', data: table(column(0, 1, 2, 3), [-1, 1, -1, 1]) }, { l2: [0, 1] });
  const text = await figure.read();
  expect(text).toContain('There are no test points');
  expect(text).toContain('λ Training error 0 50% 1 50%');
  expect(figure.markup()).not.toMatch(/NaN|undefined|Infinity/);
});
