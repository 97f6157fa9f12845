import { trainingKey } from '../state/training.js';

/** @import { Client } from '../engine/client.js' */
/** @import { Request } from '../engine/types.js' */
/** @import { Table } from '../state/data/table.js' */
/** @import { Store } from '../state/store.js' */
/** @typedef {Pick<Request, 'area' | 'viewport' | 'live' | 'paused' | 'analysis' | 'language'>} Display How the fit is to be shown. */

/** How long an idle element may go on fitting, so that a figure out of sight has a result and can be printed. */
const IDLE_FIT_MS = 2000;

/** Asks the engine for what an element's state calls for, and only when that has changed. */
export class Requests {
  #client;
  #onIdleTimeUp;
  /** @type {{ table: Table, run: string, step: number | null, display: string } | null} */
  #sent = null;
  #idleTimer = 0;
  /** Whether an idle element has used its time, so that its fit waits until it wakes. */
  isDeferred = false;
  /** Set by Cancel: the engine stops where it stands. Another problem or another step lifts it. */
  isHalted = false;

  /**
   * @param {Client} client
   * @param {() => void} onIdleTimeUp
   */
  constructor(client, onIdleTimeUp) {
    this.#client = client;
    this.#onIdleTimeUp = onIdleTimeUp;
  }

  /**
   * @param {Pick<Store, 'state' | 'table'>} store
   * @param {Display} display
   * @param {boolean} isIdle
   * @returns {boolean} Whether a new frame is on its way.
   */
  send({ state, table }, display, isIdle) {
    const { data, aside, ...settings } = state;
    const run = JSON.stringify([trainingKey(settings), settings.pairs]);
    const isSameProblem = this.#sent?.table === table && this.#sent.run === run;
    const isSameRun = isSameProblem && this.#sent?.step === state.step;
    if (!isSameRun && !(isSameProblem && state.cancelled)) this.isHalted = false;
    if (!isSameRun || !isIdle) this.stopIdling();
    if (isIdle) this.#idleTimer ||= window.setTimeout(() => this.#endIdleTime(), IDLE_FIT_MS);
    const request = { ...display, halted: this.isHalted || this.isDeferred };
    const selected = (display.analysis || table.classNames.length > 2) && settings.selected;
    const displayKey = JSON.stringify([request, settings.axes, settings.range, settings.cancelled, selected]);
    if (isSameRun && this.#sent?.display === displayKey) return false;
    this.#sent = { table, run, step: state.step, display: displayKey };
    this.#client.show({ ...request, settings }, table);
    return true;
  }

  stopIdling() {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = 0;
    this.isDeferred = false;
  }

  #endIdleTime() {
    this.#idleTimer = 0;
    if (!this.#client.isSettled) this.#onIdleTimeUp();
  }
}
