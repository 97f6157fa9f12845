/** @import { Label } from '../types.js' */

import { InputError } from '../base/input-error.js';
import { LIMITS } from '../base/limits.js';
import { allOf, listOf, message } from '../base/messages.js';
import { isList, quote } from '../base/values.js';

const CLASSES_SHOWN = 5;

/**
 * Numbers come before strings, and strings compare by code unit, so that no locale can swap the classes.
 * @param {Label} a
 * @param {Label} b
 */
function ascending(a, b) {
  if (typeof a !== typeof b) return typeof a === 'number' ? -1 : 1;
  return a < b ? -1 : 1;
}

/**
 * @param {unknown} y
 * @param {number} rows
 * @returns {Label[]}
 */
export function checkedLabels(y, rows) {
  if (!isList(y)) {
    throw new InputError('bad-labels', `y must be an array with a label for each row, but it is ${quote(y)}.`);
  }
  if (y.length !== rows) {
    throw new InputError('bad-labels', `x has length ${rows}, but y has ${y.length}. Give one label for each row.`);
  }
  const labels = Array.from(y);
  for (let row = 0; row < rows; row++) {
    if (typeof labels[row] === 'string' || Number.isFinite(labels[row])) continue;
    const why = `y[${row}] is ${quote(labels[row])}, but a label must be a finite number or a string.`;
    throw new InputError('bad-labels', why, { row });
  }
  return /** @type {Label[]} */ (labels);
}

/** @param {Label[]} labels */
export const classesOf = (labels) => [...new Set(labels)].sort(ascending);

/**
 * Two classes for data that has one. A number up to 0 is the negative class, and any other label the positive one.
 * @type {(label: Label) => [Label, Label]}
 */
export const withOtherClass = (label) => (typeof label === 'number' && label <= 0 ? [label, 1] : [-1, label]);

/**
 * The classes, of which a classifier needs at least two.
 * @param {Label[]} labels
 */
export function checkedClasses(labels) {
  const classes = classesOf(labels);
  if (classes.length >= 2 && classes.length <= LIMITS.classes)
    return /** @type {[Label, Label, ...Label[]]} */ (classes);
  const shown = listOf(classes.slice(0, CLASSES_SHOWN).map(quote));
  if (classes.length === 1) {
    const why = message(
      {
        defaultMessage:
          "y has only one class ({shown}), and a classifier needs two. Add rows of a second class, or use the one-class model 'svdd'.",
      },
      { shown },
    );
    throw new InputError('one-class', why);
  }
  const sizes = { count: classes.length, limit: LIMITS.classes };
  const why = message(
    {
      defaultMessage:
        "y has {count} classes ({shown}, …), and the limit is {limit}. Merge or drop some classes. If y holds measurements, use the regression model 'svr'.",
    },
    { ...sizes, shown },
  );
  throw new InputError('many-classes', why, sizes);
}

/**
 * Each label's place among the classes.
 * @param {Label[]} labels
 * @param {readonly Label[]} classes
 */
export function placesOf(labels, classes) {
  const places = new Map(classes.map((label, place) => [label, place]));
  const found = new Float64Array(labels.length);
  for (let row = 0; row < labels.length; row++) {
    const place = places.get(labels[row]);
    if (place === undefined) {
      const why = message(
        { defaultMessage: "y[{row}] is {label}, but the model's classes are {classes}." },
        { row, label: quote(labels[row]), classes: allOf(classes.map(quote)) },
      );
      throw new InputError('bad-labels', why, { row });
    }
    found[row] = place;
  }
  return found;
}

/**
 * −1 for the first of two classes and +1 for the second.
 * @param {Label[]} labels
 * @param {readonly Label[]} classes
 */
export function signsOf(labels, classes) {
  const signs = placesOf(labels, classes);
  for (let row = 0; row < signs.length; row++) signs[row] = 2 * signs[row] - 1;
  return signs;
}

const LARGEST_TARGET = 1e70;

/**
 * The targets of a regression.
 * @param {Label[]} labels
 */
export function targetsOf(labels) {
  return Float64Array.from(labels, (label, row) => {
    if (typeof label === 'number' && Math.abs(label) <= LARGEST_TARGET) return label;
    const values = { row, target: quote(label), most: LARGEST_TARGET };
    const why =
      typeof label === 'number'
        ? message(
            { defaultMessage: 'y[{row}] is {target}, but a regression target must be between -{most} and {most}.' },
            values,
          )
        : message(
            { defaultMessage: 'y[{row}] is {target}, but a regression target must be a number, not text.' },
            values,
          );
    throw new InputError('bad-targets', why, { row });
  });
}
