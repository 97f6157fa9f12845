import { reduce, trainsAlike } from './reducer.js';

/** @import { Action } from './reducer.js' */
/** @import { State } from './schema.js' */

const UNDO_DEPTH = 200;

/**
 * Undo brings back the problem, and leaves alone how it is shown.
 * @type {(state: State) => Partial<State>}
 */
const presentationOf = ({ view, viewOptions, speed, hidden, views, locked, theme, lesson }) => ({
  ...{ view, viewOptions, speed },
  ...{ hidden, views, locked, theme, lesson },
});

/** The state and its history. A gesture is a run of live actions, which one undo takes back. */
export class Store {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  #gestureIsRecorded = false;
  #onChange;
  /** Whether a gesture is under way. */
  live = false;

  /**
   * @param {State} state
   * @param {() => void} onChange
   */
  constructor(state, onChange) {
    this.state = state;
    this.#onChange = onChange;
  }

  get canUndo() {
    return this.#canRestore(this.#past.at(-1));
  }

  get canRedo() {
    return this.#canRestore(this.#future.at(-1));
  }

  /** @param {Action} action */
  dispatch(action, { live = false } = {}) {
    const next = reduce(this.state, action);
    const isEdit = !trainsAlike(this.state, next) || action.type === 'pair';
    if (isEdit && !(live && this.#gestureIsRecorded)) {
      this.#past = [...this.#past.slice(1 - UNDO_DEPTH), this.state];
      this.#future = [];
    }
    this.#gestureIsRecorded = live && (isEdit || this.#gestureIsRecorded);
    this.#become(next, live);
  }

  /** Ends the gesture. */
  settle() {
    if (this.live) this.#become(this.state, false);
  }

  /**
   * Starts afresh, with no history.
   * @param {State} state
   */
  reset(state) {
    this.#past = [];
    this.#future = [];
    this.#become(state, false);
  }

  undo() {
    if (this.canUndo) this.#travel(this.#past, this.#future);
  }

  redo() {
    if (this.canRedo) this.#travel(this.#future, this.#past);
  }

  /** @param {State | undefined} state */
  #canRestore(state) {
    return state !== undefined && (!this.state.locked || state.data === this.state.data);
  }

  /** @type {(from: State[], to: State[]) => void} */
  #travel(from, to) {
    to.push(this.state);
    this.#become({ ...this.state, ...from.pop(), ...presentationOf(this.state) }, false);
  }

  /** @type {(state: State, live: boolean) => void} */
  #become(state, live) {
    this.state = state;
    this.live = live;
    this.#gestureIsRecorded &&= live;
    this.#onChange();
  }
}
