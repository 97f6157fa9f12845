import { optionsOf, trainingKey } from '../state/training.js';
import { onlyPredictionOf } from './constant-fit.js';
import { unpacked } from './packing.js';
import { problemOf, projectionOf, tableInUse } from './problem.js';
import { Publisher } from './publisher.js';
import { Solver } from './solver.js';
import { curesOfOneClass, curesOfStopping } from './trial.js';
import { failureOf, SLICE_MS, startTask, watched } from './work.js';

/** @import { Core, Timeline, Training } from '../../wasm/core-types.js' */
/** @import { Table } from '../state/data/table.js' */
/** @import { Send, Subject } from './publisher.js' */
/** @import { Figure, JobContext, Request, TableUpdate, Tasks, ToEngine, Work } from './types.js' */

/** After a gesture, a warm fit gets this long. Then the timeline takes over, since only it can be cancelled at a step. */
const WARM_SLICES = 100;
const OUT_OF_RANGE = ['kernel-overflow', 'values-too-large', 'values-too-small'];

/** @type {(slices: number, work: Work<void>) => Work<void>} */
function* atMost(slices, work) {
  for (const _ of work) {
    if (--slices === 0) return;
    yield;
  }
}

/** @type {(request: Request, subject: Subject) => boolean} */
const needsTrial = ({ live }, { cures }) => !live && cures === undefined;

/** The engine's side of one element. */
export class Session {
  #core;
  #send;
  #tasks;
  #solver;
  #publisher;
  /** @type {Table} */
  #table = { x: [], y: [], featureNames: [], classNames: ['', ''], testFrom: 0 };
  /** @type {Subject | null} */
  #subject = null;
  /** The last job's figure, and what has been worked out from it. @type {{ figure: Figure, context?: Omit<JobContext, 'fit'> } | null} */
  #lastJob = null;

  /**
   * @param {Core} core
   * @param {Send} send
   * @param {Tasks} tasks
   */
  constructor(core, send, tasks) {
    this.#tasks = tasks;
    this.#core = core;
    this.#send = send;
    this.#solver = new Solver(core);
    this.#publisher = new Publisher(send, tasks);
  }

  /** @param {TableUpdate} update */
  updateTable(update) {
    if ('table' in update) this.#table = { ...update.table, x: unpacked(update.table.x) };
    else if (update.moved.length > 0 || update.targets || String(update.window) !== String(this.#table.window)) {
      this.#table = {
        ...this.#table,
        x: [...this.#table.x],
        window: update.window,
        gaps: update.gaps,
        targets: update.targets ?? this.#table.targets,
      };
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
      yield* this.#solve(request, this.#prepare(request));
    } catch (error) {
      const failure = failureOf(error);
      this.#solver.close();
      const subject = this.#subject;
      if (subject && OUT_OF_RANGE.includes(failure.code) && needsTrial(request, subject)) {
        this.#publisher.fail(request, this.#core, this.#table, subject, failure, false);
        subject.cures = yield* curesOfStopping(subject);
      }
      this.#publisher.fail(request, this.#core, this.#table, subject, failure, true);
    }
  }

  /**
   * @param {Extract<ToEngine, { type: 'job' }>} message
   * @returns {Work<void>}
   */
  *runJob({ job, name, input, figure }) {
    if (figure) this.#lastJob = { figure };
    try {
      /** @type {Transferable[]} */
      const handedOver = [];
      const context = { ...this.#jobContext(), fit: this.#publisher.fit, handedOver };
      const value = yield* watched(startTask(this.#tasks[name], context, input), (partial) => {
        if (partial !== undefined) this.#send({ type: 'job-partial', job, value: partial });
      });
      this.#send({ type: 'job-done', job, value }, handedOver);
    } catch (error) {
      this.#send({ type: 'job-failed', job, failure: failureOf(error) });
    }
  }

  close() {
    this.#solver.close();
  }

  #jobContext() {
    if (!this.#lastJob) throw new Error('The first job must bring its figure.');
    if (this.#lastJob.context) return this.#lastJob.context;
    const { settings, table: sent } = this.#lastJob.figure;
    const table = tableInUse(this.#core, settings, { ...sent, x: unpacked(sent.x) });
    const problem = problemOf(this.#core, settings, table);
    const projection = projectionOf(this.#core, settings, table, problem);
    this.#lastJob.context = { core: this.#core, settings, table, ...problem, ...projection };
    return this.#lastJob.context;
  }

  /**
   * Keeps the same `spec` object while the problem is the same, so a change of view never retrains.
   * @param {Request} request
   * @returns {Subject}
   */
  #prepare({ settings, live }) {
    const [core, table, last] = [this.#core, tableInUse(this.#core, settings, this.#table), this.#subject];
    this.#subject = null;
    const isForGesture = live && settings.step === null;
    const hasSameOptions = last?.table === table && trainingKey(last.settings) === trainingKey(settings);
    const isSame = hasSameOptions && (isForGesture || last.spec.maxSteps === optionsOf(settings).maxSteps);
    const problem = isSame ? last : { ...problemOf(core, settings, table, isForGesture), cache: new Map() };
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
    if (wantsAnswer && request.live) {
      const training = solver.warm(spec);
      yield* reporting(training, solver.finishWarmFit());
      return yield* publish(training, null, true);
    }
    const prefersWarm = () =>
      !request.halted && solver.canWarmStart && !solver.timeline(spec, pairs).seek(Infinity, SLICE_MS);
    if (wantsAnswer && (solver.hasWarmFit(spec) || prefersWarm())) {
      const training = solver.warm(spec);
      yield* reporting(training, atMost(WARM_SLICES, solver.finishWarmFit()));
      if (solver.hasWarmFit(spec)) yield* publish(training, null, request.halted);
      if (solver.hasWarmFit(spec) && request.halted) return;
    }

    const timeline = solver.timeline(spec, pairs);
    if (request.halted) return yield* publish(timeline, timeline, true);
    const seeking = solver.seek(step ?? Infinity);
    yield* wantsAnswer && solver.hasWarmFit(spec) ? seeking : reporting(timeline, seeking);
    if (timeline.length() === null && !request.live && !request.settings.cancelled) {
      yield* publish(timeline, timeline, false);
      yield;
      yield* solver.seek(Infinity);
      yield* solver.seek(step ?? Infinity);
    }
    const fit = solver.read(timeline);
    const hasStopped = fit.result.status === 'step-limit' && !request.settings.standardise;
    if (needsTrial(request, subject) && (hasStopped || onlyPredictionOf(fit))) {
      yield* publish(timeline, timeline, false);
      subject.cures = yield* hasStopped ? curesOfStopping(subject) : curesOfOneClass(subject);
    }
    yield* publish(timeline, timeline, true);
  }
}
