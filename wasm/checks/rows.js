/** @import { Packed } from '../core-module.js' */

import { InputError } from '../base/input-error.js';
import { requireWithinLimits } from '../base/limits.js';
import { message } from '../base/messages.js';
import { isList, quote } from '../base/values.js';

const EXAMPLE = 'such as [[3, 3], [1, 1]]';
/** Rows that are unpacked together, so that values in either order are read in runs. */
const ROWS_AT_ONCE = 16;

/**
 * A fresh array costs more in page faults than filling it does, so one that is done with serves the next fit.
 * @type {WeakRef<ArrayBufferLike> | undefined}
 */
let spare;

/** @param {number} length */
function arrayOf(length) {
  const buffer = spare?.deref();
  if (buffer?.byteLength !== length * Float64Array.BYTES_PER_ELEMENT) return new Float64Array(length);
  spare = undefined;
  return new Float64Array(buffer);
}

/**
 * Gives up rows that nothing will read again.
 * @param {Packed} packed
 */
export function recycleRows({ values }) {
  spare = new WeakRef(values.buffer);
}

/**
 * @param {unknown} x
 * @returns {ArrayLike<unknown>}
 */
function asRows(x) {
  if (isList(x)) return x;
  throw new InputError('bad-rows', `x must be an array of rows, ${EXAMPLE}, but it is ${quote(x)}.`);
}

/**
 * @param {ArrayLike<unknown>} x
 * @param {number} row
 */
function rowOf(x, row) {
  const cells = x[row];
  if (isList(cells)) return cells;
  const why = `Each row of x must be an array of numbers, ${EXAMPLE}, but x[${row}] is ${quote(cells)}.`;
  throw new InputError('bad-rows', why, { row });
}

/**
 * Copies cells up to the first that is not a finite number, and gives their count.
 * @param {ArrayLike<unknown>} cells
 * @param {Float64Array} values
 * @param {number} start
 */
function copyFinite(cells, values, start) {
  const { length } = cells;
  let column = 0;
  // Four at a time take two thirds as long, since the reads from memory overlap.
  for (; column + 4 <= length; column += 4) {
    const first = cells[column];
    const second = cells[column + 1];
    const third = cells[column + 2];
    const fourth = cells[column + 3];
    if (typeof first !== 'number' || typeof second !== 'number') break;
    if (typeof third !== 'number' || typeof fourth !== 'number') break;
    if (!Number.isFinite(first + second + third + fourth)) break;
    values[start + column] = first;
    values[start + column + 1] = second;
    values[start + column + 2] = third;
    values[start + column + 3] = fourth;
  }
  for (; column < length; column++) {
    const value = cells[column];
    if (typeof value !== 'number' || !Number.isFinite(value)) return column;
    values[start + column] = value;
  }
  return length;
}

/**
 * Checks rows of a known width, and copies them into one array.
 * @param {unknown} given
 * @param {number} columns
 * @param {string} [widthOwner] What has that width, for the message.
 * @returns {Packed}
 */
export function packRows(given, columns, widthOwner = 'the model') {
  const x = asRows(given);
  const values = arrayOf(x.length * columns);
  for (let row = 0; row < x.length; row++) {
    const cells = rowOf(x, row);
    if (cells.length !== columns) {
      const found = `Row x[${row}] has length ${cells.length}, but ${widthOwner} has ${columns}`;
      throw new InputError('ragged-rows', `${found}. Give every row the same features.`, { row });
    }
    const column = copyFinite(cells, values, row * columns);
    if (column < columns) {
      const why = message(
        {
          defaultMessage:
            'x[{row}][{column}] is {value}, which is not a finite number. Mend that value, or leave its row out.',
        },
        { row, column, value: quote(cells[column]) },
      );
      throw new InputError('not-finite', why, { row, column });
    }
  }
  return { rows: x.length, columns, values };
}

/**
 * Rows to train on: at least one, and within the limits.
 * @param {unknown} given
 */
export function packTrainingRows(given) {
  const x = asRows(given);
  if (x.length === 0)
    throw new InputError('no-rows', message({ defaultMessage: 'x is empty. Give at least one row.' }));
  const columns = rowOf(x, 0).length;
  if (columns === 0)
    throw new InputError(
      'no-features',
      message({ defaultMessage: 'Row x[0] is empty. Give each row at least one feature.' }),
    );
  requireWithinLimits(x.length, columns);
  return packRows(x, columns, 'x[0]');
}

/** @param {Packed} packed */
export function unpackRows({ rows, columns, values, isByColumn }) {
  const rowStride = isByColumn ? 1 : columns;
  const columnStride = isByColumn ? rows : 1;
  /** @type {number[][]} */
  const x = [];
  // The fraction makes it an array of doubles from the start, so that no copy has to change its kind.
  const zeros = new Array(columns).fill(0.5).fill(0);
  for (let first = 0; first < rows; first += ROWS_AT_ONCE) {
    const end = Math.min(first + ROWS_AT_ONCE, rows);
    for (let row = first; row < end; row++) x.push(zeros.slice());
    for (let column = 0; column < columns; column++) {
      for (let row = first; row < end; row++) {
        const value = values[row * rowStride + column * columnStride];
        if (value !== 0) x[row][column] = value;
      }
    }
  }
  return x;
}
