import { InputError } from '../../wasm/base/input-error.js';
import { SolverError } from '../../wasm/base/solver-error.js';
import { offeredTranslations } from '../../wasm/base/translations.js';
import { partTable } from '../state/data/classes.js';
import { filledTable } from '../state/data/gaps.js';
import { buffersOf, packed, unpacked, withSupportVectors } from './packing.js';

/** @import { Language } from '../../wasm/base/languages.js' */
/** @import { Table } from '../state/data/table.js' */
/** @import { Settings } from '../state/schema.js' */
/** @import { Connection, ConnectionError } from './connection.js' */
/** @import { Frame, Request, SessionMessage, TableUpdate, ToEngine } from './types.js' */

/** @typedef {{ request: Request, table: Table }} TableRequest */
/**
 * @template [Value=unknown]
 * @typedef {{ signal?: AbortSignal, onPartial?(value: Value): void }} JobOptions
 */
/** @typedef {{ name: string, input: unknown, language: Language, settings: Settings, table: Table }} JobTask */
/** @typedef {JobOptions & { task: JobTask, resolve(value: unknown): void, reject(error: unknown): void }} Running */

/**
 * A drag changes one row and shares the rest with the table before, so only that row need be copied to the worker.
 * @type {(sent: Table | null, table: Table) => TableUpdate}
 */
function updateFrom(sent, table) {
  const shared = /** @type {const} */ (['y', 'weights', 'featureNames', 'classNames']);
  if (!sent || shared.some((key) => sent[key] !== table[key])) return { table: { ...table, x: packed(table.x) } };
  /** @type {[number, number[]][]} */
  const moved = [];
  for (let row = 0; row < table.x.length; row++) if (table.x[row] !== sent.x[row]) moved.push([row, table.x[row]]);
  const { window, gaps, targets } = table;
  return { moved, window, gaps, ...(targets !== sent.targets && { targets }) };
}

/** One element's side of the engine. It sends one request at a time, and of those made meanwhile only the newest. */
export class Client {
  #connection;
  #listener;
  #session;
  #serial = 0;
  /** @type {TableRequest | null} */
  #newest = null;
  /** Requests that the engine may still answer. @type {TableRequest[]} */
  #sent = [];
  #isAwaitingAck = false;
  #answered = 0;
  /** @type {Map<number, Running>} */
  #jobs = new Map();
  #nextJob = 0;
  /** The last job that the engine was sent. @type {JobTask | null} */
  #lastTask = null;

  /**
   * @param {Connection} connection
   * @param {{ onFrame(frame: Frame): void, onError(error: ConnectionError): void, onReady?(): void }} listener
   */
  constructor(connection, listener) {
    this.#connection = connection;
    this.#listener = listener;
    this.#session = connection.join(this);
  }

  /** Whether the newest request has had its last frame. */
  get isSettled() {
    return this.#answered === this.#serial;
  }

  get isWaiting() {
    return !this.isSettled || this.#jobs.size > 0;
  }

  /**
   * @param {Omit<Request, 'serial'>} request
   * @param {Table} table
   */
  show(request, table) {
    this.#newest = { request: { ...request, serial: ++this.#serial }, table };
    this.#connection.open();
    this.#flush();
  }

  /**
   * @template Value
   * @param {JobTask} task
   * @param {JobOptions<Value>} options
   * @returns {Promise<Value>}
   */
  runJob(task, { signal, onPartial } = {}) {
    const job = ++this.#nextJob;
    const onAbort = () => this.#endJob(job, signal?.reason);
    /** @type {Promise<Value>} */
    const outcome = new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      this.#jobs.set(job, { task, onPartial, resolve, reject });
      signal?.addEventListener('abort', onAbort);
      this.#connection.open();
      this.#sendJob(job, task);
    });
    // One signal may serve thousands of jobs.
    return outcome.finally(() => signal?.removeEventListener('abort', onAbort));
  }

  close() {
    for (const job of this.#jobs.keys()) this.#endJob(job, new DOMException('The element was removed.', 'AbortError'));
    this.#connection.leave(this.#session);
  }

  onReady() {
    // The new engine owes an answer to the newest request, even if the last one gave it.
    if (this.#newest) this.#answered = 0;
    this.#sent = [];
    this.#isAwaitingAck = false;
    this.#flush();
    this.#lastTask = null;
    for (const [job, { task }] of this.#jobs) this.#sendJob(job, task);
    this.#listener.onReady?.();
  }

  /** @param {number} [job] */
  onOutOfMemory(job) {
    if (job !== undefined) return this.#endJob(job, new SolverError('out-of-memory'));
    this.#newest = null;
    this.onError('out-of-memory');
  }

  /** @param {ConnectionError} error */
  onError(error) {
    this.#answered = this.#serial;
    for (const job of this.#jobs.keys()) this.#endJob(job, new Error('The solver stopped.'));
    this.#listener.onError(error);
  }

  /** @param {SessionMessage} message */
  onMessage(message) {
    if (message.type === 'taken') {
      this.#isAwaitingAck = false;
      this.#flush();
    } else if (message.type === 'frame') {
      const { frame } = message;
      this.#sent = this.#sent.filter(({ request }) => request.serial >= frame.serial);
      if (frame.final) this.#answered = frame.serial;
      const [{ request, table }] = this.#sent;
      const shown = filledTable(partTable(table, request.settings), frame.heldOutRows ?? frame.testRows);
      const fit = frame.fit && withSupportVectors(frame.fit, unpacked(message.supportVectors));
      this.#listener.onFrame({ ...frame, fit, settings: request.settings, table: shown });
    } else {
      const job = this.#jobs.get(message.job);
      if (message.type === 'job-partial') return job?.onPartial?.(message.value);
      this.#jobs.delete(message.job);
      if (message.type !== 'job-failed') return job?.resolve(message.value);
      job?.reject(new InputError(message.failure.code, message.failure.message, message.failure.details));
    }
  }

  /** @type {(message: ToEngine, transfer: Transferable[]) => void} */
  #ask(message, transfer) {
    this.#connection.offer(offeredTranslations());
    this.#connection.send(message, transfer);
  }

  /** @type {(job: number, task: JobTask) => void} */
  #sendJob(job, task) {
    const { name, input, language, settings, table } = task;
    const isAsBefore = this.#lastTask?.settings === settings && this.#lastTask.table === table;
    const figure = isAsBefore ? null : { settings, table: { ...table, x: packed(table.x) } };
    this.#ask({ type: 'job', session: this.#session, job, name, input, language, figure }, buffersOf(figure?.table.x));
    this.#lastTask = task;
  }

  /** @type {(job: number, reason: unknown) => void} */
  #endJob(job, reason) {
    if (!this.#jobs.has(job)) return;
    this.#connection.send({ type: 'cancel-job', session: this.#session, job });
    this.#jobs.get(job)?.reject(reason);
    this.#jobs.delete(job);
  }

  #flush() {
    const [newest, last] = [this.#newest, this.#sent.at(-1)];
    if (!newest || newest === last || this.#isAwaitingAck || !this.#connection.isReady) return;
    const update = updateFrom(last?.table ?? null, newest.table);
    const buffers = 'table' in update ? buffersOf(update.table.x) : [];
    this.#ask({ type: 'show', session: this.#session, request: newest.request, update }, buffers);
    this.#sent.push(newest);
    this.#isAwaitingAck = true;
  }
}
