import { expect, test } from 'vitest';
import { decisionValues, fit, InputError, predict, startRun } from '../../wasm/index.js';
import { TEXTBOOK } from './support.js';

const GOOD = { model: 'soft-svm', ...TEXTBOOK };
const withCell = (value) => ({
  x: [
    [3, 3],
    [4, value],
    [1, 1],
  ],
});
const zeros = (rows, features) => ({ x: new Array(rows).fill(new Array(features).fill(0)) });

async function refusalOf(promise) {
  const error = await promise.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error;
}

test.each([Number.NaN, -Infinity, '3', null])('a cell of %s is found in any column of a wide row', async (value) => {
  const clean = Array.from({ length: 9 }, (_, column) => column);
  for (const column of clean) {
    const error = await refusalOf(fit({ model: 'soft-svm', x: [clean, clean.with(column, value)], y: [1, -1] }));
    expect(error.message).toContain(`x[1][${column}] is`);
  }
});

test.each([
  ['NaN', withCell(Number.NaN), 'not-finite', /x\[1\]\[1\] is NaN/],
  ['Infinity', withCell(Infinity), 'not-finite', /Infinity/],
  ['a number as text', withCell('3'), 'not-finite', /"3"/],
  ['null', withCell(null), 'not-finite', /null/],
  ['ragged rows', { x: [[3, 3], [4], [1, 1]] }, 'ragged-rows', /x\[1\] has length 1/],
  ['a flat array', { x: [3, 4, 1] }, 'bad-rows', /x\[0\] is 3/],
  ['no x', { x: undefined }, 'bad-rows', /array of rows/],
  ['no rows', { x: [], y: [] }, 'no-rows', /empty/],
  ['no features', { x: [[], [], []] }, 'no-features', /feature/],
  ['no y', { y: undefined }, 'bad-labels', /label for each row/],
  ['too few labels', { y: [1, -1] }, 'bad-labels', /y has 2/],
  ['a NaN label', { y: [1, Number.NaN, -1] }, 'bad-labels', /y\[1\] is NaN/],
  ['one class', { y: ['a', 'a', 'a'] }, 'one-class', /one class \("a"\)/],
  ['C = 0', { C: 0 }, 'bad-option', /C must be a positive/],
  ['an infinite C', { C: Infinity }, 'bad-option', /C must be/],
  ['one-class C under 1/n', { model: 'svdd', C: 0.3 }, 'ceiling-too-low', /1\/n = 0\.333/],
  ['an unknown model', { model: 'svm' }, 'bad-option', /"soft-svm"/],
  ['an unknown option', { c: 1 }, 'unknown-option', /"c"/],
  ['an inherited name', { constructor: 1 }, 'unknown-option', /"constructor"/],
  ['an unknown kernel', { kernel: { type: 'sigmoid' } }, 'bad-option', /"gaussian"/],
  ['a kernel by name alone', { kernel: 'gaussian' }, 'bad-option', /type: 'gaussian'/],
  ['an unknown kernel option', { kernel: { type: 'gaussian', sigma: 1 } }, 'unknown-option', /"sigma"/],
  ['a negative coef0', { kernel: { type: 'polynomial', coef0: -1 } }, 'bad-option', /coef0/],
  ['a fractional degree', { kernel: { type: 'polynomial', degree: 2.5 } }, 'bad-option', /degree/],
  ['an overflowing kernel', { kernel: { type: 'polynomial', degree: 900 } }, 'kernel-overflow', /degree/],
  ['C on the hard margin', { model: 'hard-svm', C: 1 }, 'inapplicable-option', /soft-svm/],
  [
    'a kernel on logistic regression',
    { model: 'logistic', kernel: { type: 'gaussian' } },
    'inapplicable-option',
    /kernel/,
  ],
  ['a rate for Newton', { model: 'logistic', learningRate: 1 }, 'inapplicable-option', /gradient-descent/],
  ['huge values', withCell(1e200), 'values-too-large', /standardise/],
  ['too many rows', zeros(50_001, 1), 'too-large', /50,001 rows.*50,000/],
  ['too many features', zeros(3, 2001), 'too-large', /2,001 features/],
  ['too many cells', zeros(10_000, 801), 'too-large', /8,010,000 cells/],
])('refuses %s, and the next call works', async (_, change, code, message) => {
  const error = await refusalOf(fit({ ...GOOD, ...change }));
  expect(error).toMatchObject({ name: 'InputError', code, message: expect.stringMatching(message) });
  expect((await fit(GOOD)).status).toBe('converged');
});

test('refuses a missing spec, and options in the wrong place', async () => {
  expect((await refusalOf(fit())).message).toMatch(/spec must be an object/);
  expect((await refusalOf(fit(GOOD, { C: 5 }))).code).toBe('unknown-option');
  expect((await refusalOf(fit(GOOD, { signal: new AbortController() }))).message).toMatch(/AbortSignal/);
});

test('refuses rows and results that cannot be predicted with', async () => {
  const result = await fit({ ...GOOD, kernel: { type: 'polynomial' } });
  const cut = { ...result, decisionFunction: { ...result.decisionFunction, coefficients: [] } };
  expect((await refusalOf(predict(result, [[1, 2, 3]]))).message).toMatch(/the model has 2/);
  expect((await refusalOf(decisionValues(result, [[1e200, 1]]))).code).toBe('values-too-large');
  for (const damaged of [undefined, {}, fit(GOOD), cut]) {
    expect((await refusalOf(predict(damaged, [[1, 2]]))).code).toBe('bad-result');
  }
});

test('refuses bad pairs and steps, and a closed run', async () => {
  const run = await startRun(GOOD);
  expect((await refusalOf(run.step({ pair: [0, 3] }))).message).toMatch(/from 0 to 2/);
  expect((await refusalOf(run.seek(-1))).code).toBe('bad-option');
  expect((await run.step()).kind).toBe('pair');
  await run.close();
  await run.close();
  expect((await refusalOf(run.step())).code).toBe('closed');
  const perceptron = await startRun({ ...GOOD, model: 'perceptron' });
  expect((await refusalOf(perceptron.step({ pair: [0, 2] }))).code).toBe('inapplicable-option');
});
