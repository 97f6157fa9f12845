import { mean, range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { fit, predict } from '../../../../wasm/index.js';
import { seedOfRun } from '../../../../web/features/repeat/plan.js';
import { REPEAT } from '../../../../web/features/repeat/repeat-view.js';
import { binsOf, spreadOf } from '../../../../web/features/repeat/spread.js';
import { studyOf } from '../../../../web/features/repeat/study.js';
import { presetPoints } from '../../../../web/state/data/presets.js';
import { column, openStudy, table } from './support.js';

const repeat = (state, options) => openStudy({ ...state, view: 'repeat', viewOptions: { repeat: options } });
const outcomesOf = ({ lab }) => studyOf(lab, REPEAT).found;

const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) => permutations(items.filter((each) => each !== item)).map((rest) => [item, ...rest]));

/** The perceptron as a textbook has it. Each row is (x₁, x₂, y). */
function updatesOn(rows) {
  let line = [0, 0, 0];
  let updates = 0;
  for (let before = -1; before < updates; ) {
    before = updates;
    for (const [s, t, y] of rows) {
      if (y * (line[0] * s + line[1] * t + line[2]) > 0) continue;
      line = [line[0] + y * s, line[1] + y * t, line[2] + y];
      updates++;
    }
  }
  return updates;
}

test('fresh orders give the updates of every order, each about as often', async () => {
  const rows = JSON.parse('[[3, 3, 1], [4, 1, 1], [1, 1, -1], [0, 3, -1]]');
  const data = table(
    rows.map((row) => row.slice(0, 2)),
    rows.map((row) => row[2]),
  );
  const figure = repeat({ model: 'perceptron', data }, { runs: 400 });
  const text = await figure.read();
  const exact = permutations(rows).map(updatesOn);
  const steps = outcomesOf(figure).map((outcome) => outcome.steps);
  expect(new Set(steps)).toEqual(new Set(exact));
  expect(Math.abs(mean(steps) - mean(exact))).toBeLessThan((3 * spreadOf(exact).deviation) / Math.sqrt(400));
  expect(text).toContain(`of 400 runs Updates ${Number(mean(steps).toPrecision(4))} ± `);
  expect(text).toContain('Training error 0% in every run');
  expect(text).toContain('There are no test points');
});

test('a fresh sample is the preset under another seed, and its line is drawn', async () => {
  const data = { kind: 'preset', name: 'overlap', size: 20, noise: 0.5, seed: 1 };
  const figure = repeat({ data }, { runs: 3, fresh: 'samples', seed: 7 });
  await figure.read();
  const lines = figure.boundaries();
  for (const [run, outcome] of outcomesOf(figure).entries()) {
    const { x, y } = presetPoints({ ...data, seed: seedOfRun(7, run) });
    const result = await fit({ model: 'soft-svm', x, y });
    const predicted = await predict(result, x);
    expect(outcome.training).toBe(y.filter((label, row) => label !== predicted[row]).length / 20);
    expect(outcome.support).toBe(result.decisionFunction.supportRows.length);
    expect(outcome.tested).toBe(2000);
    for (const [s, t] of lines[run]) expect(result.w[0] * s + result.w[1] * t + result.b).toBeCloseTo(0, 8);
  }
});

test('fresh splits leave a test file alone, and count a run with no model apart', async () => {
  // The hard margin has a solution only where the disc at 1 or the triangle at 2 is held out.
  const data = table(column(0, 2, -1, 1, 5, 6), [-1, -1, -1, 1, 1, 1], { test: { x: column(9), y: [-1] } });
  const figure = repeat({ model: 'hard-svm', data }, { runs: 60, fresh: 'splits' });
  const text = await figure.read();
  const found = outcomesOf(figure).filter(Boolean);
  expect(new Set(found.map(({ trained, tested }) => `${trained} ${tested}`))).toEqual(new Set(['4 2']));
  expect(text).toContain(`of ${found.length} runs ${60 - found.length} runs found no model, and are left out.`);
  expect(text).toContain('The test file is not used.');
});

test('each run stops at the step on show', async () => {
  const data = { kind: 'preset', name: 'xor', size: 12 };
  const text = await repeat({ model: 'perceptron', data, step: 5 }, { runs: 4 }).read();
  expect(text).toContain('Each run stops at step 5');
  expect(text).toContain('Updates 5 in every run');
});

test.each([
  ['many classes', { data: { kind: 'preset', name: 'three', size: 15 } }, 'Test error'],
  ['a part of them', { data: { kind: 'preset', name: 'three', size: 15 }, part: [-1, 2] }, 'Test error'],
  ['a regression', { data: { kind: 'preset', name: 'wave', size: 15 }, model: 'svr', kernel: 'gaussian' }, 'Test RMSE'],
])('%s can be repeated', async (_, state, name) => {
  for (const fresh of ['samples', 'splits']) {
    const figure = repeat(state, { runs: 3, fresh });
    expect(await figure.read()).toContain(name);
    expect(figure.boundaries().length).toBeGreaterThanOrEqual(3);
    expect(mean(outcomesOf(figure), (outcome) => outcome.test)).toBeLessThan(state.model ? 0.9 : 0.25);
  }
});

test('the seed fixes the runs, and nothing is drawn for another problem', async () => {
  const figure = repeat({ model: 'perceptron' }, { runs: 10 });
  const first = await figure.read();
  const choose = (seed) => figure.lab.store.set({ viewOptions: { repeat: { runs: 10, seed } } });
  choose(1);
  expect(await figure.read()).not.toBe(first);
  choose(0);
  expect(await figure.read()).toBe(first);
  figure.lab.gesture.set({ perceptronRate: 2 });
  expect(figure.boundaries()).toEqual([]);
  expect(figure.markup()).toContain('aria-busy="true"');
  figure.lab.gesture.end();
});

test('Cancel keeps the runs that are done, and leaving the view stops the rest', async () => {
  const figure = repeat({ model: 'perceptron' }, { runs: 400 });
  const { lab, until, settled } = figure;
  await settled();
  const left = studyOf(lab, REPEAT);
  lab.store.set({ view: 'judge' });
  await until(() => left.isAbandoned);
  lab.store.set({ view: 'repeat' });
  await settled();
  await until(() => outcomesOf(figure).length > 0);
  studyOf(lab, REPEAT).cancel();
  expect(await figure.read()).toMatch(/Cancelled, with (\d+) of 400 done\. Run again Mean .* of \1 runs/);
});

test('a histogram’s bars each hold as many possible values', () => {
  const shares = range(7, 67).map((wrong) => wrong / 300);
  expect(new Set(binsOf(shares, 1 / 300).counts)).toEqual(new Set([3]));
  expect(sum(binsOf([0.1, 0.3, 0.7], 0).counts)).toBe(3);
  expect(spreadOf([1, 2, 6])).toEqual({ mean: 3, deviation: Math.sqrt(7), median: 2, least: 1, most: 6 });
});

test.each([false, true])('the pocket is scored beside its running line (standardised: %s)', async (standardise) => {
  const data = { kind: 'preset', name: 'overlap', size: 120, noise: 0.8, seed: 1 };
  const state = { model: 'perceptron', data, standardise, split: { share: 0.5, seed: 0 } };
  const pocket = repeat({ ...state, variant: 'pocket', maxSteps: 9 }, { runs: 20 });
  const standard = repeat({ ...state, step: 9 }, { runs: 20 });
  const [, shown] = (await standard.read()).match(/Test error (\S+ ± \S+)/);
  const text = await pocket.read();
  expect(text).toContain(`Running line’s test error ${shown}`);
  expect(text).not.toContain(`Test error ${shown}`);
});
