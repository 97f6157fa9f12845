// A browser copies arrays of numbers between threads one number at a time, which for many rows stalls the page.

import { unpackRows } from '../../wasm/checks/rows.js';

/** @import { Packed } from '../../wasm/core-module.js' */
/** @import { Table } from '../state/data/table.js' */
/** @import { Fit } from './types.js' */

const MOST_PLAIN_CELLS = 50_000;

/** @typedef {number[][] | Packed} SentRows */
/** @typedef {Omit<Table, 'x'> & { x: SentRows }} SentTable */

/** The cells, row by row. @type {(x: number[][], columns: number) => Float64Array<ArrayBuffer>} */
export function cellsOf(x, columns) {
  const values = new Float64Array(x.length * columns);
  for (const [row, point] of x.entries()) values.set(point, row * columns);
  return values;
}

/** @type {(x: number[][]) => SentRows} */
export function packed(x) {
  const columns = x[0]?.length ?? 0;
  if (x.length * columns <= MOST_PLAIN_CELLS) return x;
  return { rows: x.length, columns, values: cellsOf(x, columns) };
}

/** @param {SentRows} x */
export const unpacked = (x) => (Array.isArray(x) ? x : unpackRows(x));

/** What a message may hand over without a copy. @param {SentRows} [x] */
export const buffersOf = (x = []) => (Array.isArray(x) ? [] : [x.values.buffer]);

/** @type {(fit: Fit, supportVectors: number[][]) => Fit} */
export const withSupportVectors = ({ result, ...fit }, supportVectors) => ({
  ...fit,
  result: { ...result, decisionFunction: { ...result.decisionFunction, supportVectors } },
});
