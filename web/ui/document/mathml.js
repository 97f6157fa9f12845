// A formula as MathML. Browsers do not break it into lines, so it is cut into pieces that wrap like words.

import { html, mathml, nothing } from 'lit';
import { isOperator, isSign, RELATIONS } from '../../../wasm/document/formula.js';
import { plainAtoms } from '../../../wasm/document/plain.js';
import { installMathFont } from '../math-font.js';

/** @import { Atom, Formula } from '../../../wasm/document/types.js' */

/** Browsers space these as if they stood between two values. */
const TIGHT = '()（‖∣*';
/** A formula with no more atoms stays in one piece. */
const SHORT = 7;

/** @type {(formula: Formula) => unknown} */
const elements = (formula) => formula.map((_, at) => element(formula, at));

/** As one element. @type {(formula: Formula) => unknown} */
const row = (formula) => (formula.length === 1 ? element(formula, 0) : mathml`<mrow>${elements(formula)}</mrow>`);

/** @type {(atom: Atom & { kind: 'script' }) => unknown} */
function scripted({ base, sub, sup }) {
  // Without the padding, the tail of a y would push its subscript down.
  if (sub && sup) return mathml`<msubsup>${row(base)}${row(sub)}${row(sup)}</msubsup>`;
  return sub
    ? mathml`<msub><mpadded depth="0">${elements(base)}</mpadded>${row(sub)}</msub>`
    : mathml`<msup>${row(base)}${row(sup ?? [])}</msup>`;
}

/** @type {(formula: Formula, at: number) => unknown} */
function element(formula, at) {
  const atom = formula[at];
  switch (atom.kind) {
    case 'symbol':
      return atom.text === '∇' ? mathml`<mi mathvariant="normal">∇</mi>` : mathml`<mi>${atom.text}</mi>`;
    case 'digits':
      return mathml`<mn>${atom.text}</mn>`;
    case 'word':
      return mathml`<mtext>${atom.text}${formula[at + 1]?.kind === 'symbol' ? '\u00a0' : ''}</mtext>`;
    case 'gap':
      return mathml`<mspace width="0.7em"></mspace>`;
    case 'operator':
      if (TIGHT.includes(atom.text) || isSign(formula, at))
        return mathml`<mo stretchy="false" lspace="0" rspace="0">${atom.text}</mo>`;
      return mathml`<mo form=${atom.text === '∑' ? 'prefix' : 'infix'}>${atom.text}</mo>`;
    case 'script':
      return scripted(atom);
    case 'fraction': {
      const isLarge = [...atom.over, ...atom.under].some(({ kind }) => kind !== 'digits');
      return mathml`<mfrac displaystyle=${isLarge}>${row(atom.over)}${row(atom.under)}</mfrac>`;
    }
    case 'root':
      return mathml`<msqrt>${elements(atom.of)}</msqrt>`;
    case 'matrix':
      return mathml`<mrow><mo>(</mo><mtable>${atom.rows.map((cells) => mathml`<mtr>${cells.map((cell) => mathml`<mtd>${elements(cell)}</mtd>`)}</mtr>`)}</mtable><mo>)</mo></mrow>`;
  }
}

/** @type {(places: number[], startsPiece: (at: number) => boolean) => number[][]} */
function cut(places, startsPiece) {
  /** @type {number[][]} */
  const pieces = [];
  for (const at of places) {
    if (pieces.length === 0 || startsPiece(at)) pieces.push([]);
    pieces[pieces.length - 1].push(at);
  }
  return pieces;
}

/**
 * It breaks at a gap or before a relation if it can, and otherwise between terms, and last within brackets.
 * @param {Formula} formula
 */
export function typeset(formula) {
  installMathFont();
  const texts = plainAtoms(formula);
  /** @param {number[]} places */
  function piece(places) {
    const text = places.map((at) => texts[at]).join('');
    return html`<math alttext=${text}>${places.map((at) => element(formula, at))}</math>`;
  }
  const places = [...formula.keys()];
  const hasMatrix = formula.some(({ kind }) => kind === 'matrix');
  if (formula.length <= SHORT || hasMatrix) return formula.length > 0 ? piece(places) : nothing;
  let depth = 0;
  const isBracketed = texts.map((text) => {
    const isWithin = depth > 0;
    depth += text.split('(').length - text.split(')').length;
    return isWithin;
  });
  /** @param {number} at */
  const startsTerm = (at) =>
    isOperator(formula[at - 1], ',') || (isOperator(formula[at], '+−') && !isSign(formula, at));
  /** The places to break at, from the best to the worst. @type {((at: number, first: number) => boolean)[]} */
  const breaks = [
    (at) => formula[at - 1].kind === 'gap',
    (at, first) => isOperator(formula[at], RELATIONS) && at > first + SHORT,
    (at) => startsTerm(at) && !isBracketed[at],
    startsTerm,
  ];
  /** @type {(part: number[], level: number) => unknown} */
  function pieces(part, level) {
    if (level === breaks.length) return piece(part);
    const inner = cut(part, (at) => breaks[level](at, part[0])).map((each) => pieces(each, level + 1));
    return inner.length === 1 || level === 0 ? inner : html`<span class="together">${inner}</span>`;
  }
  return pieces(places, 0);
}
