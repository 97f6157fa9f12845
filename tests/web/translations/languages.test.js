import { expect, test } from 'vitest';
import { bestLanguage } from '../../../wasm/base/languages.js';
import { allOf, anyOf, defineMessages, inLanguage, listOf, message, sentences } from '../../../wasm/base/messages.js';

const inChinese = (work) => inLanguage('zh-Hans', work);

test.each([
  [['zh-CN', 'en'], 'zh-Hans'],
  [['ZH-hans'], 'zh-Hans'],
  [['zh_CN'], 'zh-Hans'],
  [['en-US', 'zh-CN'], 'en'],
  [['', 'de', 'zh'], 'zh-Hans'],
  [['fr'], 'en'],
  [[], 'en'],
])('a reader of %j gets %s', (wanted, language) => {
  expect(bestLanguage(wanted)).toBe(language);
});

test('lists and paragraphs follow the language', () => {
  const write = () => [allOf(['a', 'b', 'c']), anyOf(['a', 'b', 'c']), listOf(['a', 'b']), sentences('A', false, 'B')];
  expect(write()).toEqual(['a, b and c', 'a, b or c', 'a, b', 'A B']);
  expect(inChinese(write)).toEqual(['a、b 和 c', 'a、b 或 c', 'a、b', 'AB']);
});

test.each([
  [['1', '3'], '1 和 3'],
  [['+1', '−1'], '+1 和 −1'],
  [['8', '9', '另外 2 个'], '8、9 和另外 2 个'],
  [['身高', 'α'], '身高和 α'],
  [['“a”', '“第1组”'], '“a”和“第1组”'],
])('a Chinese list of %j has a space only where its own word meets another script', (items, text) => {
  expect(inChinese(() => allOf(items))).toBe(text);
});

test('a table of messages is read in the language of the moment', () => {
  const table = defineMessages({ playground: { defaultMessage: 'Playground' } });
  expect([table.playground, inChinese(() => table.playground)]).toEqual(['Playground', '实验台']);
});

test('work that throws leaves the language as it was', () => {
  expect(() => inChinese(() => JSON.parse('{'))).toThrow();
  expect(message({ defaultMessage: 'Playground' })).toBe('Playground');
});
