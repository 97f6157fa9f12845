import { InputError } from '../../../wasm/input-error.js';
import { counted } from '../../words/numbers.js';
import { requireReadableSize } from '../read/text.js';
import { isJsonObject, readSavedFile } from '../saved-file.js';
import { Draft } from './draft.js';

/** @import { Lab } from '../../types.js' */
/** @import { Table, TableOptions } from '../read/types.js' */

/** By the names of the features, which stay the same object while points are edited. @type {WeakMap<string[], Opening>} */
const accepted = new WeakMap();

/** The opening that brought in the data on show, until the page is reloaded. @param {Lab} lab */
export const originOf = (lab) => accepted.get(lab.table.featureNames);

/** One file on its way in. Nothing reaches the state before `accept`, or before a saved state has been checked whole. */
export class Opening {
  /** @type {File | null} */
  file = null;
  /** @type {TableOptions} */
  options = {};
  /** @type {Draft | null} */
  draft = null;
  /** Why the file could not be read. @type {string | null} */
  problem = null;
  /** @type {AbortController | null} */
  #reading = null;

  /**
   * @param {Lab} lab
   * @param {boolean} asTest
   */
  constructor(lab, asTest) {
    this.lab = lab;
    this.asTest = asTest;
  }

  get isReading() {
    return this.#reading !== null;
  }

  /**
   * @param {File} file
   * @param {TableOptions} [options]
   */
  async read(file, options = {}) {
    this.stop();
    const reading = new AbortController();
    const earlier = file === this.file ? this.draft : null;
    [this.file, this.options, this.#reading, this.draft, this.problem] = [file, options, reading, earlier, null];
    this.lab.refresh();
    try {
      if (await isJsonObject(file)) await this.#openSavedFile(file, reading.signal);
      else await this.#preview(file, reading.signal);
    } catch (error) {
      if (reading.signal.aborted) return;
      this.draft = null;
      this.problem =
        error instanceof InputError
          ? error.message
          : 'The file could not be read. Check that it is a file, not a folder, and try again.';
    }
    if (this.#reading === reading) this.#reading = null;
    this.lab.refresh();
  }

  /** @param {TableOptions} change */
  reread(change) {
    if (this.file) this.read(this.file, { ...this.options, ...change });
  }

  /** @param {boolean} asTest */
  chooseRole(asTest) {
    this.asTest = asTest;
    if (this.draft) this.#startDraft(this.draft.source, this.draft.table);
  }

  /** A new opening of the same file, with the same choices. */
  copy() {
    const copy = Object.assign(new Opening(this.lab, false), { file: this.file, options: this.options });
    if (this.draft) copy.#startDraft(this.draft.source, this.draft.table).follow(this.draft);
    return copy;
  }

  /** Goes back to choosing a file. */
  forget() {
    this.stop();
    [this.file, this.draft, this.problem] = [null, null, null];
  }

  stop() {
    this.#reading?.abort();
    this.#reading = null;
  }

  accept() {
    const { lab, draft } = this;
    const changes = draft?.changesTo(lab.state);
    if (!draft?.points || !changes || this.isReading) return;
    lab.showDialog(null);
    if (!draft.training) accepted.set(draft.features, this);
    lab.set(changes);
    lab.announce(`Opened ${counted(draft.points.x.length, draft.training ? 'test point' : 'point')}.`);
  }

  /** @type {(file: File, signal: AbortSignal) => Promise<void>} */
  async #openSavedFile(file, signal) {
    const state = await readSavedFile(file);
    signal.throwIfAborted();
    this.lab.showDialog(null);
    // A lock would bar the undo that brings back the work before.
    this.lab.set({ ...state, locked: false });
    this.lab.notify(`Opened ${file.name}. Undo brings back what was here.`);
  }

  /** @type {(file: File, signal: AbortSignal) => Promise<void>} */
  async #preview(file, signal) {
    requireReadableSize(file.size);
    const input = { bytes: new Uint8Array(await file.arrayBuffer()), options: this.options };
    const earlier = this.draft;
    const draft = this.#startDraft(
      file.name,
      /** @type {Table} */ (await this.lab.runJob('readTable', input, { signal, withoutData: true })),
    );
    if (earlier?.table.hasHeader === draft.table.hasHeader) draft.follow(earlier);
  }

  /** @type {(source: string, table: Table) => Draft} */
  #startDraft(source, table) {
    const { data } = this.lab.state;
    this.draft = new Draft(source, table, this.asTest && data.kind === 'table' ? data : null);
    return this.draft;
  }
}
