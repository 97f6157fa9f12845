// An instructor who works in Chinese: the keyboard, the class's files, and what goes to a course site.

import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { afterEach, describe, expect, test } from 'vitest';
import { inLanguage, useLanguage } from '../../../../wasm/base/messages.js';
import { loadCore } from '../../../../wasm/core.js';
import { compile, solverOf } from '../../../../web/app/compiler.js';
import { bankOf, bankOutputs } from '../../../../web/hosts/author/bank/bank.js';
import { readDropped } from '../../../../web/hosts/author/dropped.js';
import { bestSource, membersOf, readClassList } from '../../../../web/hosts/author/mark/class-list.js';
import { canvasCsv, gradebookCsv, moodleCsv } from '../../../../web/hosts/author/mark/csv.js';
import { compiled } from '../../features/lessons/support.js';
import { fileOf, homework, marking } from './support.js';

afterEach(() => useLanguage('en'));

const TEXT = homework({ title: '第 3 周作业：间隔（一）' });
const { pack, lessons } = compiled({ '作业.md': TEXT });
const gbk = (hex) => Buffer.from(hex, 'hex');
const ZHANG_SAN = gbk('d5c5c8fd');

describe('a full-width sign', () => {
  const mistakesIn = (from, to) => compile({ 'a.md': TEXT.replace(from, to) }).mistakes;

  test.each([
    ['title: ', 'title：', 2, '：'],
    ['summary: ', 'summary： ', 3, '：'],
    ['model: ', 'model：', 5, '：'],
    ['{ model: hard-svm }', '｛ model: hard-svm ｝', 5, '｛'],
    ['ask: margin', 'ask：margin', 10, '：'],
    ['points: 5.5', 'points: 5。5', 11, '。'],
    ['y: [1, -1]', 'y: [1，-1]', 12, '，'],
    ['y: [1, -1]', 'y: 【1, -1】', 12, '【'],
    ['```question', '···question', 8, '·'],
    ['\n\n```', '\n间隔是【1】{margin}。\n```', 7, '【'],
  ])('in place of %j is named, on its line: %j', (from, to, line, sign) => {
    expect(mistakesIn(from, to)).toMatchObject([{ line, message: expect.stringContaining(`full-width “${sign}”`) }]);
  });

  test('is no mistake in words, and is not blamed for another', () => {
    const worded = 'task: 求间隔（用分数）：\n  SVM：【提示】见第 3 课。\npoints: ';
    expect(mistakesIn('points: ', worded)).toEqual([]);
    expect(mistakesIn('points: ', `${worded}x`)[0].message).toContain('“points”');
  });
});

test('a pack is the same whichever language it was made in', () => {
  expect(inLanguage('zh-Hans', () => compiled({ '作业.md': TEXT }).pack)).toEqual(pack);
});

test('banks say their language, are named by the title, and have the same keys', async () => {
  const core = await loadCore();
  async function banksIn(language) {
    useLanguage(language);
    const bank = await bankOf(pack, lessons, { count: 1, core, solver: solverOf(core) });
    const { moodle, qti } = bankOutputs(bank, pack);
    return { name: moodle.name, moodle: moodle.make(), qti: strFromU8(unzipSync(qti.make())['quiz.xml']) };
  }
  const keysIn = ({ moodle, qti }) => [
    moodle.match(/\{1:[^}]*\}|<defaultgrade>[^<]*/g),
    qti.match(/<conditionvar>.*?<\/respcondition>/g),
  ];
  const english = await banksIn('en');
  const chinese = await banksIn('zh-Hans');
  expect(chinese.name).toBe('第-3-周作业-间隔-一-moodle.xml');
  expect(keysIn(english)[0]).toHaveLength(4);
  expect(keysIn(chinese)).toEqual(keysIn(english));
  for (const xml of [chinese.moodle, chinese.qti]) expect(xml).toMatch(/lang=&quot;zh-Hans&quot;.*有效数字/);
});

test('the marks are the same in either language, and so are the files that a site imports', async () => {
  const { gradebook } = await marking([fileOf(pack, '张三', ['1', '9'])], [{ pack }]);
  for (const write of [moodleCsv, canvasCsv]) {
    expect(inLanguage('zh-Hans', () => write(gradebook))).toBe(write(gradebook));
  }
  const csv = inLanguage('zh-Hans', () => gradebookCsv(gradebook));
  expect(csv.startsWith('\uFEFF学生,得分,满分,')).toBe(true);
  expect(Papa.parse(csv).data[1]).toEqual(['张三', '5.5', '7.5', '73.33', '5.5', '0', '张三.json', '']);
});

test('a class list may be in GBK or in Windows-1252, as Excel saves it', async () => {
  async function membersIn(...parts) {
    const list = await readClassList(new File(parts, 'list.csv'));
    return membersOf(list, bestSource(list, ['2021001'])).map(({ id, name }) => [id, name]);
  }
  // 学号,姓名
  expect(await membersIn(gbk('d1a7bac52cd0d5c3fb'), '\n2021001,', ZHANG_SAN)).toEqual([['2021001', '张三']]);
  expect(await membersIn('名,姓,学号\n三,张,2021001')).toEqual([['2021001', '张三']]);
  expect(await membersIn(Buffer.from('ID,Name\n2021001,Müller', 'latin1'))).toEqual([['2021001', 'Müller']]);
});

test.each([
  ['GBK', ZHANG_SAN],
  ['UTF-8', Buffer.from('张三')],
])('a name in a zip may be in %s, and not say so', async (_, name) => {
  const stand = '#'.repeat(name.length);
  const zip = strFromU8(zipSync({ [`${stand}.json`]: strToU8('{}') }, { mtime: '2030-01-01' }), true);
  const renamed = strToU8(zip.replaceAll(stand, strFromU8(name, true)), true);
  expect(await readDropped(new File([renamed], 'class.zip'))).toEqual([{ name: '张三.json', text: '{}' }]);
});
