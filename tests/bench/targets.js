// Fits beside their peers on many shapes of data, and whether each target is met.

import { min } from 'd3-array';
import { fit } from '../../wasm/index.js';
import { alternate, geometricMean, timed } from './measure.js';
import { withNativeLibsvm } from './native-libsvm.js';
import { shape, waves } from './problems.js';
import { table, time, times, verdict } from './report.js';
import { withScikitLearn } from './scikit-learn.js';

const gaussian = (gamma) => ({ type: 'gaussian', gamma });

/** A case makes its data, and hands `compare` a caption, our spec, and the peer's side. */
const beside =
  (makeData, spec, peer, note = '') =>
  async (scikitLearn, compare) => {
    const { x, y } = await makeData(scikitLearn);
    return compare(shape(x) + note, { ...spec, x, y }, () => scikitLearn.fit(...peer));
  };

const besideScikitLearn = (rows, features, ...rest) => beside(({ make }) => make(rows, features), ...rest);
/** The data set is given as `[name, …its arguments]`. */
const onDataSet = (dataSet, ...rest) => beside(({ load }) => load(...dataSet), ...rest);

const liblinear = (C = 1) => ['LinearSVC', { loss: 'hinge', tol: 1e-3, C }];
const lbfgs = (C = 1) => ['LogisticRegression', { tol: 1e-6, max_iter: 10_000, C }];
/** JSON has no infinity, and a C this large leaves no penalty. */
const NO_PENALTY = 1e300;

const linear = (rows, features) => besideScikitLearn(rows, features, { model: 'soft-svm' }, liblinear());
const logistic = (rows, features) => besideScikitLearn(rows, features, { model: 'logistic' }, lbfgs());
const linearOnWords = (rows, features, C) =>
  onDataSet(['words', rows, features], { model: 'soft-svm', C }, liblinear(C), `, linear, C = ${C}`);

/** Ten passes of the same updates on both sides, in turn and then shuffled. */
const tenPasses = (spec, estimator, parameters = {}) =>
  ['cyclic', 'shuffled'].map((order) => {
    const theirs = { ...parameters, max_iter: 10, tol: null, shuffle: order === 'shuffled' };
    return besideScikitLearn(20_000, 20, { ...spec, passes: 10, order }, [estimator, theirs], `, ${order}`);
  });

function kernel(rows, features, gamma = 1 / features, C = 1) {
  const note = features === 2 ? `, γ = ${gamma}, C = ${C}` : '';
  return besideScikitLearn(
    rows,
    features,
    { model: 'soft-svm', kernel: gaussian(gamma), C },
    ['SVC', { gamma, C }],
    note,
  );
}

async function tenClasses(scikitLearn, compare) {
  const { x, y } = await scikitLearn.make(2000, 64, 10);
  const spec = { model: 'soft-svm', x, y, kernel: gaussian(1 / 64) };
  return withNativeLibsvm(spec, (libsvm) => compare(shape(x), spec, () => libsvm.train({ gamma: 1 / 64, C: 1 })));
}

function regression(_, compare) {
  const spec = { model: 'svr', ...waves(5000, 2), kernel: gaussian(1) };
  return withNativeLibsvm(spec, (libsvm) => compare(shape(spec.x), spec, () => libsvm.regress({ gamma: 1, C: 1 })));
}

/** `mean` is the target for the geometric mean of the speed-ups, and `least` for each of them. */
const GROUPS = [
  {
    work: 'Linear soft margin',
    peer: 'LIBLINEAR',
    mean: 2,
    least: 0.8,
    cases: [linear(20_000, 20), linear(5000, 200), linear(1800, 800)],
  },
  { work: 'Linear soft margin in the plane', peer: 'LIBLINEAR', least: 1.5, cases: [linear(25_000, 2)] },
  {
    work: 'Word counts',
    peer: 'LIBLINEAR or L-BFGS',
    mean: 1,
    least: 0.8,
    cases: [
      linearOnWords(4000, 1899, 0.1),
      linearOnWords(1200, 1900, 1),
      onDataSet(['words', 4000, 1899], { model: 'logistic' }, lbfgs(), ', logistic'),
    ],
  },
  {
    work: 'Logistic',
    peer: 'L-BFGS',
    mean: 1,
    least: 0.8,
    cases: [logistic(40_000, 25), logistic(4000, 150), logistic(1800, 800)],
  },
  {
    work: 'Softmax on digits, no penalty',
    peer: 'L-BFGS',
    least: 0.5,
    cases: [onDataSet(['digits'], { model: 'logistic', l2: 0 }, lbfgs(NO_PENALTY))],
  },
  {
    work: 'Few rows, many features',
    peer: 'LIBLINEAR or L-BFGS',
    least: 0.5,
    cases: [linearOnWords(800, 1900, 1), besideScikitLearn(500, 1500, { model: 'logistic' }, lbfgs(), ', logistic')],
  },
  {
    work: 'Gaussian',
    peer: 'SVC',
    mean: 4,
    least: 2.5,
    cases: [kernel(10_000, 25), kernel(4000, 150), kernel(1800, 800), kernel(5000, 2, 300, 10)],
  },
  { work: 'Gaussian, with more free α than the cache holds', peer: 'SVC', least: 2, cases: [kernel(9000, 200)] },
  {
    work: 'Gaussian in the plane',
    peer: 'SVC',
    least: 10,
    cases: [20_000, 50_000].map((rows) => kernel(rows, 2, 1, 10)),
  },
  {
    work: 'Stochastic descent, ten passes',
    peer: 'SGDClassifier',
    least: 1,
    cases: tenPasses({ model: 'logistic', method: 'stochastic', learningRate: 0.01 }, 'SGDClassifier', {
      loss: 'log_loss',
      alpha: 1 / 20_000,
      learning_rate: 'constant',
      eta0: 0.01,
    }),
  },
  {
    work: 'Perceptron, ten passes',
    peer: 'Perceptron',
    least: 1,
    cases: tenPasses({ model: 'perceptron' }, 'Perceptron'),
  },
  { work: 'Ten classes', peer: 'LIBSVM', least: 2, cases: [tenClasses] },
  { work: 'Regression', peer: 'LIBSVM', least: 2, cases: [regression] },
];

export default async function targets({ seconds }) {
  const print = table('Beside the peers', ['Work', 'Margin Lab', 'Status', 'Peer', 'Its time', 'Speed-up'], 60);
  const summaries = [];
  await withScikitLearn(async (scikitLearn) => {
    for (const { work, peer, mean, least, cases } of GROUPS) {
      const ratios = [];
      const compare = async (caption, spec, theirs) => {
        const sides = await alternate({ ours: () => timed(() => fit(spec)), theirs }, seconds);
        const [ourTime, theirTime] = [sides.ours.milliseconds, sides.theirs.milliseconds];
        // A fit without its certificate, or short of its passes, meets no target.
        const isDone = ['converged', 'no-finite-optimum'].includes(sides.ours.status) || sides.ours.limit === 'passes';
        ratios.push(isDone ? theirTime / ourTime : 0);
        print([
          `${work}, ${caption}`,
          time(ourTime),
          sides.ours.status,
          peer,
          time(theirTime),
          times(theirTime / ourTime),
        ]);
      };
      for (const each of cases) await each(scikitLearn, compare);
      const [foundMean, foundLeast] = [geometricMean(ratios), min(ratios)];
      summaries.push([
        `${work}, over ${peer}`,
        mean ? `mean ${times(mean)}, least ${times(least)}` : times(least),
        mean ? `mean ${times(foundMean)}, least ${times(foundLeast)}` : times(foundLeast),
        verdict(foundMean >= (mean ?? 0) && foundLeast >= least),
      ]);
    }
  });
  summaries.forEach(table('Targets (means are geometric)', ['Work', 'Target', 'Measured', 'Met'], 40));
}
