// Every view on awkward data, at the first steps and at the end.

import { expect, test } from 'vitest';
import { canShow } from '../../../../web/lab/views.js';
import { tableOf } from '../../../../web/state/data/table.js';
import { parseState } from '../../../../web/state/schema.js';
import { AWKWARD, AWKWARD_REGRESSIONS, figuresOf, LARGE_FIGURES, REGRESSION_VIEWS } from '../../support/awkward.js';
import { startEngine } from '../../support/engine.js';
import { analysisOf, stillLab, viewOf } from '../../support/views.js';
import { markupOf, textOf } from './screen.js';

const RAW_VALUE = /NaN|undefined|Infinity|\$|\[object/;

async function faultOf(engine, state) {
  const view = viewOf(state);
  if (!canShow(view, state)) return 'is not on offer';
  const frame = await engine.show(state, { analysis: analysisOf(state) });
  if (frame.analysis?.failure) return frame.analysis.failure.message;
  // The panel says so in place of the view, and the browser's sweep reads that.
  if (frame.failure) return undefined;
  const lab = stillLab(state);
  lab.store.table = tableOf(state.data);
  const markup = markupOf(view.render(lab, frame));
  if (textOf(markup).length < 20) return 'is empty';
  const words = `${markup} ${view.describe(lab, frame)}`;
  const at = words.search(RAW_VALUE);
  return at < 0 ? undefined : words.slice(Math.max(at - 40, 0), at + 30);
}

async function faultsOf(figures) {
  const engine = await startEngine();
  const faults = [];
  for (const { state, views } of figures) {
    for (const view of views) {
      const fault = await faultOf(engine, parseState({ ...state, view }));
      if (fault) faults.push(`${state.model} at step ${state.step}, ${view}: ${fault}`);
    }
  }
  return faults;
}

const atEachStep = (figures) =>
  figures.flatMap(({ state, views }) => [0, 1, null].map((step) => ({ state: { ...state, step }, views })));

test.each(Object.entries(AWKWARD))('every view copes with %s', async (_, state) => {
  expect(await faultsOf(atEachStep(figuresOf(state)))).toEqual([]);
});

test('every view copes with awkward regressions', async () => {
  const figures = AWKWARD_REGRESSIONS.map((state) => ({ state: { ...state, model: 'svr' }, views: REGRESSION_VIEWS }));
  expect(await faultsOf(atEachStep(figures))).toEqual([]);
});

test('every view copes with 5,000 points', async () => {
  expect(await faultsOf(LARGE_FIGURES)).toEqual([]);
});
