// From a table and the learner's choices to the points that the state holds.

import { extent } from 'd3-array';
import { InputError } from '../../../wasm/input-error.js';
import { count } from '../../words/numbers.js';
import { classNameOf, restNameOf, sideFinder } from '../class-names.js';
import { chooseData, defaultFeatures, defaultLabel, LABEL_NAME, labelsOf } from '../read/choose.js';
import { quoted, quotedList } from '../read/messages.js';

/** @import { Label } from '../../../wasm/types.js' */
/** @import { TableData } from '../../state/schema.js' */
/** @import { Column, Data, SkippedRow, Table } from '../read/types.js' */

/**
 * `negative` is null for all the other classes.
 * @typedef {{ negative: Label | null, positive: Label }} Sides
 * @typedef {{ x: number[][], y: (1 | -1)[], skipped: SkippedRow[], otherClasses: number }} Points
 */

const MOST_CLASSES = 100;
const ROW_NUMBER = /^(id|index|row|rownames?|no\.?|nr\.?|#)$/i;

/**
 * The distinct labels, in ascending order.
 * @param {Iterable<Label | null>} labels
 */
export function classesIn(labels) {
  return [...new Set(labels)].filter((label) => label !== null).sort((a, b) => (a < b ? -1 : 1));
}

/** @param {Column} column */
function holdsClasses(column) {
  const classes = classesIn(labelsOf(column));
  const isMeasured = classes.some((label) => typeof label === 'number' && !Number.isInteger(label));
  return classes.length <= 2 || (classes.length <= Math.min(MOST_CLASSES, 0.75 * column.numbers.length) && !isMeasured);
}

/**
 * The library's defaults, except that a measurement is not taken for the label, nor a row's number for a feature.
 * @param {Table} table
 */
export function suggestColumns(table) {
  const usual = defaultLabel(table);
  const column = table.columns.find(({ name }) => name === usual);
  const label = column && (LABEL_NAME.test(column.name) || holdsClasses(column)) ? column.name : null;
  return { label, features: defaultFeatures(table, label).filter((name) => !ROW_NUMBER.test(name)) };
}

/**
 * @param {Label[]} classes
 * @param {string} labelName
 */
export function requireFewClasses(classes, labelName) {
  if (classes.length <= MOST_CLASSES) return;
  const message = `${quoted(labelName)} has ${count(classes.length)} different values, too many to be classes. Choose another label, or none.`;
  throw new InputError('many-classes', message);
}

/**
 * @param {Sides} sides
 * @returns {[string, string]}
 */
export function namesOf({ negative, positive }) {
  const name = classNameOf(positive, negative ?? undefined);
  return [negative === null ? restNameOf(name) : classNameOf(negative, positive), name];
}

/**
 * Keeps the rows of the two named classes. Rows without labels are all +1.
 * @param {Data} data
 * @param {readonly [string, string]} classNames
 * @returns {Points}
 */
export function pointsOf({ x, y, skipped }, classNames) {
  const sides = y?.map(sideFinder(classNames)) ?? x.map(() => /** @type {const} */ (1));
  const kept = sides.filter((side) => side !== 0);
  return { x: x.filter((_, row) => sides[row] !== 0), y: kept, skipped, otherClasses: x.length - kept.length };
}

/**
 * Whether some feature would drown the others, or put the usual C and γ far out.
 * @param {Table} table
 * @param {string[]} features
 */
export function needsStandardising({ columns }, features) {
  const spans = columns
    .filter(({ name }) => features.includes(name))
    .map(({ numbers }) => extent(numbers))
    .map(([least = 0, most = 0]) => most - least)
    .filter((span) => span > 0);
  const [least = 1, most = 1] = extent(spans);
  return most > 20 || most < 0.5 || most > 5 * least;
}

/**
 * The column of a test file that holds the classes of the training data.
 * @param {Table} table
 * @param {TableData} training
 */
export function suggestTestLabel(table, { featureNames, classNames }) {
  const sideOf = sideFinder(classNames);
  const usual = defaultLabel(table, featureNames);
  const holdsPositive = (/** @type {Column} */ column) =>
    labelsOf(column).some((label) => label !== null && sideOf(label) > 0);
  const found = table.columns.filter(
    (column) => column.kind !== 'index' && !featureNames.includes(column.name) && holdsPositive(column),
  );
  return found.length === 0 || found.some(({ name }) => name === usual) ? usual : found[0].name;
}

/**
 * The rows of a test file, in the columns and classes of the training data.
 * @param {Table} table
 * @param {string | null} label
 * @param {TableData} training
 */
export function testPointsOf(table, label, { featureNames, classNames }) {
  const absent = featureNames.filter((name) => !table.columns.some((column) => column.name === name));
  // A sparse file does not mention a feature that is 0 throughout.
  const areZero = table.format === 'libsvm' && absent.every((name) => /^Feature \d+$/.test(name));
  if (absent.length > 0 && !areZero) {
    const message = `A test file needs the columns that the model was trained on, and this one lacks ${quotedList(absent)}.`;
    throw new InputError('unknown-column', message);
  }
  const numbers = new Float64Array(table.lines.length);
  const columns = [
    ...table.columns,
    ...absent.map((name) => /** @type {Column} */ ({ name, kind: 'number', numbers })),
  ];
  const data = chooseData({ ...table, columns }, { label, features: featureNames });
  const points = pointsOf(data, classNames);
  // With one class found and another passed over, the two files most likely spell a class differently.
  const isLopsided = points.otherClasses > 0 && new Set(points.y).size === 1;
  if (points.x.length > 0 && !isLopsided) return points;
  const found = quotedList(classesIn(data.y ?? []).map((each) => classNameOf(each)));
  const message = `The model knows ${quotedList(classNames)}, but this file has ${found}. Choose another label, or spell the classes alike.`;
  throw new InputError('unknown-class', message);
}
