import { trainingKey } from '../state/models.js';
import { jobs } from './analyses/index.js';
import { problemOf, projectionOf } from './problem.js';
import { Publisher } from './publisher.js';
import { Solver } from './solver.js';
import { asWork, failureOf, SLICE_MS, watched } from './work.js';

/** @import { Core, Timeline, Training } from '../../wasm/core-types.js' */
/** @import { Table } from '../data/table.js' */
/** @import { Settings } from '../state/schema.js' */
/** @import { Send, Subject } from './publisher.js' */
/** @import { Request, TableUpdate, ToEngine, Work } from './types.js' */

/** The engine's side of one element. */
export class Session {
  #core;
  #send;
  #solver;
  #publisher;
  /** @type {Table} */
  #table = { x: [], y: [], featureNames: [], classNames: ['', ''], testFrom: 0 };
  /** @type {Subject | null} */
  #subject = null;

  /**
   * @param {Core} core
   * @param {Send} send
   */
  constructor(core, send) {
    this.#core = core;
    this.#send = send;
    this.#solver = new Solver(core);
    this.#publisher = new Publisher(send);
  }

  /** @param {TableUpdate} update */
  updateTable(update) {
    if ('table' in update) this.#table = update.table;
    else if (update.moved.length > 0) {
      this.#table = { ...this.#table, x: [...this.#table.x] };
      for (const [row, point] of update.moved) this.#table.x[row] = point;
    }
  }

  /**
   * @param {Request} request
   * @returns {Work<void>}
   */
  *show(request) {
    this.#publisher.expect();
    try {
      yield* this.#solve(request, this.#prepare(request.settings));
    } catch (error) {
      const failure = failureOf(error);
      this.#solver.close();
      this.#publisher.fail(request, this.#core, this.#table, this.#subject, failure);
    }
  }

  /**
   * @param {Extract<ToEngine, { type: 'job' }>} message
   * @returns {Work<void>}
   */
  *runJob({ job, name, input, settings, table }) {
    try {
      const problem = problemOf(this.#core, settings, table);
      const projection = projectionOf(this.#core, settings, table, problem);
      const context = { core: this.#core, settings, table, ...problem, ...projection, fit: this.#publisher.fit };
      const value = yield* watched(asWork(jobs[name](context, /** @type {never} */ (input))), (partial) => {
        if (partial !== undefined) this.#send({ type: 'job-partial', job, value: partial });
      });
      this.#send({ type: 'job-done', job, value });
    } catch (error) {
      this.#send({ type: 'job-failed', job, failure: failureOf(error) });
    }
  }

  close() {
    this.#solver.close();
  }

  /**
   * Keeps the same `spec` object while the problem is the same, so a change of view never retrains.
   * @param {Settings} settings
   * @returns {Subject}
   */
  #prepare(settings) {
    const [core, table, last] = [this.#core, this.#table, this.#subject];
    this.#subject = null;
    const isSame = last?.table === table && trainingKey(last.settings) === trainingKey(settings);
    const problem = isSame ? last : { ...problemOf(core, settings, table), cache: new Map() };
    const keepsAxes = isSame && String(last.settings.axes) === String(settings.axes);
    const { positions, axes, plane } = keepsAxes ? last : projectionOf(core, settings, table, problem);
    this.#subject = { ...problem, positions, axes, plane, core, settings, table };
    return this.#subject;
  }

  /**
   * @param {Request} request
   * @param {Subject} subject
   * @returns {Work<void>}
   */
  *#solve(request, subject) {
    const [solver, { spec }, { step, pairs }] = [this.#solver, subject, request.settings];
    /** @type {(source: Training, work: Work<void>) => Work<void>} */
    const reporting = (source, work) =>
      watched(work, () => this.#publisher.progress(request, subject, source, () => solver.read(source)));
    /** @type {(source: Training, timeline: Timeline | null, final: boolean) => Work<void>} */
    const publish = (source, timeline, final) =>
      this.#publisher.publish(request, subject, solver.read(source), timeline, final);

    // A warm fit cannot say which step it is on, but it reaches the answer sooner than a timeline that is long.
    const wantsAnswer = step === null && pairs.length === 0 && !solver.hasWholeTimeline(spec);
    const prefersWarm = () => solver.hasWarmFit(spec) || !solver.timeline(spec, pairs).seek(Infinity, SLICE_MS);
    if (wantsAnswer && (request.live || (solver.canWarmStart && prefersWarm()))) {
      const training = solver.warm(spec);
      if (!request.halted) yield* reporting(training, solver.finishWarmFit());
      const final = request.live || request.halted;
      yield* publish(training, null, final);
      if (final) return;
      yield;
      const timeline = solver.timeline(spec, pairs);
      yield* solver.seek(Infinity);
      return yield* publish(timeline, timeline, true);
    }

    const timeline = solver.timeline(spec, pairs);
    if (request.halted) return yield* publish(timeline, timeline, true);
    yield* reporting(timeline, solver.seek(step ?? Infinity));
    if (timeline.length() === null && !request.live) {
      yield* publish(timeline, timeline, false);
      yield;
      yield* solver.seek(Infinity);
      yield* solver.seek(step ?? Infinity);
    }
    yield* publish(timeline, timeline, true);
  }
}
