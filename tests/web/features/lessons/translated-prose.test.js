// How a lesson's prose is taken out for translators and put back, and what a translation may not change.

import { describe, expect, test } from 'vitest';
import { faultsOfTranslation } from '../../../../web/build/prose-faults.js';
import { piecesOf } from '../../../../web/build/prose-pieces.js';
import { translated, translationFaults } from '../../../../web/build/translated-prose.js';
import { checkLesson } from '../../../../web/features/lessons/compiler/check.js';
import { spelledNumber } from '../../../../web/features/lessons/compiler/number-words.js';
import { patchBetween, patched } from '../../../../web/features/lessons/pack-patch.js';
import { compiled, solver } from './support.js';

const LESSON = String.raw`---
title: Two points
summary: Part 1: the width
defaults:
  model: hard-svm
  data: { kind: table, classNames: [Fail, B], x: [[1, 0], [-1, 0]], y: [1, -1] }
---

~~~figure
caption: Drag either point.
~~~

There are [two]{support.length} support vectors, and $\norm{w}$ is
[1.00]{at({ C: 1 }).norm}. So:
$$\text{width} = 2 / \norm{w}$$
`.replaceAll('~~~', '```');

const CLAIMS = String.raw`There are [two]{1} support vectors, and $\norm{w}$ is [1.00]{2}. So:`;
const CHINESE = {
  'Two points': '两个点',
  'Part 1: the width': '第 1 部分: 宽度',
  Fail: '不及格, 重修',
  'Drag either point.': '拖动任意一个点。',
  [CLAIMS]: String.raw`$\norm{w}$ 为 [1.00]{2}，支持向量有[两]{1}个。所以：`,
  width: '宽度',
};

const entriesWith = (changes) =>
  piecesOf('a.md', LESSON).map((piece) => ({ ...piece, translation: { ...CHINESE, ...changes }[piece.source] }));
const inChinese = (changes) => compiled({ 'a.md': translated('a.md', LESSON, entriesWith(changes)) });
const findings = async (changes) =>
  (await checkLesson(inChinese(changes).lessons[0], solver)).map(({ message }) => message);

test('only words are taken out, without conditions or displayed formulas', () => {
  expect(piecesOf('a.md', LESSON).map(({ source }) => source)).toEqual(Object.keys(CHINESE));
});

test('a translation compiles, and its claims keep their conditions in any order', async () => {
  const [{ summary, scenes }] = inChinese().pack.lessons;
  expect(translationFaults('a.md', LESSON, entriesWith())).toEqual([]);
  expect([summary, scenes[0].figure.state.data.classNames]).toEqual(['第 1 部分: 宽度', ['不及格, 重修', 'B']]);
  expect(JSON.stringify(scenes[0].lead)).toContain('["mtext","宽度"]');
  expect(await findings()).toEqual([]);
});

test('Check finds a wrong number in a translation’s words', async () => {
  const changes = { [CLAIMS]: CHINESE[CLAIMS].replace('两', '三') };
  expect(await findings(changes)).toEqual(['“三”, but the solver gives 2']);
});

test('a missing piece and an outdated one are faults, and stay in English meanwhile', () => {
  const entries = entriesWith({ 'Two points': '' });
  const edited = LESSON.replace('either', 'a');
  expect(translationFaults('a.md', edited, entries)).toEqual([
    '“Two points”: It has no translation.',
    '“Drag a point.”: It has no translation.',
    expect.stringMatching(/^“Drag either point.”: The English no longer says this/),
  ]);
  expect(translated('a.md', edited, entries)).toMatch(/title: Two points.*caption: Drag a point\..*支持向量/s);
});

test.each([
  ['It is [2.83]{1} wide.', '宽 [2.38]{1}。', 'Claim {1} should hold 2.83.'],
  ['From [1]{1} to [2]{2}.', '从 [1]{2} 到 [2]{1}。', 'Claim {1} should hold 1.'],
  ['It is [wide]{1}.', '它很宽。', 'It should have the claims {1}, once each.'],
  ['Take $C = 1$.', '取 $C = 2$。', 'It lacks $C = 1$.'],
  ['See the [norm](#term=norm).', '见[范数](#term=margin)。', 'The English has no #term=margin.'],
  ['Take ten passes.', '训练 20 轮。', 'It has the number 20 outside any claim, and the English has not.'],
  ['It _hovers_ there.', '它会_徘徊_不定。', expect.stringContaining('shown as typed')],
  ['The **margin** is wide.', '这个**“间隔”**很宽。', expect.stringContaining('shown as typed')],
])('“%s” is not “%s”', (source, translation, fault) => {
  expect(faultsOfTranslation(source, translation)).toContainEqual(fault);
});

test.each([
  ['全部十个', 10],
  ['十二', 12],
  ['没有一个点', 0],
  ['十五', Number.NaN],
  ['Seven points', 7],
  ['someone', Number.NaN],
])('“%s” spells %d', (text, number) => {
  expect(spelledNumber(text)).toBe(number);
});

test('a translated pack is stored without its figures or formulas', () => {
  const [english, chinese] = [compiled({ 'a.md': LESSON }).pack, inChinese({ width: 'width' }).pack];
  const patch = JSON.stringify(patchBetween(english, chinese));
  expect(patch).not.toMatch(/math|hard-svm/);
  expect(patched(english, JSON.parse(patch))).toEqual(chinese);
  expect(english).toEqual(compiled({ 'a.md': LESSON }).pack);
});

describe('an author’s own Chinese', () => {
  const leadOf = (text) =>
    compiled({ 'a.md': LESSON.replace(/There are.*/s, () => text) }).pack.lessons[0].scenes[0].lead;

  test('has no space where a line ended, except beside Latin letters', () => {
    expect(leadOf('支持\n**向量**，\nSVM\n很好。')).toEqual([['p', '支持', ['strong', '向量'], '，SVM 很好。']]);
  });

  test('keeps its punctuation on a formula’s line', () => {
    expect(leadOf('（$w$）。')).toEqual([['p', ['span', { class: 'whole' }, '（', ['math', ['mi', 'w']], '）。']]]);
  });

  test('may give a term its id', () => {
    const glossary = '## 间隔 {#margin}\n\nAlso：街道\n\n一条带。\n\n## 核函数\n\n见[间隔](#term=margin)。\n';
    const terms = compiled({ 'a.md': LESSON, 'glossary.md': glossary }).pack.glossary;
    expect(terms).toMatchObject([{ id: 'margin', title: ['间隔'], also: ['街道'] }, { id: '核函数' }]);
  });
});
