import { shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';
import { expect, test, vi } from 'vitest';
import { canShow } from '../../../../web/lab/views.js';
import { parseState } from '../../../../web/state/schema.js';
import { TEXTBOOK } from '../../../wasm/support.js';
import { COURSE_SETTINGS } from '../../support/truth.js';
import { viewOf } from '../../support/views.js';
import { startScreen } from './screen.js';

const preset = (name, more) => ({ kind: 'preset', name, ...more });
const LINE = { kind: 'table', featureNames: ['x'], x: [[0], [1], [2], [3]], targets: [0, 1.5, 2, 4] };

test('Compare names the kernel and the settings that the chosen model hides', async () => {
  const show = await startScreen();
  const state = {
    view: 'compare',
    model: 'perceptron',
    data: preset('xor'),
    kernel: 'gaussian',
    gamma: 2,
    C: 5,
    l2: 3,
  };
  const { text, spoken } = await show({ ...state, split: { share: 0.3 } });
  expect(text).toContain('Hard margin Gaussian 0 wrong');
  expect(text).toContain('Soft margin Gaussian, C = 5');
  expect(text).toContain('Logistic linear, λ = 3');
  expect(text).toContain('All use the same training points. The Gaussian kernel has γ = 2.');
  expect(spoken).toContain('Hard margin (Gaussian): 0 wrong');
});

test('Compare gives no score to a model that has no answer', async () => {
  const show = await startScreen();
  expect((await show({ view: 'compare', l2: 0 })).text).toContain('λ = 0 no optimum');
  const stopped = await show({ view: 'compare', maxSteps: 2 });
  expect(stopped.text).toContain('C = 1 unfinished');
  expect(stopped.text).toContain('points at step 2');
  const overlap = await show({ view: 'compare', model: 'hard-svm', data: preset('overlap'), selected: 0 });
  expect(overlap.text).not.toContain('hinge:');
});

test.each(['step', 'gap'])('%s shows an earlier run only during a gesture, dimmed', async (view) => {
  const show = await startScreen();
  const stateOf = (seed) => ({ view, data: preset('overlap', { size: 5000, seed }), C: 100 });
  const RUN = /SMO took|at each step/;
  expect((await show({ view })).markup).toMatch(RUN);
  const held = await show(stateOf(1), { live: true });
  const [before, dimmed] = held.markup.split('class="replay stale"');
  expect(before + held.spoken).not.toMatch(RUN);
  expect(dimmed).toMatch(RUN);

  const cancelled = await show(stateOf(2), { halted: true });
  expect(cancelled.markup).not.toMatch(RUN);
  expect(cancelled.text).toContain('The fit was cancelled');
  expect((await show(stateOf(3), { live: true })).markup).not.toMatch(RUN);
});

test.each(['step', 'gap'])('%s replays the run of a point that is held still', async (view) => {
  const show = await startScreen();
  const stateOf = (seed) => ({ view, data: preset('blobs', { size: 2500, seed }) });
  await show(stateOf(1));
  expect((await show(stateOf(2), { live: true })).markup).toContain('class="replay stale"');
  // The replay has a limit in time too, which a busy machine must not meet.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const { markup } = await show(stateOf(2), { live: true, paused: true }).finally(() => clock.mockRestore());
  expect(markup).not.toContain('class="replay stale"');
  expect(markup).toMatch(/SMO took|at each step/);
});

test('Compare names the form, the start, a missing b and the explicit features', async () => {
  const show = await startScreen();
  const state = { view: 'compare', intercept: false, initial: { w: [1, 1], b: 0 }, perceptronRate: 0.5, maxSteps: 50 };
  const { text } = await show({
    ...state,
    featureMap: {
      terms: [
        [2, 0],
        [1, 1],
      ],
    },
  });
  expect(text).toContain('Perceptron linear, b = 0, η = 0.5, given start');
  expect(text).toMatch(/Logistic linear, λ = 1, b = 0 \d/);
  expect(text).toContain('with the terms x₁², x₁x₂. The limit is 50 steps.');
  expect((await show({ ...state, dualForm: true, kernel: 'laplacian' })).text).toContain(
    'Perceptron Laplacian, dual form, b = 0, η = 0.5 ',
  );
});

test('the three points in dual form end at α = (2, 0, 5)', async () => {
  const show = await startScreen();
  const state = {
    model: 'perceptron',
    dualForm: true,
    data: { kind: 'table', ...TEXTBOOK },
  };
  expect((await show({ ...state, view: 'alpha' })).lines[0]).toBe('α = (2, 0, 5)');
  expect((await show({ ...state, step: 3 })).lines[0]).toContain('= 1 · 6 + (−1) · 2 + 0 = 4');
});

test('a free-set step shows each α and error, before and after', async () => {
  const show = await startScreen();
  const { steps } = (await show({ model: 'svr', data: LINE })).frame.fit.result;
  const { text, frame } = await show({ model: 'svr', data: LINE, step: steps });
  expect(frame.fit.lastStep.kind).toBe('free-set');
  // Points 1 and 4 are on the tube's edges, so w = 3.8/3, and w = 1 − 2 + 3α gives α = 34/45.
  expect(text.match(/→ 34\/45\S+ → 0/g)).toHaveLength(2);
});

test('a view says nothing of what is not there', async () => {
  const show = await startScreen();
  const unsolvable = await show({ view: 'kernel', model: 'hard-svm', data: preset('overlap') });
  expect(unsolvable.spoken).not.toContain('at the probe');
  expect((await show({ view: 'alpha', model: 'svr', epsilon: 100, data: LINE })).text).not.toContain('yet');
  const origin = { kind: 'table', x: [[0], [1]], featureNames: ['x'], y: [1, -1] };
  const stuck = await show({ model: 'perceptron', intercept: false, data: origin, step: 1 });
  expect(stuck.text).toContain('The update leaves that as it is');
});

test('the gradient has the weights, and the kernel its units', async () => {
  const show = await startScreen();
  expect((await show({ model: 'logistic', classWeights: [1, 3], step: 0 })).lines[0]).toContain('sᵢyᵢxᵢ');
  expect((await show({ view: 'kernel', standardise: true })).text).toContain('standardised units');
});

const SAMPLED = 50;

test('under the courses’ settings, each view says only what holds', async () => {
  const show = await startScreen();
  for (const settings of shuffler(randomLcg(2))([...COURSE_SETTINGS]).slice(0, SAMPLED)) {
    const { model, dualForm = false, kernel, featureMap, intercept, initial } = settings;
    const isSvm = !['perceptron', 'logistic'].includes(model);
    const hasKernel = isSvm || dualForm;
    const isStraight = !featureMap && (!hasKernel || kernel === 'linear');
    const hasStart = Boolean(initial) && !hasKernel;
    const offered = ['step', 'alpha', 'kkt', 'gap', 'kernel', 'lift', 'margins', 'hulls'].filter((view) =>
      canShow(viewOf({ view }), parseState(settings)),
    );
    const about = JSON.stringify(settings);
    expect(
      ['alpha', 'kkt', 'hulls', 'margins'].map((view) => offered.includes(view)),
      about,
    ).toEqual([hasKernel, isSvm, ...Array(2).fill(isStraight && model !== 'svdd')]);
    for (const step of [0, 2, null]) {
      for (const view of offered.filter((id) => id !== 'margins')) {
        const { frame, markup, text, spoken, lines } = await show({ ...settings, view, step });
        const faults = {
          'a missing value': /NaN|undefined|null|\(\)/.test(markup + spoken),
          'a b that is not there': !isSvm && !intercept && lines.some((line) => /b [+←]|, b\)/.test(line)),
          'a start at 0': hasStart && /0 everywhere|errors are equal|≤ R²/.test(text),
          'a bound from another space': hasKernel && kernel !== 'linear' && text.includes('R²/m²'),
          'a straight line':
            view === 'step' && !isStraight && (/the line\b|old w/.test(text) || frame.analysis.value.oldLine),
          'a support vector of no SVM': !isSvm && text.includes('support vector'),
        };
        expect(
          Object.keys(faults).filter((fault) => faults[fault]),
          `${view} at ${step}: ${about}`,
        ).toEqual([]);
      }
    }
  }
}, 60_000);
