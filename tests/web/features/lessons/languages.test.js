// A pack holds none of Margin Lab's own words, so each reader has them in their own language and the same marks.

import { describe, expect, test } from 'vitest';
import { inLanguage, useLanguage } from '../../../../wasm/base/messages.js';
import { answerIn } from '../../../../web/features/lessons/answers.js';
import { stateFor } from '../../../../web/features/lessons/generator.js';
import { markHandIn, readHandIn } from '../../../../web/features/lessons/hand-in.js';
import { markAnswer } from '../../../../web/features/lessons/marking.js';
import { isAllowed, textIn } from '../../../../web/features/lessons/markup.js';
import { readPack } from '../../../../web/features/lessons/pack.js';
import { drawsFor } from '../../../../web/features/lessons/questions/draws.js';
import { worded } from '../../../../web/features/lessons/questions/wording.js';
import { initialOf, listed } from '../../../../web/features/lessons/term-order.js';
import { askSolver, compiled, fixture, lessonWith } from './support.js';

const inChinese = (work) => inLanguage('zh-Hans', work);

/** For work that awaits. */
async function throughoutInChinese(work) {
  useLanguage('zh-Hans');
  try {
    return await work();
  } finally {
    useLanguage('en');
  }
}

const THREE = {
  model: 'hard-svm',
  data: {
    kind: 'table',
    x: [
      [3, 3],
      [4, 3],
      [1, 1],
    ],
    y: [1, 1, -1],
  },
};
const OTHER_KINDS = [
  { ask: 'hyperplane' },
  { ask: 'dual-solution' },
  { ask: 'kkt' },
  { ask: 'margins', line: { w: [3, 4], b: -2 } },
  { ask: 'slacks', figure: { model: 'soft-svm' } },
  { ask: 'ball', figure: { model: 'svdd' } },
  { ask: 'kernel-value', figure: { kernel: 'gaussian' } },
  { ask: 'support-count' },
  { ask: 'training-error' },
  { ask: 'prediction', at: [0, 0], figure: { data: { kind: 'generated', classes: 3 } } },
  { ask: 'choice', task: '$1 < 2$', answer: true },
  { ask: 'number', task: '$1 + 1$', answer: 2 },
  { ask: 'text', task: '$w$?' },
];
const PACKS = {
  'the first kinds': () => compiled({ 'every-kind.md': fixture('pack-1/every-kind.md') }).pack,
  'the other kinds': () => lessonWith(THREE, ...OTHER_KINDS).pack,
};

const questionsIn = ({ lessons }) => lessons.flatMap(({ scenes }) => scenes).filter((each) => each.challenge?.question);

/** All that a student reads of a question. */
function textsOf(scene) {
  const { lead, figure, challenge } = worded(scene);
  const { title, hint, ask = [], options = [], choices = [] } = challenge;
  return [title, ...ask, ...options, ...[lead, hint, figure?.caption ?? [], ...choices].map(textIn)];
}

const englishIn = (pack) =>
  inChinese(() => questionsIn(pack).flatMap(textsOf)).filter((text) =>
    /[A-Z][a-z]{2}| [a-z]{4}/.test(text.replace('max', '')),
  );

describe.each(Object.entries(PACKS))('a pack of %s', (_, compile) => {
  test('is the same in whichever language it is made', () => {
    expect(JSON.stringify(inChinese(compile))).toBe(JSON.stringify(compile()));
  });

  test('is worded for each reader, and stays as it was', () => {
    const pack = compile();
    const stored = JSON.stringify(pack);
    expect(englishIn(pack).filter((text) => text !== 'Use the dual.')).toEqual([]);
    for (const scene of questionsIn(pack)) {
      expect(textsOf(scene).join()).not.toMatch(/\p{Script=Han}/u);
      const { lead, challenge } = inChinese(() => worded(scene));
      expect(challenge.title).toMatch(/\p{Script=Han}/u);
      expect([...lead, ...challenge.hint].every(isAllowed)).toBe(true);
    }
    expect(JSON.stringify(pack)).toBe(stored);
  });
});

test('an author’s words stay as written, though they are the usual ones', () => {
  const { pack } = lessonWith(THREE, { ask: 'margin', title: 'The margin', hint: 'Look again.' });
  expect(inChinese(() => textsOf(questionsIn(pack)[0]))).toEqual([
    'The margin',
    '几何间隔',
    '求训练所得模型的几何间隔 1/‖w‖。',
    'Look again.',
    '',
  ]);
});

test('no line can start with the punctuation after a formula', () => {
  const [scene] = questionsIn(lessonWith(THREE, { ask: 'b' }).pack);
  expect(inChinese(() => worded(scene).lead[0].at(-1))).toEqual([
    'span',
    { class: 'whole' },
    ['math', ['mi', 'b']],
    '。',
  ]);
});

test('version 1’s own words are translated, and its author’s are not', () => {
  const pack = readPack(JSON.stringify(readPack(fixture('pack-1/every-kind.json'))));
  expect(englishIn(pack)).toEqual(['Use the dual.']);
  expect(englishIn(readPack(fixture('pack-1/pack.json')))).toEqual([]);
  for (const scene of questionsIn(pack)) expect(worded(scene).lead).toBe(scene.lead);
});

test('a student has the same numbers in either language', async () => {
  const [lesson] = PACKS['the other kinds']().lessons;
  async function numbers() {
    const draws = await drawsFor(lesson, 's1', askSolver);
    return lesson.scenes.map(({ figure }, at) => figure && stateFor(figure.state, 's1', draws[at]));
  }
  expect(await throughoutInChinese(numbers)).toEqual(await numbers());
});

test('a hand-in has the same marks in either language', async () => {
  async function marks() {
    const pack = readPack(fixture('pack-1/pack.json'));
    const { questions, earned } = await markHandIn(pack, readHandIn(fixture('pack-1/hand-in.json')), askSolver);
    return { earned, questions: questions.map(({ title, ...mark }) => mark) };
  }
  const english = await marks();
  expect(english.earned).toBeGreaterThan(0);
  expect(await throughoutInChinese(marks)).toEqual(english);
});

describe('an answer from a Chinese keyboard', () => {
  const [scene] = questionsIn(lessonWith(THREE, { ask: 'hyperplane' }).pack);

  test.each([
    [['０．５', '１／２', '－２'], 'right'],
    [['0。5', '０。５', '−2。0'], 'right'],
    [['\u30000.5\u3000', '＋0.5', '－√（４）'], 'right'],
    [['0，5', '０，５', '-2'], 'right'],
    [['０．５', '１／２', '２'], 'partly'],
  ])('%j is %s', async (typed, outcome) => {
    expect((await markAnswer(scene, '', { tries: 1, typed }, askSolver)).outcome).toBe(outcome);
  });

  // A refusal costs no try.
  test.each(['１，５００', '1、2', '（１，２）'])('%s is refused, and not guessed at', (typed) => {
    expect(answerIn(scene.challenge, [typed, '1', '1'])).toBeTypeOf('string');
  });
});

test('Chinese terms go under the first letter of their pinyin, among the others', () => {
  const titles = [
    '支持向量',
    '间隔',
    'KKT 条件',
    '对偶问题',
    '感知机',
    '松弛变量',
    '核函数',
    '凸包',
    '偏置',
    '逻辑回归',
  ];
  const terms = listed(titles.map((title, at) => ({ id: `term-${at}`, title: [title], text: [] })));
  expect(terms.map((term) => initialOf(term) + term.title[0][0]).join(' ')).toBe(
    'D对 G感 H核 J间 KK L逻 P偏 S松 T凸 Z支',
  );
});
