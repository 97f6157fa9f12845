// A file's cell as a number or a word. Beyond what can be typed, a file holds money in every country's format.

import { inAscii, isMissingNumber, readingsOf } from './cells.js';

const AROUND_CURRENCY = /^([^\p{L}\p{Sc}]*)([\p{L}\p{Sc}]{0,4}(?:\p{Sc}|\p{L}\.?))([^\p{L}\p{Sc}]*)$/u;
const CURRENCY = /^([A-Z]{0,3}\p{Sc}|zł|[kK]r|Kč|Ft|Fr|lei|R[ps]|TL|[eE]uros?|руб|грн|[円元원])\.?$/u;
/** @type {Set<string> | undefined} */
let currencyCodes;

/** @param {string} cell */
function moneyIn(cell) {
  const text = inAscii(cell);
  const match = AROUND_CURRENCY.exec(text);
  // Letters joined to a whole number make a name, such as TOP10.
  if (!match || /^\p{L}+-?\d+$|\d.*[\p{L}\p{Sc}].*\d/u.test(text)) return null;
  const [, before, unit, after] = match;
  currencyCodes ??= new Set(Intl.supportedValuesOf('currency'));
  if (!CURRENCY.test(unit) && !currencyCodes.has(unit)) return null;
  // A dash stands for 0: alone in the Accounting format, and as the cents of 12,-.
  const amount = (before + after).replace(/(?<!\d) | (?!\d)/g, '').replace(/(?<=^|\d[.,])-+$/, '0');
  const readings = readingsOf(amount);
  return readings && { ...readings, unit };
}

/** @param {string} [cell] */
export const numberIn = (cell = '') => readingsOf(cell) ?? (/[\d−–-]/.test(cell) ? moneyIn(cell) : null);

/** @param {string} [cell] */
export const isNumber = (cell) => numberIn(cell) !== null;

/** @param {string} [cell] */
export const isWord = (cell = '') => !isMissingNumber(cell) && !isNumber(cell);
