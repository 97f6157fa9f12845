// What passes between the page and the worker. "Data rows" index the table; "training rows" index the spec, and so
// the result, the diagnostics and the step records.

import type { Language } from '../../wasm/base/languages.js';
import type { Translations } from '../../wasm/base/translations.js';
import type { Formulation } from '../../wasm/catalogue/formulation.js';
import type { Core, Diagnostics, Plane, Ranking, Timeline } from '../../wasm/core-types.js';
import type { Progress, Result, Spec, Step } from '../../wasm/types.js';
import type { Pair, Size, Viewport } from '../base/viewport.js';
import type { Table } from '../state/data/table.js';
import type { Settings } from '../state/schema.js';
import type { SentRows, SentTable } from './packing.js';

export interface Failure {
  code: string;
  message: string;
  details: Record<string, number | string>;
}

/** The data, split for training and laid on the plot. */
export interface Problem {
  spec: Spec<number> & { x: number[][] };
  formulation: Formulation;
  /** The data row of each training row, and the data rows that are held out. */
  trainRows: Int32Array;
  testRows: Int32Array;
  /** In a part of many classes: the rows held out of the whole, whichever their class. */
  heldOutRows?: Int32Array;
  /** The training row of each data row; −1 for a test row, and for one that a part leaves out. */
  trainIndex: Int32Array;
}

export interface Projection {
  /** The (s, t) of each data row, interleaved. */
  positions: Float64Array;
  /** The features across and up (−1 where there is no second one), or the principal components. */
  axes: Pair | 'principal';
  /** Absent when (s, t) are the data's only two features, in order. */
  plane?: Plane;
}

export interface Contour {
  level: number;
  /** Logistic regression only. */
  probability?: number;
  /** Many classes only: these lines hatch the places where the votes tie. */
  isTie?: boolean;
  /** Each is interleaved (s, t). */
  lines: Float64Array[];
}

export interface Picture {
  viewport: Viewport;
  /** RGBA samples of f, with the first and last on the viewport's edges. Null for a regression, and with no model to draw. */
  field: { columns: number; rows: number; pixels: Uint8ClampedArray<ArrayBuffer> } | null;
  contours: Contour[];
  /** (s, t) of a point and then of its foot on the margin, for each slack drawn. */
  slacks: Float64Array;
  /** Interleaved (s, t). With one feature, f(x) or the probability. For a regression, the middle of its tube. */
  curve: Float64Array | null;
}

export interface Cure {
  name: 'standardise' | 'balanced' | 'kernel';
  changes: Partial<Settings>;
}

export interface Fit {
  result: Result<number>;
  diagnostics: Diagnostics;
  /** Null at the start, and for a warm fit, which has no place in the timeline. */
  lastStep: Step | null;
  /** The step on show and the run's length, each null until the timeline knows it. */
  step: number | null;
  length: number | null;
  /** The steps known to end a pass over the rows. Only a timeline has them. */
  passEnds?: Float64Array;
}

/** All that is drawn at one moment. Never changed once made. */
export interface Frame extends Omit<Problem, 'spec'>, Projection, Picture {
  /** The request that this answers. */
  serial: number;
  /** What the frame was made from, which may be a moment behind the element's state. */
  settings: Settings;
  /** From `partTable`. */
  table: Table;
  /** With many classes, what the fit makes of the selected data row. */
  selection?: Ranking & { row: number };
  /** One of these two is null. */
  fit: Fit | null;
  failure: Failure | null;
  /** Set while the solver is short of the step that was asked for. */
  progress: Progress | null;
  /** What has been seen to help a fit that failed, stopped short, or calls every point one class. */
  cures: Cure[];
  /** Whether this is the last frame for its request. */
  final: boolean;
  /** The open view's analysis, where it has one and there is a fit. */
  analysis: { name: string; value?: unknown; failure?: Failure } | null;
}

/** A frame with a fit and, for a view that has an analysis, its value. */
export type FittedFrame = Frame & { fit: Fit };

export interface JobContext extends Problem, Projection {
  core: Core;
  settings: Settings;
  table: Table;
  /** What is on show, if anything. */
  fit: Fit | null;
}

/** A job may list here the buffers in its value that it has done with. They then reach the page without a copy. */
export interface HandingOver {
  handedOver: Transferable[];
}

export interface AnalysisContext extends JobContext {
  fit: Fit;
  viewport: Viewport;
  /** At the step on show: read it, and do not move it. Null for a warm fit. */
  timeline: Timeline | null;
  /** Whether a gesture is under way, so that a cheaper answer is welcome. */
  live: boolean;
  /** The point in hand has been still for a moment. */
  paused: boolean;
  /** Lasts until the data or the model's options change: keep here what does not depend on the step. */
  cache: Map<string, unknown>;
}

/**
 * Each `yield` lets other work run, so aim for 10 ms between them. A job's yielded values are its partial results.
 * Work that is dropped has `return()` called on it: close handles in `finally`.
 */
export type Work<T = unknown> = Generator<unknown, T, void>;

/**
 * An analysis, which runs for each frame while its view is open, or a job, which runs when the page asks. Either gives
 * plain data, or `Work` that does.
 */
export type Task = (context: never, input: never) => unknown;
export type Tasks = Record<string, Task>;

/** A figure that has been replayed to its step, for a lesson to ask about. */
export interface Solved extends Problem {
  core: Core;
  settings: Settings;
  table: Table;
  timeline: Timeline;
  result: Result;
  diagnostics: Diagnostics;
}

/** What a lesson's claims and challenges can read, by name. */
export type Facts = Record<string, (solved: Solved) => unknown>;

export interface Request {
  serial: number;
  settings: Settings;
  /** That of any words in the frame. */
  language: Language;
  /** The data's area on the plot, in CSS pixels. */
  area: Size;
  /** Holds the view still during a drag. */
  viewport: Viewport | null;
  live: boolean;
  /** The point in hand has been still for a moment. */
  paused: boolean;
  /** The learner has cancelled the fit: show where it stands. */
  halted: boolean;
  analysis: { name: string; input: unknown } | null;
}

/** A whole table, or the rows that differ from the last one sent. */
export type TableUpdate =
  { table: SentTable } | ({ moved: [row: number, point: number[]][] } & Pick<Table, 'window' | 'gaps' | 'targets'>);

/** What a job works on. A job that is sent none works on that of the job before it. */
export interface Figure {
  settings: Settings;
  table: SentTable;
}

export type ToEngine = { session: number } & (
  | { type: 'show'; request: Request; update: TableUpdate }
  | { type: 'job'; job: number; name: string; input: unknown; language: Language; figure: Figure | null }
  | { type: 'cancel-job'; job: number }
  | { type: 'close' }
);

/** The engine's first message, so that its own text need not hold the translations. */
export interface TranslationsMessage {
  type: 'translations';
  translations: readonly Translations[];
}

export type SessionMessage =
  | { type: 'taken' }
  /** The fit's support vectors travel beside it. */
  | { type: 'frame'; frame: Omit<Frame, 'settings' | 'table'>; supportVectors: SentRows }
  | { type: 'job-partial' | 'job-done'; job: number; value: unknown }
  | { type: 'job-failed'; job: number; failure: Failure };

export type FromEngine =
  | { type: 'hello' | 'ready' | 'alive' }
  | { type: 'no-wasm' | 'crashed'; message: string }
  | ({ session: number } & SessionMessage);

/** A worker's global scope, or a `MessagePort`. */
export interface Scope {
  onmessage: ((event: MessageEvent) => void) | null;
  postMessage(message: unknown, transfer: Transferable[]): void;
}
