// What each model is, so that nothing else has to branch on its name.

/** @import { KernelSpec, ModelName, Result, Spec } from '../../wasm/types.js' */
/** @import { Settings } from './schema.js' */

/**
 * @typedef {object} Model
 * @property {string} title
 * @property {boolean} dual Whether SMO solves it, so that it has a kernel and an α for each row.
 * @property {boolean} labelled
 * @property {boolean} [slack] Whether points may fall short of the margin, at a cost of C.
 * @property {'sign' | 'probability' | 'margin' | 'ball'} field What the values of f mean.
 * @property {(settings: Settings, cells: number) => Partial<Spec>} options Only those that apply.
 */

/** @type {(settings: Settings) => KernelSpec} */
function kernelOf({ kernel: type, gamma, degree, coef0 }) {
  if (type === 'linear') return { type };
  return type === 'gaussian' ? { type, gamma } : { type, gamma, degree, coef0 };
}

/** @param {Settings} settings */
const dualOptions = (settings) => ({
  kernel: kernelOf(settings),
  pairRule: settings.pairRule,
  freeSetSteps: settings.freeSetSteps,
});

/**
 * A first-order method passes over every cell at each step, and may never end. This many steps keep a drag live.
 * @param {number} cells
 */
const liveStepLimit = (cells) => (cells <= 500 ? 5000 : cells <= 5000 ? 1000 : 300);

/** @type {Record<ModelName, Model>} */
export const MODEL = {
  perceptron: {
    title: 'Perceptron',
    dual: false,
    labelled: true,
    field: 'sign',
    options: ({ perceptronRate, order }, cells) => ({
      learningRate: perceptronRate,
      order,
      maxSteps: liveStepLimit(cells),
    }),
  },
  logistic: {
    title: 'Logistic',
    dual: false,
    labelled: true,
    field: 'probability',
    options: ({ l2, method, descentRate }, cells) =>
      method === 'newton'
        ? { l2, method }
        : { l2, method, maxSteps: liveStepLimit(cells), ...(descentRate !== null && { learningRate: descentRate }) },
  },
  'hard-svm': { title: 'Hard margin', dual: true, labelled: true, field: 'margin', options: dualOptions },
  'soft-svm': {
    title: 'Soft margin',
    slack: true,
    dual: true,
    labelled: true,
    field: 'margin',
    options: (settings) => ({ ...dualOptions(settings), C: settings.C }),
  },
  svdd: {
    title: 'One-class',
    slack: true,
    dual: true,
    labelled: false,
    field: 'ball',
    options: (settings) => ({ ...dualOptions(settings), C: settings.oneClassC }),
  },
};

export const MODELS = /** @type {ModelName[]} */ (Object.keys(MODEL));

/**
 * All of a `Spec` but its rows.
 * @param {Settings} settings
 * @param {number} cells Training rows × features.
 * @returns {Omit<Spec, 'x' | 'y'>}
 */
export function optionsOf(settings, cells) {
  const { model, standardise, seed, maxSteps } = settings;
  return { ...MODEL[model].options(settings, cells), model, standardise, seed, ...(maxSteps !== null && { maxSteps }) };
}

/**
 * Equal for two settings exactly when they train alike on the same data.
 * @param {Settings} settings
 */
export const trainingKey = (settings) => JSON.stringify([optionsOf(settings, 0), settings.split]);

/**
 * A hard margin on classes that overlap has no model. The perceptron still has its best line.
 * @param {Pick<Result, 'model' | 'status'>} result
 */
export const hasNoSolution = ({ model, status }) => MODEL[model].dual && status === 'not-separable';

/**
 * The class that a finished fit with w = 0 gives to every point. Null for any other fit, and where b is 0 too.
 * @param {Pick<import('../engine/types.js').Fit, 'result' | 'diagnostics'>} fit
 */
export function soleClassOf({ result: { model, status, decisionFunction }, diagnostics }) {
  const isConstant = MODEL[model].labelled && status === 'converged' && diagnostics.norm === 0;
  return isConstant && Math.abs(decisionFunction.offset) > 1e-6 ? Math.sign(decisionFunction.offset) : null;
}
