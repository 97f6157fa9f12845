import { InputError } from '../../../wasm/base/input-error.js';
import { message } from '../../../wasm/base/messages.js';
import { requireReadableSize } from '../../../wasm/formats/read/text.js';
import { isZip, openWorkbook } from '../../../wasm/formats/read/workbook.js';
import { nextTask } from '../../../wasm/slices.js';
import { jobLink } from '../../engine/links.js';
import { shownSource } from '../../state/data/source.js';
import { rowsToPredict } from '../../state/data/table.js';
import { isJsonObject, readSavedFile } from '../../state/saved-file.js';
import { modelInUse } from '../../state/training.js';
import { keepTestDraft, revise } from './revision.js';
import { sampleOf } from './start.js';
import { TestDraft } from './test-draft.js';
import { TrainingDraft } from './training-draft.js';

/** @import { Table, TableOptions } from '../../../wasm/formats/read/types.js' */
/** @import { Lab } from '../../lab/lab.js' */
/** @import { State } from '../../state/schema.js' */
/** @import { Ready } from './revision.js' */

/** @type {import('../../engine/links.js').JobLink<typeof import('./worker.js'), 'readFile'>} */
const READ_FILE = jobLink('readFile');
/** @type {import('../../engine/links.js').JobLink<typeof import('./worker.js'), 'startingGamma'>} */
const STARTING_GAMMA = jobLink('startingGamma');

/** By the names of the features, which stay the same object while points are edited. @type {WeakMap<string[], Opening>} */
const accepted = new WeakMap();

/** The opening that brought in the data on show, until it is cleared or the page is reloaded. @param {State['data']} data */
export const originOf = (data) =>
  data.kind === 'table' && data.source !== undefined ? accepted.get(data.featureNames) : undefined;

/** @type {(one: Table, other: Table) => boolean} */
const hasSameColumns = (one, other) =>
  one.columns.length === other.columns.length && one.columns.every(({ name }, at) => name === other.columns[at].name);

/** One file on its way in. Nothing reaches the state before `accept`, or before a saved state has been checked whole. */
export class Opening {
  /** @type {File | null} */
  file = null;
  /** @type {TableOptions} */
  options = {};
  /** @type {TrainingDraft | TestDraft | null} */
  draft = null;
  /** A workbook's sheets. @type {string[]} */
  sheets = [];
  /** The bytes of text that is not UTF-8. @type {Uint8Array | null} */
  undecoded = null;
  /** Why the file could not be read. @type {string | null} */
  problem = null;
  /** The share of the file that has been read. */
  progress = 0;
  /** @type {AbortController | null} */
  #reading = null;
  /** The draft that the data on show came from, while its file is chosen from again. @type {TrainingDraft | null} */
  #origin = null;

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
   * What accepting would change, and a sentence for each thing that it would lose; null while there is a problem.
   * @returns {{ changes: Partial<State>, losses: string[] } | null}
   */
  get plan() {
    const { draft, lab } = this;
    const { data } = lab.store.state;
    const changes = draft?.changesTo(lab.store.state);
    if (!draft || !changes) return null;
    if (draft instanceof TestDraft || data.kind !== 'table') return { changes, losses: [] };
    if (this.#origin)
      return revise(/** @type {Ready} */ (this.#origin), /** @type {Ready} */ (draft), { ...lab.store.state, data });
    return {
      changes,
      losses: data.test
        ? [message({ defaultMessage: 'New training points close the test file. Open it again afterwards.' })]
        : [],
    };
  }

  /** The data that the file is a test of, if it is one. */
  get #training() {
    const { data } = this.lab.store.state;
    return this.asTest && data.kind === 'table' ? data : null;
  }

  /**
   * @param {File} file
   * @param {TableOptions} [options]
   */
  async read(file, options = {}) {
    if (file === this.file) this.stop();
    else this.forget();
    const reading = new AbortController();
    this.file = file;
    this.options = options;
    this.#reading = reading;
    this.progress = 0;
    this.problem = null;
    this.lab.shell.refresh();
    try {
      if (await isJsonObject(file)) await this.#openSavedFile(file, reading.signal);
      else await this.#preview(file, reading.signal);
    } catch (error) {
      if (reading.signal.aborted) return;
      this.draft = null;
      this.problem =
        error instanceof InputError
          ? error.message
          : this.lab.shell.inLanguage(() =>
              message({
                defaultMessage: 'The file could not be read. Check that it is a file, not a folder, and try again.',
              }),
            );
    }
    if (this.#reading === reading) this.#reading = null;
    this.lab.shell.refresh();
  }

  /** @param {TableOptions} change */
  reread(change) {
    if (this.file) this.read(this.file, { ...this.options, ...change });
  }

  /** Other cells come of another sheet or encoding, so no earlier choice holds. @param {TableOptions} options */
  startAgain(options) {
    this.#origin = null;
    if (this.file) this.read(this.file, options);
  }

  /** @param {boolean} asTest */
  chooseRole(asTest) {
    if (asTest === this.asTest || !this.draft) return;
    this.asTest = asTest;
    const { table } = this.#startDraft(this.draft.source, this.draft.table);
    // Only a test file follows the training data's decimal mark.
    if (table.twoWayNumbers) this.reread({});
  }

  /** A new opening of the same file, with the same choices. */
  copy() {
    const { file, options, sheets, undecoded } = this;
    const copy = Object.assign(new Opening(this.lab, false), { file, options, sheets, undecoded });
    copy.#origin = this.draft instanceof TrainingDraft ? this.draft : null;
    if (this.draft) copy.#startDraft(this.draft.source, this.draft.table);
    return copy;
  }

  /** Goes back to choosing a file. */
  forget() {
    this.stop();
    this.#origin = null;
    this.file = null;
    this.draft = null;
    this.problem = null;
    this.sheets = [];
    this.undecoded = null;
  }

  stop() {
    this.#reading?.abort();
    this.#reading = null;
  }

  async accept() {
    const { lab, draft } = this;
    if (!draft?.points || this.isReading) return;
    if (draft instanceof TrainingDraft) {
      this.#reading = new AbortController();
      const options = { signal: this.#reading.signal, withoutData: true };
      const input = { x: sampleOf(draft.points.x), standardise: draft.standardise };
      // If the solver has stopped, the points still open, and the plot says why there is no model.
      draft.gamma = await lab.run.job(STARTING_GAMMA, input, options).catch(() => lab.store.state.gamma);
      if (options.signal.aborted) return;
      this.#reading = null;
    }
    lab.shell.inLanguage(() => this.#take(draft));
  }

  /** @param {TrainingDraft | TestDraft} draft */
  #take(draft) {
    const { lab, plan } = this;
    if (!plan || !draft.points) return;
    lab.shell.showDialog(null);
    if (draft instanceof TestDraft) keepTestDraft(draft);
    else accepted.set(draft.featureNames, this);
    lab.store.set(plan.changes);
    const { table, state } = lab.store;
    if (draft instanceof TrainingDraft)
      return lab.shell.announce(
        message(
          { defaultMessage: 'Opened {count, plural, one {# point} other {# points}}.' },
          { count: table.testFrom },
        ),
      );
    const count = draft.points.x.length;
    if (!rowsToPredict(state.data))
      return lab.shell.announce(
        message({ defaultMessage: 'Opened {count, plural, one {# test point} other {# test points}}.' }, { count }),
      );
    lab.shell.notify(
      message(
        {
          defaultMessage:
            'Opened {count, plural, one {# test point} other {# test points}} without {isRegression, select, true {targets} other {classes}}. Their predictions are under Export.',
        },
        { count, isRegression: Boolean(table.targets) },
      ),
    );
  }

  /** @type {(file: File, signal: AbortSignal) => Promise<void>} */
  async #openSavedFile(file, signal) {
    const { shell } = this.lab;
    const state = await readSavedFile(file);
    signal.throwIfAborted();
    shell.showDialog(null);
    // A lock would bar the undo that brings back the work before.
    this.lab.store.set({ ...state, locked: false });
    shell.inLanguage(() =>
      shell.notify(
        message({ defaultMessage: 'Opened {name}. Undo brings back what was here.' }, { name: shownSource(file.name) }),
      ),
    );
  }

  /** @type {(file: File, signal: AbortSignal) => Promise<void>} */
  async #preview(file, signal) {
    const { shell } = this.lab;
    shell.inLanguage(() => requireReadableSize(file.size));
    const bytes = new Uint8Array(await file.arrayBuffer());
    // The workbook's library waits on promises, as a job in the worker cannot.
    const workbook = isZip(bytes) ? await shell.inLanguage(() => openWorkbook(bytes, this.options.sheet)) : null;
    signal.throwIfAborted();
    this.sheets = workbook?.sheets ?? [];
    this.options = { ...this.options, sheet: workbook?.sheet };
    const source = workbook ? await workbook.rows() : bytes;
    const input = { source, options: { ...this.options, likelyMark: this.#training?.decimalMark } };
    /** @param {unknown} share */
    const onPartial = (share) => {
      this.progress = Number(share);
      shell.refresh();
    };
    const table = await this.lab.run.job(READ_FILE, input, { signal, onPartial, withoutData: true }).catch((error) => {
      if (error.code === 'not-utf8') this.undecoded = bytes;
      throw error;
    });
    shell.inLanguage(() => {
      const earlier = this.draft;
      const draft = this.#startDraft(file.name, table);
      if (earlier?.constructor === draft.constructor && hasSameColumns(earlier.table, table))
        draft.choose(earlier.choices);
    });
    // On a large file, the draft and its preview together would stall the page.
    await nextTask();
  }

  /** @type {(source: string, table: Table) => TrainingDraft | TestDraft} */
  #startDraft(source, table) {
    const { state } = this.lab.store;
    const { task, solver } = modelInUse(state);
    const draft = this.#training
      ? new TestDraft(source, table, this.#training)
      : new TrainingDraft(source, table, this.#origin?.task ?? task, solver === 'coordinate');
    const earlier = this.#origin && hasSameColumns(this.#origin.table, table) && this.#origin.choices;
    if (this.#origin && draft instanceof TrainingDraft) draft.choose({ ...earlier, standardise: state.standardise });
    this.draft = draft;
    return draft;
  }
}
