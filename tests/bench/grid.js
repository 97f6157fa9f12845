import { cross, max, range, sum } from 'd3-array';
import { loadCore } from '../../wasm/core.js';
import { alternate, timed } from './measure.js';
import { withNativeLibsvm } from './native-libsvm.js';
import { finish } from './ours.js';
import { planarProblem, specOf } from './problems.js';
import { speedUp, table, time } from './report.js';

const GRID = { Cs: range(7).map((i) => 4 ** (i - 2)), gammas: range(7).map((i) => 2 ** (i - 3)), folds: 5 };

export default async function gridSearch({ problems, seconds }) {
  const core = await loadCore();
  const problem = planarProblem(problems);
  const searchOurs = () =>
    timed(() => {
      const search = core.startGridSearch(specOf(problem), GRID);
      finish(search);
      const outcome = { best: max(search.accuracies()), unfinished: sum(search.unfinishedFolds()) };
      search.close();
      return outcome;
    });
  const searchNative = async (libsvm) => {
    const cells = [];
    for (const [gamma, C] of cross(GRID.gammas, GRID.Cs)) cells.push(await libsvm.validate(gamma, C, GRID.folds));
    return { milliseconds: sum(cells, (cell) => cell.milliseconds), best: max(cells, (cell) => cell.accuracy) };
  };
  const { ours, native } = await withNativeLibsvm(problem, (libsvm) =>
    alternate({ ours: searchOurs, native: () => searchNative(libsvm) }, 3 * seconds),
  );

  const span = (values) => `${values.length} values from ${values[0]} to ${values.at(-1)}`;
  const print = table(`Cross-validation: ${GRID.folds} folds; C, ${span(GRID.Cs)}; γ, ${span(GRID.gammas)}`, [
    'Problem',
    'Ours',
    'Best accuracy',
    'Unfinished folds',
    'LIBSVM',
    'Best accuracy',
    'Speed-up',
  ]);
  const figures = (side) => [time(side.milliseconds), `${(100 * side.best).toFixed(1)}%`];
  print([
    `${problem.name}, ${problem.x.length} rows`,
    ...figures(ours),
    ours.unfinished,
    ...figures(native),
    speedUp(ours, native),
  ]);
}
