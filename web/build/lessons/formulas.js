// TeX to MathML, packed to one character for each token or tag. web/lessons/markup.js unpacks it.

import temml from 'temml';
import { CLOSE } from '../../lessons/format.js';

const MACROS = { '\\norm': '\\lVert #1\\rVert', '\\half': '\\tfrac{1}{2}' };
const PIECE = /<(mi|mn|mo|mtext|mspace)\b[^>]*>[^<]*<\/\1>|<[^>]+>/g;
const FIRST_WIDE_CODE = 0x100;
const NARROW_CODES = [...Array(94).keys()]
  .map((at) => String.fromCharCode(33 + at))
  .filter((character) => !`${CLOSE}$"'\`\\<>&`.includes(character));

/** Browsers do not break MathML, so a long formula is cut: between clauses, then at relations, then between terms. */
const BREAKS = [/^\\quad\b/, /^ (?==|<|>|\\(le|ge|approx|Rightarrow)\b)/, /^ (?=[+-] )/];
/** About what fits across a phone 320 px wide. */
const MOST_CHARACTERS = 20;

/** @param {string} tex */
function mathml(tex) {
  const markup = temml.renderToString(tex, { throwOnError: true, wrap: 'none', macros: { ...MACROS } });
  // These need Temml's stylesheet, and a strict policy refuses the second.
  return markup.replace(/ (class|style)="[^"]*"/g, '');
}

/**
 * Cuts where the pattern matches outside all brackets.
 * @type {(tex: string, pattern: RegExp) => string[]}
 */
function cut(tex, pattern) {
  const pieces = [''];
  let depth = 0;
  for (let at = 0; at < tex.length; at++) {
    const rest = tex.slice(at);
    const match = depth === 0 && pieces.at(-1) !== '{}' ? pattern.exec(rest) : null;
    if (match) {
      pieces.push(pattern === BREAKS[0] ? '' : '{}');
      at += match[0].length - 1;
      continue;
    }
    depth += Number(/^([({[]|\\begin\b)/.test(rest)) - Number(/^([)}\]]|\\end\b)/.test(rest));
    pieces[pieces.length - 1] += tex[at];
  }
  return pieces;
}

/** @param {string} tex */
const lengthOf = (tex) => mathml(tex).replace(/<[^>]+>/g, '').length;

/** A name as short as W(α) stays with what follows it. @param {string[]} pieces */
function withoutOrphan(pieces) {
  const [first, second, ...rest] = pieces;
  return second && lengthOf(first) <= 4 ? [`${first} ${second.slice('{}'.length)}`, ...rest] : pieces;
}

export class Formulas {
  /** @type {Map<string, string>} */
  #codes = new Map();

  /** What each character of a packed formula stands for. */
  get symbols() {
    return Object.fromEntries([...this.#codes].map(([piece, code]) => [code, piece]));
  }

  /** @param {string} tex */
  inline(tex) {
    return this.#pack(mathml(tex));
  }

  /** @param {string} tex */
  display(tex) {
    const whole = tex
      .replace(/\s+/g, ' ')
      .replace(/\\(sum|prod|min|max)_/g, '\\$1\\limits_')
      .trim();
    // An error should quote the formula as it was written, and not a piece of it.
    mathml(whole);
    const clauses = cut(whole, BREAKS[0]).map((clause) => `<span>${this.#wrapped(clause.trim(), 1)}</span>`);
    return `<span class="equation">${clauses.join('')}</span>`;
  }

  /** @type {(tex: string, level: number) => string} */
  #wrapped(tex, level) {
    const markup = mathml(tex).replace('<math', '<math displaystyle="true"');
    if (lengthOf(tex) <= MOST_CHARACTERS || level === BREAKS.length) return this.#pack(markup);
    const pieces = withoutOrphan(cut(tex, BREAKS[level])).map((piece) => this.#wrapped(piece, level + 1));
    return level === 1 || pieces.length === 1 ? pieces.join('') : `<span>${pieces.join('')}</span>`;
  }

  /** @param {string} markup */
  #pack(markup) {
    return `$${markup.replace(PIECE, (piece) => (piece.startsWith('</') ? CLOSE : this.#codeOf(piece)))}$`;
  }

  /** @param {string} piece */
  #codeOf(piece) {
    const { size } = this.#codes;
    const code = this.#codes.get(piece) ?? NARROW_CODES[size] ?? String.fromCharCode(FIRST_WIDE_CODE + size);
    this.#codes.set(piece, code);
    return code;
  }
}
