// Boxes to type numbers in. Enter, or leaving the box, enters the text. Text that cannot be used changes nothing.

import { html, nothing } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { live } from 'lit/directives/live.js';
import { message } from '../../../wasm/base/messages.js';
import { numberThat } from '../../../wasm/base/rules.js';
import { parseTypedList, parseTypedNumber, typedList, typedText } from '../../words/typed-number.js';
import { isComposing } from '../keys.js';

/** @import { Rule } from '../../../wasm/base/rules.js' */

/**
 * @typedef {object} TextBox
 * @property {string} label
 * @property {string} text The value in use.
 * @property {(text: string) => unknown} enter Gives a sentence if it refuses the text.
 * @property {string} [placeholder]
 * @property {string} [kind]
 * @property {boolean} [disabled]
 */

/** @param {Event} event */
const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** Keeps what is half typed while the page is drawn again around it. */
class Box extends AsyncDirective {
  /** @type {string | null} */
  #draft = null;
  #problem = '';
  /** The input, while it has the focus. @type {HTMLInputElement | null} */
  #focused = null;
  /** @type {TextBox} */
  #box = { label: '', text: '', enter() {} };

  /** @param {TextBox} box */
  render(box) {
    const { label, text, placeholder, kind = 'number', disabled = false } = box;
    if (label !== this.#box.label) this.#draft = null;
    if (label !== this.#box.label || text !== this.#box.text) this.#problem = '';
    if (text !== this.#box.text) this.#keepSelected();
    this.#box = box;
    return html`
      <input type="text" class=${kind} aria-label=${label} aria-invalid=${this.#problem !== ''} ?disabled=${disabled}
        placeholder=${placeholder ?? nothing} autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done"
        value=${text} .value=${live(this.#draft ?? text)} @focus=${(/** @type {Event} */ event) => this.#onFocus(inputOf(event))}
        @input=${(/** @type {Event} */ event) => this.#show(inputOf(event).value)}
        @keydown=${(/** @type {KeyboardEvent} */ event) => this.#onKey(event)} @blur=${() => this.#onBlur()} />
      ${this.#problem ? html`<p class="refusal" role="alert">${this.#problem}</p>` : nothing}`;
  }

  /** @param {HTMLInputElement} input */
  #onFocus(input) {
    this.#focused = input;
    input.select();
  }

  #onBlur() {
    this.#focused = null;
    this.#enter();
  }

  /** A new value would end the selection, and what is typed next would join the text in place of replacing it. */
  #keepSelected() {
    const input = this.#focused;
    if (input?.selectionStart === 0 && input.selectionEnd === input.value.length) {
      queueMicrotask(() => this.#focused?.select());
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (isComposing(event) || this.#draft === null) return;
    if (event.key === 'Enter') this.#enter();
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    this.#show(null);
  }

  #enter() {
    const draft = this.#draft;
    if (draft === null) return;
    this.#draft = null;
    const answer = this.#box.enter(draft);
    this.#show(null, typeof answer === 'string' ? answer : '');
  }

  /** @type {(draft: string | null, problem?: string) => void} */
  #show(draft, problem = '') {
    this.#draft = draft;
    this.#problem = problem;
    this.setValue(this.render(this.#box));
  }
}

export const textBox = directive(Box);

/**
 * `onEnter` may refuse the value with a sentence. With `onEmpty`, the box may be cleared.
 * @template T
 * @typedef {Pick<TextBox, 'label' | 'placeholder'> & { value: T | null, rule?: Rule<number>,
 *   onEnter(value: T): unknown, onEmpty?(): void }} ValueBox
 */

/**
 * @template {number | number[]} T
 * @param {ValueBox<T>} box
 * @param {(text: string) => T | string} parse
 * @returns {TextBox['enter']}
 */
function entering({ onEnter, onEmpty }, parse) {
  return (text) => {
    if (onEmpty && !text.trim()) return onEmpty();
    const value = parse(text);
    return typeof value === 'string' ? value : onEnter(value);
  };
}

/** @param {ValueBox<number>} box */
export const numberBox = (box) =>
  textBox({
    ...box,
    text: box.value === null ? '' : typedText(box.value),
    enter: entering(box, (text) => parseTypedNumber(text, box.rule)),
  });

/** @param {ValueBox<number[]> & { length?: number }} box */
export const listBox = (box) =>
  textBox({
    ...box,
    kind: 'numbers',
    text: typedList(box.value ?? []),
    enter: entering(box, (text) => parseTypedList(text, box)),
  });

/** Boxes in a row, each after its name. @param {[name: unknown, box: unknown][]} boxes */
export const boxRow = (...boxes) =>
  html`<div class="boxes">${boxes.map(([name, box]) => html`<span aria-hidden="true">${name}</span>${box}`)}</div>`;

/** @type {(least: number, most: number) => Rule<number>} */
export const numberFrom = (least, most) =>
  numberThat(
    () =>
      message(
        { defaultMessage: 'It must be a number from {least} to {most}.' },
        { least: typedText(least), most: typedText(most) },
      ),
    (value) => value >= least && value <= most,
  );
