// The one engine that all elements on a page share, and its recovery. The site runs this file before the page's other
// modules, and apart from them, so it must share no state with them.

import { markOnce } from '../base/performance-marks.js';

/** @import { Translations } from '../../wasm/base/translations.js' */
/** @import { WorkKey } from './scheduler.js' */
/** @import { FromEngine, SessionMessage, ToEngine, TranslationsMessage } from './types.js' */

/**
 * @typedef {object} Peer
 * @property {boolean} isWaiting Whether the engine owes it a message.
 * @property {() => void} onReady The engine is new, and knows nothing of this peer.
 * @property {(message: SessionMessage) => void} onMessage
 * @property {(job?: number) => void} onOutOfMemory In that job, or else in its request. It must not be sent again.
 * @property {(error: ConnectionError) => void} onError
 */
/**
 * @typedef {object} Engine
 * @property {() => string} script The text of a worker that runs it.
 * @property {(port: MessagePort) => void} serve Runs it on this thread.
 */
/** @typedef {'no-wasm' | 'faulty-arithmetic' | 'out-of-memory' | 'crashed'} ConnectionError */
/** @typedef {FromEngine | { type: 'faulty-arithmetic' } | { type: 'out-of-memory', key: WorkKey }} Report */

const HANDSHAKE_MS = 8000;
/** A worker that runs out of memory may vanish with no event. Silence is then the only sign. */
const SILENT_SECONDS = 8;
const MOST_RESTARTS = 3;
/** Each holds a copy of the data and kernel columns of its own. */
const MOST_EXTRA_WORKERS = 7;

export class Connection {
  #engine;
  /** @type {Map<number, Peer>} */
  #peers = new Map();
  #nextId = 0;
  /** @type {{ port: Worker | MessagePort, stop(): void } | null} */
  #link = null;
  /** @type {readonly Translations[] | null} */
  #translations = null;
  #useWorker = true;
  #isExtra;
  /** @type {Connection[]} */
  #extras = [];
  #restarts = 0;
  #silentSeconds = 0;
  isReady = false;

  /**
   * @param {Engine} engine
   * @param {{ isExtra?: boolean }} [role] An extra engine is of use only in a worker, and gives up if it can have none.
   */
  constructor(engine, { isExtra = false } = {}) {
    this.#engine = engine;
    this.#isExtra = isExtra;
  }

  /**
   * Connections for the device's other cores. Each runs only from `open` until its last peer leaves.
   * @param {number} wanted
   */
  extras(wanted) {
    if (!this.#useWorker) return [];
    const otherCores = (globalThis.navigator?.hardwareConcurrency ?? 1) - 1;
    const count = Math.min(wanted, otherCores, MOST_EXTRA_WORKERS);
    while (this.#extras.length < count) this.#extras.push(new Connection(this.#engine, { isExtra: true }));
    return this.#extras.slice(0, count);
  }

  /** @param {Peer} peer */
  join(peer) {
    this.#peers.set(++this.#nextId, peer);
    return this.#nextId;
  }

  /** @param {number} session */
  leave(session) {
    this.send({ type: 'close', session });
    this.#peers.delete(session);
    // An element that is moved, or replaced by another, leaves and joins in one task.
    setTimeout(() => this.#peers.size === 0 && this.#stop());
  }

  /** Starts the engine, unless it is running. */
  open() {
    if (this.#link) return;
    try {
      this.#link = this.#useWorker ? this.#startWorker() : this.#startOnMainThread();
    } catch {
      if (this.#isExtra) return this.#giveUp('crashed');
      this.#useWorker = false;
      this.#link = this.#startOnMainThread();
    }
  }

  /** @type {(message: ToEngine | TranslationsMessage, transfer?: Transferable[]) => void} */
  send(message, transfer = []) {
    if (this.isReady) this.#link?.port.postMessage(message, transfer);
  }

  /** Lets the engine word its answers in these. It is sent them once. @param {readonly Translations[]} translations */
  offer(translations) {
    if (!this.isReady || translations === this.#translations) return;
    this.#translations = translations;
    this.send({ type: 'translations', translations });
  }

  #startWorker() {
    const url = URL.createObjectURL(new Blob([this.#engine.script()], { type: 'text/javascript' }));
    const worker = new Worker(url);
    const handshake = setTimeout(() => this.#fallBack(), HANDSHAKE_MS);
    const watchdog = setInterval(() => this.#checkSilence(), 1000);
    worker.onmessage = ({ data }) => {
      clearTimeout(handshake);
      // A policy may forbid WebAssembly in workers alone.
      if (data.type === 'no-wasm') this.#fallBack();
      else this.#receive(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (this.isReady) this.#restart();
      else this.#fallBack();
    };
    const stop = () => {
      clearTimeout(handshake);
      clearInterval(watchdog);
      worker.onerror = null;
      worker.terminate();
      URL.revokeObjectURL(url);
    };
    return { port: worker, stop };
  }

  #startOnMainThread() {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => this.#receive(data);
    this.#engine.serve(port2);
    return { port: port1, stop: () => port1.close() };
  }

  /** @param {Report} message */
  #receive(message) {
    this.#silentSeconds = 0;
    if ('session' in message) {
      this.#peers.get(message.session)?.onMessage(message);
      // One element's success says nothing of the work that ended the last engine.
      if (!this.#isOwed()) this.#restarts = 0;
    } else if (message.type === 'ready') {
      markOnce('engine-ready');
      this.isReady = true;
      for (const peer of this.#peers.values()) peer.onReady();
    } else if (message.type === 'out-of-memory') {
      // Each time leaves one piece of work fewer, so these restarts need no count.
      this.#stop();
      this.#peers.get(message.key.session)?.onOutOfMemory(message.key.job);
      this.open();
    } else if (message.type === 'crashed') this.#restart();
    else if (message.type === 'no-wasm' || message.type === 'faulty-arithmetic') this.#giveUp(message.type);
  }

  #isOwed() {
    return [...this.#peers.values()].some((peer) => peer.isWaiting);
  }

  #checkSilence() {
    this.#silentSeconds = this.#isOwed() ? this.#silentSeconds + 1 : 0;
    // Each restart doubles the wait, in case the engine was only slow.
    if (this.#silentSeconds > SILENT_SECONDS * 2 ** this.#restarts) this.#restart();
  }

  #fallBack() {
    if (this.#isExtra) return this.#giveUp('crashed');
    this.#useWorker = false;
    this.#stop();
    this.open();
  }

  #restart() {
    if (++this.#restarts > MOST_RESTARTS) return this.#giveUp('crashed');
    this.#stop();
    this.open();
  }

  /**
   * The next request starts the engine again.
   * @param {ConnectionError} error
   */
  #giveUp(error) {
    this.#stop();
    this.#restarts = 0;
    for (const peer of this.#peers.values()) peer.onError(error);
  }

  #stop() {
    if (this.#link) this.#link.port.onmessage = null;
    this.#link?.stop();
    this.#link = null;
    this.#translations = null;
    this.isReady = false;
    this.#silentSeconds = 0;
  }
}
