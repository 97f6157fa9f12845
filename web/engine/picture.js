import { sum } from 'd3-array';
import { KERNEL } from '../../wasm/catalogue/kernels.js';
import { hasNoSolution } from '../../wasm/catalogue/models.js';
import { indicesWhere } from '../base/indices.js';
import {
  columnsOf,
  dataRanges,
  drawable,
  enclose,
  FEW_POINTS,
  fitViewport,
  paddedRange,
  union,
} from '../base/viewport.js';
import { lookOf } from '../state/data/classes.js';
import { rangesWithBoundary } from './boundary-search.js';
import { isFlat, soleClassOf } from './constant-fit.js';
import { traceContour } from './contours.js';
import { curveOf, heightRange } from './curve.js';
import { regionPicture } from './regions.js';
import { SHADINGS, shade } from './shading.js';
import { tubePicture, tubeViewport } from './tube.js';
import { windowOf } from './window.js';

/** @import { Grid } from '../../wasm/core-types.js' */
/** @import { Pair, Ranges, Size, Viewport } from '../base/viewport.js' */
/** @import { Fit, JobContext, Picture } from './types.js' */

/** Pixels between samples, and the most kernel values to spend on a field. */
const DETAIL = { fine: { spacing: 2.5, budget: 3e8 }, quick: { spacing: 5, budget: 2e7 } };
/** What one kernel value costs when it is worked out alone, beside its sum over the features. */
const MAPPED_COST = 16;
/** What each part of many classes adds at a sample, to count its vote. */
const PART_COST = 12;
/** More slacks than this hide the picture; finding each one's foot costs a few sums over the support vectors. */
const SLACKS = { most: 250, budget: 12_000 };
/** Steps a second. Any faster, and a view that followed a large problem's boundary would flicker. */
const FASTEST_FOLLOWED = 15;

/**
 * Under a feature map the fit's own scales are those of the terms, and the plot is of the raw features.
 * @type {(context: JobContext, fit: Fit) => number[] | null}
 */
function rawScalesOf({ core, spec }, { result }) {
  const { terms, scaler } = result.decisionFunction;
  if (!terms) return scaler.scale;
  return result.standardise ? core.featureScales(spec.x) : null;
}

/**
 * Two ways to lay ranges on the plot. `fit` keeps to the data's own window until a point leaves it.
 * @type {(context: JobContext, area: Size) => { show(ranges: Ranges): Viewport, fit(window: Ranges): Viewport }}
 */
function framingOf(context, area) {
  const { positions, axes, table, fit } = context;
  if (table.featureNames.length === 1) {
    const [bottom, top] = heightRange(context, hasOneField(fit) ? fit : null);
    /** @param {Pair[]} ranges */
    const show = ([across]) => {
      const [left, right] = drawable(across);
      return { left, right, bottom, top, stretched: true };
    };
    const [ss] = columnsOf(positions);
    /** @param {Pair} range */
    const holdsAll = ([low, high]) => ss.every((s) => s >= low && s <= high);
    return { show, fit: ([across]) => show([holdsAll(across) ? across : union(across, paddedRange(ss))]) };
  }
  const scale = fit && rawScalesOf(context, fit);
  const units = /** @type {Pair} */ (axes === 'principal' ? [1, 1] : axes.map((axis) => scale?.[axis] ?? 1));
  return {
    show: (ranges) => enclose(ranges, units, area),
    fit: (window) => fitViewport({ positions, units, window }, area),
  };
}

/**
 * The range that the learner chose, or else the data's, widened to hold the boundary of the step on show.
 * @type {(context: JobContext, area: Size) => Viewport}
 */
export function viewportOf(context, area) {
  const { positions, table, fit, settings } = context;
  if (table.targets) return tubeViewport(context, area);
  const framing = framingOf(context, area);
  const fitted = dataRanges(columnsOf(positions));
  // "Fit to data" may have set the range, and that is no choice to hide the boundary.
  if (settings.range && String(settings.range) !== String(fitted)) return framing.show(settings.range);
  const window = settings.range ? undefined : windowOf(context);
  const viewport = window ? framing.fit(window) : framing.show(fitted);
  const isFollowed = settings.step !== null && (table.x.length <= FEW_POINTS || settings.speed <= FASTEST_FOLLOWED);
  const wider = isFollowed && hasOneField(fit) && rangesWithBoundary(context, fit, viewport);
  return wider ? framing.show(wider) : viewport;
}

/** @param {Pick<Fit, 'result'>} fit */
function termsOf({ result: { decisionFunction } }) {
  const { kernel, supportRows, parts = [{ support: supportRows }] } = decisionFunction;
  return sum(parts, ({ support }) => (kernel.type === 'linear' ? 1 : Math.max(support.length, 1)));
}

/** Under a feature map no kernel has a quicker way than to work out every term at every sample. @param {Pick<Fit, 'result'>} fit */
function sampleCost(fit) {
  const { kernel, terms, parts = [] } = fit.result.decisionFunction;
  return termsOf(fit) * (terms ? MAPPED_COST + terms.length : KERNEL[kernel.type].fieldCost) + PART_COST * parts.length;
}

/** @type {(fit: Pick<Fit, 'result'>, viewport: Viewport, area: Size, quick: boolean) => Grid} */
export function gridOf(fit, { left, right, bottom, top }, { width, height }, quick) {
  const { spacing, budget } = quick ? DETAIL.quick : DETAIL.fine;
  const samples = Math.min(Math.max(budget / sampleCost(fit), 48 ** 2), 400 ** 2);
  const step = Math.max(spacing, Math.sqrt((width * height) / samples));
  return { left, right, bottom, top, columns: Math.ceil(width / step) + 1, rows: Math.ceil(height / step) + 1 };
}

/** An inseparable hard margin has no model, and w = 0 has no boundary. @param {Fit} fit */
const hasField = (fit) => !hasNoSolution(fit.result) && !isFlat(fit);

/** @param {Fit | null} fit @returns {fit is Fit} */
const hasOneField = (fit) => fit !== null && !fit.result.multiclass && hasField(fit);

/** @type {(context: JobContext, fit: Fit) => Float64Array} */
function slackSegments({ core, spec, formulation, table, axes }, fit) {
  const { slacks } = fit.diagnostics;
  const rows = formulation.hasSlack ? indicesWhere(slacks, (slack) => slack > 0) : [];
  const isAffordable = rows.length <= SLACKS.most && rows.length * termsOf(fit) <= SLACKS.budget;
  if (axes === 'principal' || table.featureNames.length !== 2 || rows.length === 0 || !isAffordable) {
    return new Float64Array();
  }
  const points = rows.map((row) => spec.x[row]);
  const levels = rows.map((row) => spec.y?.[row] ?? 0);
  const ends = core.feet(fit.result, points, levels).flatMap((foot, index) => (foot ? [points[index], foot] : []));
  return Float64Array.from(ends.flatMap((point) => [point[axes[0]], point[axes[1]]]));
}

/** Apart from `pictureOf`, whose many paths would keep this loop from staying compiled. @param {Float64Array} values */
function areFinite(values) {
  for (let at = 0; at < values.length; at++) if (!Number.isFinite(values[at])) return false;
  return true;
}

/** @type {(context: JobContext, viewport: Viewport, area: Size, quick: boolean) => Picture} */
export function pictureOf(context, viewport, area, quick) {
  const { core, fit, formulation, plane, table } = context;
  const blank = { viewport, field: null, contours: [], slacks: new Float64Array(), curve: null };
  if (!fit) return blank;
  const shading = SHADINGS[formulation.field];
  if (!shading) return { ...blank, ...tubePicture(context, fit, viewport, area) };
  const looks = fit.result.classes?.map((label) => lookOf(table, label));
  if (soleClassOf(fit)) {
    const pixels = shade(new Float64Array(4).fill(fit.result.decisionFunction.offset), 2, shading, looks);
    return { ...blank, field: { columns: 2, rows: 2, pixels } };
  }
  if (!hasField(fit)) return blank;
  const grid = gridOf(fit, viewport, area, quick);
  if (fit.result.multiclass)
    return { ...blank, ...regionPicture(core.regions(fit.result, grid, plane), grid, fit.result, area.width) };
  const values = core.field(fit.result, grid, plane);
  if (!areFinite(values)) return blank;
  const levels = [...shading.levels(core), { level: 0 }];
  return {
    viewport,
    field: { columns: grid.columns, rows: grid.rows, pixels: shade(values, grid.columns, shading, looks) },
    contours: levels.map((contour) => ({ ...contour, lines: traceContour(values, grid, contour.level) })),
    slacks: slackSegments(context, fit),
    curve: table.featureNames.length === 1 ? curveOf(core, fit, viewport, grid.columns) : null,
  };
}
