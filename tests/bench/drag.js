import { cross, extent, range } from 'd3-array';
import { loadCore } from '../../wasm/core.js';
import { trainLibsvmJs } from './libsvm-js.js';
import { alternate, timed } from './measure.js';
import { finish } from './ours.js';
import { caption, planarProblem, specOf } from './problems.js';
import { speedUp, table, time } from './report.js';

const FIELD_SIZE = 256;

const spread = (from, to) => range(FIELD_SIZE).map((i) => from + ((to - from) * i) / (FIELD_SIZE - 1));

export default async function dragFrame({ problems, seconds, withJs }) {
  const core = await loadCore();
  const problem = planarProblem(problems);
  const [[left, right], [bottom, top]] = [0, 1].map((j) => extent(problem.x, (row) => row[j]));
  const grid = { left, right, bottom, top, columns: FIELD_SIZE, rows: FIELD_SIZE };
  const samples = cross(spread(left, right), spread(top, bottom));

  let training = core.startTraining(specOf(problem));
  finish(training);
  // A support vector circles through both classes, a few pixels a frame, so the solution keeps changing.
  const [dragged] = training.result().decisionFunction.supportRows;
  const problemAt = (frame) => {
    const along = (low, high, wave) => (low + high) / 2 + ((high - low) / 5) * wave(frame / 25);
    return { ...problem, x: problem.x.with(dragged, [along(left, right, Math.cos), along(bottom, top, Math.sin)]) };
  };
  const refit = (frame) => {
    const spec = specOf(problemAt(frame));
    return timed(() => {
      training = core.startTraining(spec, training);
      finish(training);
      core.field(training.result(), grid);
    });
  };
  const { ours, js } = await alternate(
    { ours: refit, js: withJs && ((frame) => trainLibsvmJs(problemAt(frame), samples)) },
    seconds,
  );
  training.close();

  const print = table(
    `One drag frame: a refit and a ${FIELD_SIZE} × ${FIELD_SIZE} field`,
    ['Problem', 'Ours', 'libsvm-js', 'Speed-up'],
    52,
  );
  print([caption(problem), time(ours.milliseconds), ...(js ? [time(js.milliseconds), speedUp(ours, js)] : [])]);
}
