// Charts of a quantity over the steps of a run.

import { html } from 'lit';
import { message } from '../../../wasm/base/messages.js';
import { say } from '../../../wasm/document/blocks.js';
import { plainSentence } from '../../../wasm/document/plain.js';
import { count } from '../../base/numbers.js';
import {
  areaOf,
  arrow,
  axisAcross,
  axisUp,
  chart,
  clamp,
  clipped,
  disc,
  labelledTicks,
  line,
  path,
  roomFor,
  text,
  WIDTH,
} from './chart.js';

/** @import { History } from '../../../wasm/core-types.js' */
/** @import { Pair } from '../../base/viewport.js' */
/** @import { FittedFrame } from '../../engine/types.js' */
/** @import { Lab } from '../../lab/lab.js' */
/** @import { Controls } from './chart.js' */

/** Browsers drop a path whose coordinates are too large. */
const FAR_ABOVE = -1e4;

/** @typedef {{ name: string, read(frame: FittedFrame): { history: History | null } }} RunAnalysis */

/** The last frame in an element that had a history. @returns {{ frame: FittedFrame | null }} */
const lastReplayed = () => ({ frame: null });

/**
 * A gesture does not wait for a long run to be replayed: while it lasts, the run from before it stands in. Show that
 * one only inside `unlessStale`.
 * @param {Pick<Lab, 'gesture' | 'shell'>} lab
 * @param {RunAnalysis} analysis
 * @param {FittedFrame} frame
 * @returns {{ frame: FittedFrame, history: History } | null}
 */
export function replayed(lab, analysis, frame) {
  const last = lab.shell.local(lastReplayed);
  if (analysis.read(frame).history) last.frame = frame;
  else if (!lab.gesture.isActive) last.frame = null;
  if (last.frame?.settings.model !== frame.settings.model || last.frame.analysis?.name !== analysis.name) return null;
  const { history } = analysis.read(last.frame);
  return history && { frame: last.frame, history };
}

const afterGesture = () => say({ defaultMessage: 'The run is replayed once you let go.' });

/** @param {Pick<Lab, 'gesture' | 'run'>} lab */
export function whyNoReplay(lab) {
  if (lab.run.isCancelled) return say({ defaultMessage: 'The fit was cancelled, so there is no run to show.' });
  return lab.gesture.isActive ? afterGesture() : say({ defaultMessage: 'The run is being replayed from its start.' });
}

/** Dims what belongs to the run from before a gesture. @type {(isStale: boolean, content: unknown) => unknown} */
export const unlessStale = (isStale, content) => html`
  <div class="replay ${isStale ? 'stale' : ''}"><div ?inert=${isStale}>${content}</div><p class="note">${plainSentence(afterGesture())}</p></div>`;

/** @param {History} history */
export const lengthOf = ({ steps }) => steps[steps.length - 1];

/**
 * The axes of a run. With `isLog`, the early steps of a long run get as much room as the late ones.
 * @param {Pick<Lab, 'store' | 'player'>} lab
 * @param {History} history
 * @param {{ up: Pair, top: number, bottom: number, width?: number, isLog?: boolean, left?: number }} layout
 */
export function runAxes(lab, history, { up, top, bottom, width = WIDTH.full, isLog = false, left }) {
  const last = Math.max(lengthOf(history), 1);
  const [warp, unwarp] = isLog ? [Math.log1p, Math.expm1] : [Number, Number];
  const marksUp = labelledTicks(up, 3);
  const plain = areaOf([left ?? roomFor(marksUp), top, width - 12, bottom], [0, warp(last)], up);
  const area = { ...plain, x: (/** @type {number} */ step) => plain.x(warp(step)) };
  const room = Math.floor((area.right - area.left) / (26 + 7 * count(last).length));
  const steps = isLog
    ? [0, 1, 2, 3, 4, 5, 6]
        .filter((power) => room > 2 || power % 2 === (last < 1000 ? 0 : 1))
        .map((power) => 10 ** power)
    : labelledTicks([0, last], room).map(([step]) => step);
  const marks = steps.filter((step) => step <= last && Number.isInteger(step));
  /** @type {Controls} */
  const controls = {
    keys: message({ defaultMessage: 'Arrow keys step.' }),
    onPick: ([x]) =>
      lab.player.goTo(Math.round(unwarp(warp(last) * clamp((x - area.left) / (area.right - area.left), 0, 1)))),
    onArrow: (across, down) => lab.player.stepBy(across - down),
  };
  return {
    area,
    grid: axisUp(area, marksUp),
    stepAxis: axisAcross(
      area,
      marks.map((step) => [step, count(step)]),
      isLog
        ? message({ defaultMessage: 'step (log scale)' })
        : message({ defaultMessage: 'step', description: 'The axis of a chart over a run' }),
    ),
    controls: lab.store.state.hidden.includes('time') ? undefined : controls,
    /** @param {ArrayLike<number>} values */
    cornersOf: (values) =>
      Array.from(history.steps, (step, at) => [area.x(step), Math.max(area.y(values[at]), FAR_ABOVE)]),
  };
}

/**
 * One curve, strong up to the step on show and faint after it.
 * @param {Pick<Lab, 'store' | 'player'>} lab
 * @param {History} history
 * @param {{ name: string, values: Float64Array, now: [step: number | null, value: number], width?: number,
 *   height: number, most?: number, isLog?: boolean, goal?: number }} curve `goal` is ruled across it.
 */
export function runChart(lab, history, curve) {
  const {
    name,
    values,
    now: [step, value],
    width,
    height,
    most = Infinity,
    isLog,
    goal,
  } = curve;
  const low = Math.min(0, ...values);
  const high = Math.min(Math.max(...values), most) || 1;
  const layout = { up: /** @type {Pair} */ ([low, 1.04 * high]), top: 18, bottom: height - 30, width, isLog };
  const { area, grid, stepAxis, controls, cornersOf } = runAxes(lab, history, layout);
  const corners = cornersOf(values);
  const here = step === null ? corners[corners.length - 1] : [area.x(step), Math.max(area.y(value), FAR_ABOVE)];
  const past = corners.filter((_, at) => history.steps[at] < (step ?? Infinity));
  const weight = corners.length > 120 ? 'fine' : '';
  return chart(
    { label: message({ defaultMessage: 'The {name} at each step' }, { name }), width, height, controls },
    grid,
    stepAxis,
    text(
      'start strong',
      [area.left, 11],
      values.some((each) => each > high)
        ? message({ defaultMessage: '{name} (some too large to show)' }, { name })
        : name,
    ),
    clipped({ ...area, bottom: area.bottom + 2 }, [
      line(`curve faint ${weight}`, ...corners),
      line(`curve ${weight}`, ...past, here),
    ]),
    goal === undefined
      ? ''
      : [
          line('curve fine picked dashed', [area.left, area.y(goal)], [area.right, area.y(goal)]),
          text(
            'start picked',
            [area.left + 4, Math.min(area.y(goal) + 13, area.bottom - 3)],
            message({ defaultMessage: 'optimum', description: 'A line on a chart, at the optimal value' }),
          ),
        ],
    here[1] >= area.top
      ? path('now', disc(here, 4))
      : arrow('curve picked', [here[0], area.top + 14], [here[0], area.top]),
  );
}
