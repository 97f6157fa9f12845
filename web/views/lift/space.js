// The lifted points and their plane, seen from a camera that turns about the vertical and tilts.

import { extent, mean } from 'd3-array';
import { clamp, line, path, text, through, WIDTH } from '../parts/chart.js';

/** @import { Lift } from '../../../wasm/core-types.js' */
/** @import { Line } from '../../../wasm/types.js' */

export const HEIGHT = 176;
const AXES = ['x₁²', '√2 x₁x₂', 'x₂²'];
/** The twelve edges of a box, whose corners are numbered by one bit for each axis. */
const EDGES = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((corner) =>
  [1, 2, 4].filter((bit) => !(corner & bit)).map((bit) => [corner, corner | bit]),
);

/** @type {(one: number[], other: number[]) => number} */
const dot = (one, other) => one[0] * other[0] + one[1] * other[1] + one[2] * other[2];

/** The turn at which a level camera sees the plane as a line. @param {Line} plane */
export const edgeOn = ({ w }) => ({ yaw: Math.atan2(w[2], w[0]), pitch: 0 });

/**
 * Where a plane cuts the edges of a box.
 * @type {(corners: number[][], plane: Line) => number[][]}
 */
export const section = (corners, { w, b }) =>
  EDGES.flatMap((edge) => {
    const [from, to] = edge.map((corner) => corners[corner]);
    const [start, end] = [dot(w, from) + b, dot(w, to) + b];
    return start > 0 === end > 0 ? [] : [from.map((each, axis) => each + ((to[axis] - each) * start) / (start - end))];
  });

/**
 * All three axes have one scale, so that angles and distances are true.
 * @param {Lift} lift
 * @param {{ yaw: number, pitch: number }} camera
 */
export function spaceOf({ points, plane }, { yaw, pitch }) {
  const ranges = AXES.map((_, axis) => /** @type {number[]} */ (extent([0, ...points.map((point) => point[axis])])));
  const corners = Array.from({ length: 8 }, (_, corner) => ranges.map((range, axis) => range[(corner >> axis) & 1]));
  const middle = ranges.map(([low, high]) => (low + high) / 2);
  const [across, tall, deep] = ranges.map(([low, high]) => high - low);
  const wide = Math.hypot(across, deep);
  const [sinYaw, cosYaw, sinPitch, cosPitch] = [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)];
  const zoom = Math.min(
    (WIDTH.full - 70) / wide,
    (HEIGHT - 22) / (tall * Math.abs(cosPitch) + wide * Math.abs(sinPitch)),
  );
  const right = [cosYaw, 0, sinYaw];
  const up = [-sinYaw * sinPitch, cosPitch, cosYaw * sinPitch];
  const towards = [sinYaw * cosPitch, sinPitch, -cosYaw * cosPitch];
  /** @param {number[]} point */
  function project(point) {
    const offset = point.map((each, axis) => each - middle[axis]);
    return [WIDTH.full / 2 + (zoom * dot(right, offset) || 0), HEIGHT / 2 + 4 - (zoom * dot(up, offset) || 0)].map(
      (each) => Math.round(10 * each) / 10,
    );
  }
  const cut = section(corners, plane).map(project);
  const [x, y] = [0, 1].map((axis) => mean(cut, (corner) => corner[axis]) ?? 0);
  const angleOf = (/** @type {number[]} */ corner) => Math.atan2(corner[1] - y, corner[0] - x);
  const axisEnds = ranges.map((range, axis) =>
    range.map((end) => project(AXES.map((_, each) => (each === axis ? end : 0)))),
  );
  return {
    project,
    /** The sign of f on the camera's side of the plane. */
    nearSide: Math.sign(dot(plane.w, towards)) || 1,
    sheet: cut.length > 0 ? path('sheet', `${through(cut.sort((one, other) => angleOf(one) - angleOf(other)))}z`) : '',
    frame: [
      path('grid', EDGES.map((edge) => through(edge.map((corner) => project(corners[corner])))).join('')),
      axisEnds.map((ends) => line('axis', ...ends)),
    ],
    names: axisEnds.map(([, [endX, endY]], axis) =>
      text(
        'strong',
        axis === 1
          ? [endX, Math.max(endY - 5, 10)]
          : [clamp(endX + (endX < axisEnds[axis][0][0] ? -13 : 13), 12, WIDTH.full - 12), endY + 4],
        AXES[axis],
      ),
    ),
  };
}
