import { InputError } from '../../../wasm/input-error.js';
import { trainingKey } from '../../state/models.js';

/** @import { State } from '../../state/schema.js' */
/** @import { Lab } from '../../types.js' */
/** @import { Scores } from './search.js' */

/** Equal for two states with the same data when their searches would give the same scores. @param {State} state */
const keyOf = (state) => trainingKey({ ...state, C: 1, gamma: 1 });

/** @type {WeakMap<Lab, Tuning>} */
const tunings = new WeakMap();

/** One search. Its scores last while only C and γ change. */
class Tuning {
  /** @type {Scores | null} */
  scores = null;
  /** @type {'running' | 'cancelled' | 'done' | 'failed'} */
  status = 'running';
  problem = '';
  #stopper = new AbortController();

  /** @param {Lab} lab */
  constructor(lab) {
    this.lab = lab;
    this.data = lab.state.data;
    this.key = keyOf(lab.state);
  }

  async run() {
    const { signal } = this.#stopper;
    /** @param {unknown} scores */
    const show = (scores) => {
      this.scores = /** @type {Scores} */ (scores);
      this.lab.refresh();
    };
    try {
      show(await this.lab.runJob('searchGrid', null, { signal, onPartial: show }));
      this.status = 'done';
    } catch (error) {
      this.status = error instanceof DOMException ? 'cancelled' : 'failed';
      this.problem = error instanceof InputError ? error.message : 'The search stopped. Try it on fewer points.';
    }
    this.lab.refresh();
  }

  cancel() {
    this.#stopper.abort();
  }
}

/** @param {Lab} lab */
export const tuningOf = (lab) => tunings.get(lab);

/** @param {Lab} lab */
export function startTuning(lab) {
  const tuning = new Tuning(lab);
  tunings.get(lab)?.cancel();
  tunings.set(lab, tuning);
  tuning.run();
  lab.refresh();
}

/**
 * Drops a search as soon as its problem is no longer the one on show.
 * @param {Lab} lab
 */
export function dropStaleTuning(lab) {
  const check = () => {
    const tuning = tunings.get(lab);
    if (!tuning || (tuning.data === lab.state.data && tuning.key === keyOf(lab.state))) return;
    tuning.cancel();
    tunings.delete(lab);
  };
  check();
  lab.host.addEventListener('statechange', check);
  return () => lab.host.removeEventListener('statechange', check);
}

/**
 * The most accurate cell so far, or −1. Of equals it is the smoothest model: the least C, and then the least γ.
 * @param {Scores} scores
 */
export function bestCell({ Cs, accuracies }) {
  const cells = [...accuracies.keys()].filter((cell) => !Number.isNaN(accuracies[cell]));
  return cells.sort((a, b) => accuracies[b] - accuracies[a] || (a % Cs.length) - (b % Cs.length) || a - b)[0] ?? -1;
}
