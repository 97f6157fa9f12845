import { SYMBOLS } from '#lessons';
import { CLOSE } from './format.js';

/** @import { Packed } from './types.js' */

/** Each character stands for a whole token element, or for an opening tag. @param {string} packed */
function mathml(packed) {
  /** @type {string[]} */
  const open = [];
  const parts = [...packed].map((character) => {
    if (character === CLOSE) return `</${open.pop()}>`;
    const symbol = SYMBOLS[character];
    if (!symbol.includes('</')) open.push(symbol.split(/\W/)[1]);
    return symbol;
  });
  return parts.join('');
}

/**
 * HTML with its formulas as MathML. Punctuation stays on its formula's line.
 * @param {Packed} packed
 */
export const markup = (packed) =>
  packed.replace(/(\(?)\$([^$]*)\$([.,;:?)]*)/g, (_, before, formula, after) =>
    before || after ? `<span class="whole">${before}${mathml(formula)}${after}</span>` : mathml(formula),
  );
