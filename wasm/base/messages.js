// Whole sentences with placeholders, in ICU's message syntax. FormatJS's extractor finds each by the name of the
// function that is called, so `defaultMessage` must be a literal at the call.

import { IntlMessageFormat } from 'intl-messageformat';
import { LANGUAGES, SOURCE_LANGUAGE } from './languages.js';
import { translationOf } from './translations.js';

/** @import { Language } from './languages.js' */

/**
 * `description` is for translators. The same English with another description is another message.
 * @typedef {{ defaultMessage: string, description?: string }} Descriptor
 */

let language = SOURCE_LANGUAGE;

/** The language that messages are in just now. */
export const currentLanguage = () => language;

/** Sets it until further notice. @param {Language} chosen */
export function useLanguage(chosen) {
  language = chosen;
}

/**
 * Sets it while `work` runs. What `work` leaves until after an `await` is not covered.
 * @template T
 * @param {Language} chosen
 * @param {() => T} work
 */
export function inLanguage(chosen, work) {
  const before = language;
  language = chosen;
  try {
    return work();
  } finally {
    language = before;
  }
}

/** The signs of ICU's syntax. Most messages have none, and a format is slow to make. */
const SYNTAX = /[{']/;

/**
 * `Intl`'s objects are slow to make, so all messages share them.
 * @template Made
 * @param {(locales: string | string[] | undefined, options: object | undefined) => Made} make
 */
function shared(make) {
  /** @type {Map<string, Made>} */
  const made = new Map();
  /** @type {(locales?: string | string[], options?: object) => Made} */
  return (locales, options) => {
    const key = JSON.stringify([locales, options]);
    if (!made.has(key)) made.set(key, make(locales, options));
    return /** @type {Made} */ (made.get(key));
  };
}

const formatters = {
  getNumberFormat: shared((locales, options) => new Intl.NumberFormat(locales, options)),
  getDateTimeFormat: shared((locales, options) => new Intl.DateTimeFormat(locales, options)),
  getPluralRules: shared((locales, options) => new Intl.PluralRules(locales, options)),
};
const listFormat = shared((locales, options) => new Intl.ListFormat(locales, options));

/** @type {Map<string, IntlMessageFormat | string>} */
const formats = new Map();

/** @param {Descriptor} descriptor */
function formatOf(descriptor) {
  const key = `${language} ${descriptor.description} ${descriptor.defaultMessage}`;
  const known = formats.get(key);
  if (known) return known;
  const text = translationOf(descriptor, language) ?? descriptor.defaultMessage;
  // "<" is a sign of mathematics here, and never opens a tag.
  const format = SYNTAX.test(text)
    ? new IntlMessageFormat(text, LANGUAGES[language].locale, {}, { ignoreTag: true, formatters })
    : text;
  formats.set(key, format);
  return format;
}

/**
 * A message as text.
 * @param {Descriptor} descriptor
 * @param {Record<string, string | number | boolean>} [values]
 */
export function message(descriptor, values) {
  const format = formatOf(descriptor);
  return typeof format === 'string' ? format : String(format.format(values));
}

/**
 * A message whose values may be formulas or markup, as its runs of text and those values in order.
 * @template Part
 * @param {Descriptor} descriptor
 * @param {Record<string, string | number | boolean | Part>} values
 * @returns {(string | Part)[]}
 */
export function messageParts(descriptor, values) {
  const format = formatOf(descriptor);
  if (typeof format === 'string') return [format];
  return format.formatToParts(values).map((part) => /** @type {string | Part} */ (part.value));
}

/**
 * A table of messages without placeholders. Each entry is in the language of the moment at which it is read.
 * @template {string} Key
 * @param {Record<Key, Descriptor>} descriptors
 * @returns {Readonly<Record<Key, string>>}
 */
export function defineMessages(descriptors) {
  const table = /** @type {Record<Key, string>} */ ({});
  for (const [key, descriptor] of Object.entries(descriptors))
    Object.defineProperty(table, key, { enumerable: true, get: () => message(descriptor) });
  return table;
}

/** What stands between two sentences of a paragraph. */
export const sentenceGap = () =>
  message(
    { defaultMessage: '{first} {second}', description: 'Two sentences of one paragraph' },
    { first: '', second: '' },
  );

/** Whole sentences as one paragraph. @param {(string | false | null | undefined)[]} texts */
export const sentences = (...texts) => texts.filter(Boolean).join(sentenceGap());

/** Chinese leaves a space between its own characters and digits or letters, which `Intl` does not. */
const CHANGE_OF_SCRIPT = /^(?:\p{Script=Han}[\p{N}\p{LC}+−]|[\p{N}\p{LC}]\p{Script=Han})$/u;

/** @type {(type: Intl.ListFormatType, items: readonly string[]) => string} */
function listed(type, items) {
  const parts = listFormat(LANGUAGES[language].locale, { type }).formatToParts(items);
  return parts.reduce((text, { value }) => {
    const gap = CHANGE_OF_SCRIPT.test(text.slice(-1) + value.slice(0, 1)) ? ' ' : '';
    return text + gap + value;
  }, '');
}

/** "a, b and c". @param {readonly string[]} items */
export const allOf = (items) => listed('conjunction', items);

/** "a, b or c". @param {readonly string[]} items */
export const anyOf = (items) => listed('disjunction', items);

/** "a, b, c". @param {readonly string[]} items */
export const listOf = (items) =>
  items.join(
    message({ defaultMessage: '{first}, {second}', description: 'Two items of a list' }, { first: '', second: '' }),
  );
