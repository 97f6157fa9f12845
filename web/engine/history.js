// The course of a run, for views that chart it.

/** @import { History } from '../../wasm/core-types.js' */
/** @import { AnalysisContext } from './types.js' */
/** @typedef {{ cells: number, milliseconds: number }} Allowance What a replay may cost while a point is dragged. */

/** With the point held still, a replay no longer has to fit in a frame. @type {Allowance} */
const IN_A_PAUSE = { cells: 20_000, milliseconds: 100 };

/**
 * Replays from the cold start, apart from the timeline on show. Null if time runs out.
 * @type {(context: AnalysisContext, steps: number, milliseconds: number) => History | null}
 */
export function replay({ core, spec }, steps, milliseconds) {
  const timeline = core.startTimeline(spec);
  try {
    return timeline.seek(steps, milliseconds) ? timeline.history() : null;
  } finally {
    timeline.close();
  }
}

/**
 * Null for a warm fit whose run is too dear to replay at once.
 * @type {(context: AnalysisContext, allowance: Allowance) => History | null}
 */
export function historyOf(context, allowance) {
  const { timeline, spec, settings, fit, paused } = context;
  const { cells, milliseconds } = paused ? IN_A_PAUSE : allowance;
  const canReplay = fit.length === null && settings.pairs.length === 0 && spec.x.length * spec.x[0].length <= cells;
  const history = (canReplay ? replay(context, Infinity, milliseconds) : null) ?? timeline?.history();
  // A run that was cancelled before it began has no steps to chart.
  return history?.steps.length ? history : null;
}
