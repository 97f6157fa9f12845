import { expect, test } from 'vitest';
import { KERNELS } from '../../../../wasm/catalogue/kernels.js';
import { duality } from '../../../../web/features/lessons/figures/duality.js';
import { parseState } from '../../../../web/state/schema.js';
import { optionsOf } from '../../../../web/state/training.js';
import { frameOf } from '../../support/engine.js';
import { combinations } from '../../support/truth.js';
import { evaluate, markupOf, roundsTo, startScreen, sumsIn, textOf } from './screen.js';

const preset = (name, more) => ({ kind: 'preset', name, ...more });
const PENGUINS = { kind: 'real', name: 'penguins', classes: ['Adelie', 'Gentoo'], features: [1, 3] };
const MOONS = { data: preset('moons'), kernel: 'gaussian' };
const DESCENT = { model: 'logistic', method: 'gradient-descent' };
const MOST_STEPS = 100;
/** Nothing here reads the plot, and a small one is drawn sooner. */
const SMALL_PLOT = { area: { width: 75, height: 60 } };

/** What the view shows at each step of a run. */
async function* screensOf(state) {
  const show = await startScreen();
  const { steps } = (await show(state)).frame.fit.result;
  for (let step = 1; step <= Math.min(steps, MOST_STEPS); step++) yield await show({ ...state, step }, SMALL_PLOT);
}

const falseSums = (lines) => lines.flatMap(sumsIn).filter(([working, result]) => !roundsTo(evaluate(working), result));

const SVM_RUNS = [
  ['moons, Gaussian', MOONS],
  ['the opening data, pairs only', { freeSetSteps: false }],
  ['one class', { model: 'svdd', kernel: 'gaussian', freeSetSteps: false }],
  ['raw penguins', { data: PENGUINS }],
  [
    'explicit features, Laplacian',
    { data: preset('rings', { size: 20 }), featureMap: { degree: 2 }, kernel: 'laplacian' },
  ],
];

test.each([...SVM_RUNS, ['a hard margin', { ...MOONS, model: 'hard-svm' }]])(
  '%s: each SMO step adds up in Platt’s notation, from the f of the step before',
  async (_, state) => {
    let before = (await frameOf({ ...state, step: 0 })).fit;
    let pairSteps = 0;
    for await (const { frame, lines } of screensOf(state)) {
      const [{ lastStep: step }, { decisions }] = [frame.fit, before.diagnostics];
      before = frame.fit;
      if (step.kind !== 'pair') continue;
      pairSteps++;
      expect(sumsIn(lines[0]), lines[0]).toHaveLength(1);
      expect(falseSums(lines)).toEqual([]);

      const { errors, unclipped, bounds } = frame.analysis.value.platt;
      for (const [at, row] of step.pair.entries())
        expect(errors[at]).toBeCloseTo(decisions[row] - (state.model === 'svdd' ? 0 : step.labels[at]), 6);
      expect(Math.min(Math.max(unclipped, bounds[0]), bounds[1])).toBeCloseTo(step.after[1], 9);

      const named = { αᵢ: step.before[0], αⱼ: step.before[1], C: optionsOf(frame.settings).C };
      for (const [at, bound] of lines[1].split(', H = ').entries()) {
        const source = bound
          .split(' = ')
          .at(1 - at)
          .replaceAll('−', '-')
          .replace('∞', 'Infinity');
        const value = new Function(...Object.keys(named), 'min', 'max', `return ${source}`);
        expect(value(...Object.values(named), Math.min, Math.max), lines[1]).toSatisfy(
          (found) => found === bounds[at] || Math.abs(found - bounds[at]) < 1e-9,
        );
      }
      for (const move of lines[2]
        .replace(/ \(clipped to .\)/, '')
        .split(/(?:, )?α[ᵢⱼ]: /)
        .slice(1)) {
        const [from, to] = move.split(' → ').flatMap(evaluate);
        expect(Math.abs(Math.abs(to - from) / step.t - 1), lines.join('; ')).toBeLessThan(0.06);
      }
    }
    expect(pairSteps).toBeGreaterThan(5);
  },
);

test.each(['alpha', 'gap', 'kernel'].flatMap((view) => SVM_RUNS.map((run) => [view, ...run])))(
  '%s adds up at each step of %s',
  async (view, _, state) => {
    for await (const { lines } of screensOf({ ...state, view })) {
      if (!lines[0].startsWith('primal ≈ dual')) expect(sumsIn(lines[0]), lines[0]).toHaveLength(1);
      expect(falseSums(lines)).toEqual([]);
    }
  },
);

test.each([
  ['the perceptron', { model: 'perceptron', perceptronRate: 0.37 }],
  ['the perceptron on overlapping classes', { model: 'perceptron', data: preset('overlap'), perceptronRate: 0.1 }],
  ['the perceptron on raw penguins', { model: 'perceptron', data: PENGUINS }],
  ['gradient descent', { ...DESCENT, data: preset('overlap') }],
  ['gradient descent on raw penguins', { ...DESCENT, data: PENGUINS, maxSteps: 2 * MOST_STEPS }],
  ['Newton’s method', { model: 'logistic' }],
  [
    'the perceptron through the origin, from a start',
    { model: 'perceptron', intercept: false, initial: { w: [-1, 0.3], b: 2 } },
  ],
  ['the perceptron on explicit features', { model: 'perceptron', data: preset('rings'), featureMap: { degree: 2 } }],
  [
    'gradient descent with no b, from a start',
    { ...DESCENT, intercept: false, initial: { w: [-1, 0.3], b: 0 }, maxSteps: 20 },
  ],
  ['Newton’s method on explicit features', { model: 'logistic', data: preset('moons'), featureMap: { degree: 3 } }],
])('each update of %s adds up, and shows a change', async (_, state) => {
  for await (const { lines } of screensOf(state)) {
    expect(falseSums(lines)).toEqual([]);
    expect(lines.flatMap(sumsIn), lines.join('; ')).toHaveLength(lines.length);
    const [[working, after]] = sumsIn(lines[0]);
    expect(working.startsWith(after), lines[0]).toBe(false);
  }
});

test.each(combinations({ kernel: KERNELS, intercept: [true, false] }))(
  'the dual perceptron adds up: %j',
  async (settings) => {
    const state = {
      ...settings,
      model: 'perceptron',
      dualForm: true,
      data: preset('moons'),
      perceptronRate: 0.37,
      maxSteps: 12,
    };
    for await (const { frame, lines } of screensOf(state)) {
      expect(falseSums(lines)).toEqual([]);
      if (frame.fit.result.status === 'not-separable') break;
      // Before the first update, f is 0 and has no terms.
      const sums = (frame.fit.step > 1 ? 2 : 1) + Number(settings.intercept);
      expect(lines.flatMap(sumsIn), lines.join('; ')).toHaveLength(sums);
    }
    const { lines } = await (await startScreen())({ ...state, view: 'kernel' });
    expect(lines.flatMap(sumsIn)).toHaveLength(1);
    expect(falseSums(lines)).toEqual([]);
  },
);

const DATA = [...[1, 2, 3, 4, 5, 6].map((seed) => ({ ...parseState({}).data, noise: 0.1, seed })), PENGUINS];
const lastSide = (line) => line.split(' = ').at(-1);

test.each([false, true])('Hulls, Margins and Lift add up, with standardise %s', async (standardise) => {
  const show = await startScreen();
  for (const data of DATA) {
    const state = { data, standardise, model: 'hard-svm' };
    const hulls = (await show({ ...state, view: 'hulls' })).lines;
    const apart = evaluate(`${lastSide(hulls[0])} − ${lastSide(hulls[1])}`);
    expect(roundsTo([Math.hypot(...apart)], lastSide(hulls[2])), hulls.join('; ')).toBe(true);

    const margins = (await show({ ...state, view: 'margins', viewOptions: { margins: { factor: 1.234 } } })).lines;
    expect([...hulls, ...margins].flatMap(sumsIn)).toHaveLength(2);
    expect(falseSums([...hulls, ...margins])).toEqual([]);

    const lift = (await show({ data, standardise, view: 'lift', kernel: 'polynomial', degree: 2, coef0: 0, step: 1 }))
      .lines;
    const terms = evaluate(`${lastSide(lift[1])} · ${lastSide(lift[2])}`);
    const products = lift.find((line) => line.startsWith('φ(x) · φ(z)'));
    const product = products.split(/ = |, /)[1];
    expect(roundsTo([terms[0] + terms[1] + terms[2]], product), lift.join('; ')).toBe(true);
    expect(lastSide(products)).toBe(product);
  }
});

test('the duality figure’s gap is the difference of the two numbers above it', async () => {
  for (const alpha of [0.35, 1.45, 1.55, 1.6, 2.95]) {
    const state = parseState({ viewOptions: { duality: { alpha, bound: 1.55 } } });
    const frame = await frameOf(state, { analysis: { name: 'duality', input: state.viewOptions.duality } });
    const shown = markupOf(duality.controls({ store: { state } }, frame)).match(/<dd.*?<\/dd>/gs);
    const [height, best, gap] = shown.slice(-3).map(textOf);
    expect(roundsTo(evaluate(`${best} − (${height})`), gap), `${best} − ${height} = ${gap}`).toBe(true);
  }
});
