import { formulationOf } from '../../wasm/catalogue/formulation.js';
import { hasNoSolution } from '../../wasm/catalogue/models.js';
import { optionsOf } from '../state/training.js';
import { buffersOf, packed, withSupportVectors } from './packing.js';
import { pictureOf, viewportOf } from './picture.js';
import { failureOf, startTask, watched } from './work.js';

/** @import { Core, Timeline, Training } from '../../wasm/core-types.js' */
/** @import { Table } from '../state/data/table.js' */
/** @import { Failure, Fit, Frame, JobContext, Picture, Request, SessionMessage, Tasks, Work } from './types.js' */

/** @typedef {(message: SessionMessage, transfer?: Transferable[]) => void} Send */
/** @typedef {Omit<JobContext, 'fit'> & { cache: Map<string, unknown>, cures?: Frame['cures'] }} Subject */

/** How long the page waits for an answer before it is shown unfinished work. */
const PATIENCE_MS = { live: 50, settled: 200 };

/** @type {(subject: Subject, fit?: Fit | null) => Frame['selection']} */
function selectionOf({ core, table, settings: { selected: row } }, fit) {
  if (!fit?.result.multiclass || row === null || !table.x[row] || hasNoSolution(fit.result)) return undefined;
  return { row, ...core.classify(fit.result, [table.x[row]])[0] };
}

/** Turns fits into frames, and decides when unfinished work is worth one. */
export class Publisher {
  #send;
  #tasks;
  /** When the page began to wait, across requests that were dropped. @type {number | null} */
  #waitingSince = null;
  #lastCost = 0;
  /** @type {{ fit: Fit | null, key: string, picture: Picture } | null} */
  #finePicture = null;
  /** The fit in the last frame. @type {Fit | null} */
  fit = null;

  /**
   * @param {Send} send
   * @param {Tasks} tasks
   */
  constructor(send, tasks) {
    this.#tasks = tasks;
    this.#send = send;
  }

  expect() {
    this.#waitingSince ??= performance.now();
  }

  /**
   * @param {Request} request
   * @param {Subject} subject
   * @param {Training} source
   * @param {() => Fit} read
   */
  progress(request, subject, source, read) {
    if (!this.#isOverdue(request)) return;
    const start = performance.now();
    const fit = read();
    this.#post(request, subject, this.#picture(request, subject, fit, true), { fit, progress: source.progress() });
    this.#lastCost = performance.now() - start;
    this.expect();
  }

  /**
   * @param {Request} request
   * @param {Subject} subject
   * @param {Fit} fit
   * @param {Timeline | null} timeline
   * @param {boolean} final
   * @returns {Work<void>}
   */
  *publish(request, subject, fit, timeline, final) {
    const picture = this.#picture(request, subject, fit, request.live);
    /** @type {Frame['analysis']} */
    let analysis = null;
    if (request.analysis) {
      const { name, input } = request.analysis;
      const { live, paused } = request;
      const context = { ...subject, fit, timeline, viewport: picture.viewport, live, paused };
      try {
        const work = startTask(this.#tasks[name], context, input);
        // A slow analysis does not hold up the plot.
        const value = yield* watched(work, () => {
          if (this.#isOverdue(request)) this.#post(request, subject, picture, { fit });
        });
        analysis = { name, value };
      } catch (error) {
        analysis = { name, failure: failureOf(error) };
      }
    }
    this.#lastCost = 0;
    this.#post(request, subject, picture, { fit, analysis, final });
  }

  /**
   * Shows the points without a model, or nothing where they could not even be laid on the plot.
   * @param {Request} request
   * @param {Core} core
   * @param {Table} table
   * @param {Subject | null} laidOut
   * @param {Failure} failure
   * @param {boolean} final
   */
  fail(request, core, table, laidOut, failure, final) {
    const [{ settings }, none] = [request, new Int32Array()];
    const subject = laidOut ?? {
      core,
      settings,
      table,
      cache: new Map(),
      spec: { model: settings.model, x: [] },
      formulation: formulationOf(optionsOf(settings)),
      trainRows: none,
      testRows: none,
      trainIndex: none,
      positions: new Float64Array(),
      axes: [0, 1],
    };
    this.#post(request, subject, this.#picture(request, subject, null, true), { failure, final });
  }

  /** @param {Request} request */
  #isOverdue({ live }) {
    const patience = Math.max(live ? PATIENCE_MS.live : PATIENCE_MS.settled, 4 * this.#lastCost);
    return this.#waitingSince !== null && performance.now() - this.#waitingSince > patience;
  }

  /** @type {(request: Request, subject: Subject, fit: Fit | null, quick: boolean) => Picture} */
  #picture({ area, viewport: held }, subject, fit, quick) {
    const context = { ...subject, fit };
    const viewport = held ?? viewportOf(context, area);
    const key = JSON.stringify([viewport, area, subject.axes]);
    if (fit && this.#finePicture?.fit === fit && this.#finePicture.key === key) return this.#finePicture.picture;
    const picture = pictureOf(context, viewport, area, quick);
    this.#finePicture = quick ? null : { fit, key, picture };
    return picture;
  }

  /** @type {(request: Request, subject: Subject, picture: Picture, content: Partial<Frame>) => void} */
  #post({ serial }, subject, picture, content) {
    const { trainRows, testRows, trainIndex, positions, axes, plane, cures = [] } = subject;
    const frame = {
      serial,
      formulation: subject.formulation,
      trainRows,
      testRows,
      heldOutRows: subject.heldOutRows,
      selection: selectionOf(subject, content.fit),
      trainIndex,
      positions,
      axes,
      plane,
      cures,
      ...picture,
      fit: null,
      failure: null,
      progress: null,
      analysis: null,
      final: false,
      ...content,
    };
    const isSpent = frame.final && picture !== this.#finePicture?.picture;
    this.fit = frame.fit;
    this.#waitingSince = null;
    const supportVectors = packed(frame.fit?.result.decisionFunction.supportVectors ?? []);
    const fit = frame.fit && withSupportVectors(frame.fit, []);
    const buffers = [...buffersOf(supportVectors), ...(isSpent && picture.field ? [picture.field.pixels.buffer] : [])];
    this.#send({ type: 'frame', frame: { ...frame, fit }, supportVectors }, buffers);
  }
}
