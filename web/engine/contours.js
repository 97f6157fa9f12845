// Marching squares that gives open lines and touches each cell once, so it is quick enough to follow a drag.

/** @import { Grid } from '../../wasm/core-types.js' */

/**
 * Puts in `cells` those of a row whose corners lie on both sides of the level, and counts them. As a small function
 * with no branch, it is compiled once and early; inside `linkEdges`, Chrome ran it five times as slowly.
 * @type {(values: ArrayLike<number>, columns: number, row: number, level: number, cells: Int32Array) => number}
 */
function crossedCells(values, columns, row, level, cells) {
  let count = 0;
  let highOnRight = +(values[row * columns] >= level) + +(values[(row + 1) * columns] >= level);
  for (let at = row * columns, end = at + columns - 1; at < end; at++) {
    const highOnLeft = highOnRight;
    highOnRight = +(values[at + 1] >= level) + +(values[at + columns + 1] >= level);
    cells[count] = at;
    count += +((highOnLeft + highOnRight) % 4 !== 0);
  }
  return count;
}

/**
 * Joins the crossed edges of each cell, keeping the higher values on one side so that segments chain head to tail.
 * Edge 2k runs right from sample k, and edge 2k + 1 runs down from it.
 * @type {(values: ArrayLike<number>, grid: Grid, level: number) => Map<number, number>}
 */
function linkEdges(values, { columns, rows }, level) {
  const next = new Map();
  const cells = new Int32Array(columns);
  for (let row = 0; row < rows - 1; row++) {
    const count = crossedCells(values, columns, row, level, cells);
    for (let cell = 0; cell < count; cell++) {
      const at = cells[cell];
      const corners = [values[at], values[at + 1], values[at + columns + 1], values[at + columns]];
      const edges = [2 * at, 2 * at + 3, 2 * (at + columns), 2 * at + 1];
      const high = corners.map((value) => value >= level);
      // At a saddle, the value in the middle decides which corners are joined.
      const turn = corners[0] + corners[1] + corners[2] + corners[3] >= 4 * level ? 1 : 3;
      for (let side = 0; side < 4; side++) {
        if (!high[side] || high[(side + 1) % 4]) continue;
        let exit = (side + turn) % 4;
        while (high[exit] || !high[(exit + 1) % 4]) exit = (exit + turn) % 4;
        next.set(edges[side], edges[exit]);
      }
    }
  }
  return next;
}

/**
 * The lines on which a field equals `level`, each as interleaved plot coordinates. A loop ends where it began.
 * `crossings` say where on each edge, for a field that only jumps.
 * @type {(values: ArrayLike<number>, grid: Grid, level: number, crossings?: Float64Array) => Float64Array[]}
 */
export function traceContour(values, grid, level, crossings) {
  const { columns, rows, left, right, top, bottom } = grid;
  const next = linkEdges(values, grid, level);
  const entered = new Set(next.values());
  const starts = [...next.keys()];
  const lines = [];
  for (const start of [...starts.filter((edge) => !entered.has(edge)), ...starts]) {
    if (!next.has(start)) continue;
    const line = [];
    for (let edge = /** @type {number | undefined} */ (start); edge !== undefined; ) {
      const [at, runsDown] = [edge >> 1, edge & 1];
      const share = crossings?.[edge] ?? (level - values[at]) / (values[at + (runsDown ? columns : 1)] - values[at]);
      const column = (at % columns) + (runsDown ? 0 : share);
      const row = Math.floor(at / columns) + (runsDown ? share : 0);
      line.push(left + ((right - left) * column) / (columns - 1), top - ((top - bottom) * row) / (rows - 1));
      const following = next.get(edge);
      next.delete(edge);
      edge = following;
    }
    lines.push(Float64Array.from(line));
  }
  return lines;
}
