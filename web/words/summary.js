// One plain sentence on what happened, and the reservations that go with it.

import { MODEL, soleClassOf } from '../state/models.js';
import { failureWords } from './failures.js';
import { counted, number } from './numbers.js';

/** @import { State } from '../state/schema.js' */
/** @import { FittedFrame, Frame } from '../types.js' */

/**
 * @typedef {object} Summary
 * @property {'done' | 'running' | 'caution'} tone
 * @property {string} text
 * @property {string[]} [notes]
 * @property {{ label: string, changes: Partial<State> }} [mend] A change that the learner can take with one press.
 */
/** @typedef {(frame: FittedFrame) => Omit<Summary, 'tone'>} Wording */

/** @type {(amount: number) => string} */
const pointsAre = (amount) =>
  amount === 0 ? 'no point is' : `${counted(amount, 'point')} ${amount === 1 ? 'is' : 'are'}`;

/** @type {Wording} */
function converged({ fit, settings, table }) {
  const { result, diagnostics } = fit;
  const { wrongCount, freeCount, boundCount, slacks } = diagnostics;
  const { field } = MODEL[result.model];
  const vectors = counted(freeCount + boundCount, 'support vector');
  if (field === 'ball') {
    const shape = settings.kernel === 'linear' ? 'ball' : 'ball in the kernel’s feature space';
    if (wrongCount === 0) return { text: `The smallest ${shape} that holds every point rests on ${vectors}.` };
    return { text: `The best ${shape} leaves ${counted(wrongCount, 'point')} outside, to stay small.` };
  }
  if (diagnostics.norm === 0) {
    const sole = soleClassOf(fit);
    const outcome = sole ? `is called ${table.classNames[sole > 0 ? 1 : 0]}` : 'scores 0';
    return { text: `No boundary lowers the cost here, so the best w is 0 and every point ${outcome}.` };
  }
  if (field === 'sign')
    return { text: `After ${counted(result.steps, 'update')} no mistake is left, so the perceptron stops.` };
  if (field === 'probability') {
    return { text: `The loss is as low as it can go, and ${pointsAre(wrongCount)} on the wrong side.` };
  }
  const short = slacks.reduce((total, slack) => total + (slack > 0 ? 1 : 0), 0);
  if (short > 0) {
    const wrong = `${pointsAre(wrongCount)} on the wrong side`;
    return { text: `Giving ${counted(short, 'point')} some slack buys a wider margin, and ${wrong}.` };
  }
  return { text: `The widest margin between the classes rests on ${vectors}, and no point is inside it.` };
}

/** @type {Wording} */
function notSeparable({ fit: { result }, settings, table }) {
  const flat = table.featureNames.length === 2 ? 'line' : 'flat boundary';
  if (!MODEL[result.model].dual) {
    return {
      text: `No ${flat} separates these classes, so the perceptron would never stop. This is the best it found.`,
    };
  }
  const texts = {
    linear: `The classes’ hulls overlap, so no ${flat} separates them. The hard margin needs a kernel, or else slack.`,
    polynomial: `No boundary from this polynomial kernel of degree ${settings.degree} separates the classes, so the hard margin has no solution.`,
    gaussian:
      'At this width the classes cannot be told apart within double precision. A narrower Gaussian can separate ' +
      'them, unless both have a point in the same place.',
  };
  return { text: texts[settings.kernel], mend: { label: 'Try the soft margin', changes: { model: 'soft-svm' } } };
}

/** @type {Wording} */
function atLimit({ fit: { result, diagnostics }, settings }) {
  const { dual, field } = MODEL[result.model];
  const steps = counted(result.steps, 'step');
  const standardise = settings.standardise ? undefined : { label: 'Standardise', changes: { standardise: true } };
  if (result.limit === 'divergence') {
    const changes = field === 'sign' ? { perceptronRate: 1 } : { descentRate: null };
    const text = `The learning rate is too large: the weights grew without bound within ${steps}.`;
    return { text, mend: { label: 'Use a safe rate', changes } };
  }
  const gap = dual ? `, with a relative duality gap of ${number(diagnostics.gap, 2)}` : '';
  if (result.limit === 'precision') {
    return { text: `Rounding error stopped the solver short of a proven optimum${gap}.`, mend: standardise };
  }
  if (field === 'sign') {
    return { text: `The perceptron was stopped after ${steps}, with mistakes still left.`, mend: standardise };
  }
  const text = `The solver was stopped after ${steps}${gap}, so this is not the optimum.`;
  if (settings.maxSteps !== null) return { text };
  if (dual && !settings.freeSetSteps)
    return { text, mend: { label: 'Use free-set steps', changes: { freeSetSteps: true } } };
  if (dual || settings.method === 'newton') return { text, mend: standardise };
  return { text, mend: { label: 'Use Newton’s method', changes: { method: 'newton' } } };
}

/** @type {Wording} */
const noOptimum = () => ({
  text: 'A boundary can leave no point on its wrong side, so a longer w always lowers the loss: there is no best fit.',
  mend: { label: 'Add an L2 penalty', changes: { l2: 1 } },
});

/** @type {Wording} */
function running({ fit: { result, diagnostics }, progress }) {
  const { dual, field } = MODEL[result.model];
  if (progress) return { text: 'The solver is still working. This is where it has got to.' };
  if (result.steps === 0) {
    if (field === 'ball') return { text: 'The run starts from a first guess whose α add up to 1.' };
    return { text: `The run starts with ${dual ? 'every α' : 'w and b'} at 0, so there is no boundary yet.` };
  }
  const after = `After ${counted(result.steps, 'step')}`;
  if (dual) return { text: `${after} the dual has risen to ${number(result.dual ?? 0)}, and the run goes on.` };
  if (field === 'sign') return { text: `${after}, ${pointsAre(diagnostics.wrongCount)} on the wrong side.` };
  return { text: `${after} the loss is ${number(result.primal)}, and the run goes on.` };
}

/** @param {FittedFrame} frame */
function notesOf({ fit: { result, diagnostics }, field, contours, table }) {
  const isBall = MODEL[result.model].field === 'ball';
  const notes = [];
  if (contours.length > 0 && contours.every(({ level, lines }) => level !== 0 || lines.length === 0)) {
    if (isBall && diagnostics.norm === 0) notes.push('The ball has shrunk to a point.');
    else if (table.featureNames.length > 2) notes.push('The boundary does not cross this slice.');
    else notes.push('No boundary shows: it lies outside the view, or is too small to draw.');
  }
  if (!field && diagnostics.norm === 0 && result.steps > 0 && ['running', 'step-limit'].includes(result.status)) {
    notes.push('Here w is 0, so there is no boundary.');
  }
  if (result.status === 'converged' && result.alpha && !diagnostics.offsetIsUnique) {
    notes.push(`No α is free, so ${isBall ? 'the radius' : 'b'} need not be unique: this is the middle of its range.`);
  }
  return notes;
}

const WORDINGS = {
  converged,
  running,
  'not-separable': notSeparable,
  'step-limit': atLimit,
  'no-finite-optimum': noOptimum,
};

/**
 * @param {Frame} frame
 * @returns {Summary}
 */
export function summarise(frame, { halted = false } = {}) {
  const { fit, failure } = frame;
  if (!fit) return { tone: 'caution', ...(failure ? failureWords(failure, frame) : { text: '' }) };
  const { status, steps } = fit.result;
  if (halted && status === 'running') {
    return { tone: 'caution', text: `Cancelled after ${counted(steps, 'step')}, so this is not the optimum.` };
  }
  const tone = status === 'converged' ? 'done' : status === 'running' ? 'running' : 'caution';
  return { tone, ...WORDINGS[status]({ ...frame, fit }), notes: notesOf({ ...frame, fit }) };
}
