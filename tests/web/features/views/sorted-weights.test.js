import { expect, test } from 'vitest';
import { canShow } from '../../../../web/lab/views.js';
import { parseState } from '../../../../web/state/schema.js';
import { viewOf } from '../../support/views.js';
import { startScreen } from './screen.js';

/** One update of the perceptron on the first row makes w that row. */
function words(length, counts) {
  const featureNames = Array.from({ length }, (_, at) => `word${at}`);
  const spam = featureNames.map((_, at) => counts[at] ?? 0);
  const data = { kind: 'table', x: [spam, spam.map((value) => -value)], y: [1, -1], classNames: ['ham', 'spam'] };
  return { model: 'perceptron', view: 'weights', data: { ...data, featureNames } };
}

test('of 1,899 weights, the most like each class comes first', async () => {
  const show = await startScreen();
  const state = words(1899, { 1190: 5, 297: 4, 1560: -6 });
  const sorted = async (sort) => (await show({ ...state, viewOptions: { weights: { sort } } })).text;
  expect(await sorted('size')).toContain('1 word1560 −6 2 word1190 5 3 word297 4');
  expect(await sorted('positive')).toContain('1 word1190 5 2 word297 4 3 word0 0');
  expect(await sorted('negative')).toMatch(/most like spam.*1 word1560 −6 2 word0 0.*Show more \(1,884 left\)/);
});

test('standardised weights are sorted in those units, beside the data’s own', async () => {
  const x = JSON.parse('[[1000, 1, 0], [1000, -1, 1], [-1000, 1, 0], [-1000, -1, 1], [1000, 1, 1]]');
  const data = { kind: 'table', x, y: [1, 1, -1, -1, 1], featureNames: ['grams', 'noise', 'other'] };
  const { text } = await (await startScreen())({ model: 'hard-svm', view: 'weights', standardise: true, data });
  expect(text).toContain('Standardised Own units 1 grams 0.9798 0.001 2');
});

test('a feature map’s terms and the parts of many classes are named', async () => {
  const show = await startScreen();
  const xor = { kind: 'preset', name: 'xor' };
  expect((await show({ view: 'weights', data: xor, featureMap: { degree: 2 } })).text).toContain('Weight 1 x₁x₂ ');
  const iris = { kind: 'real', name: 'iris', classes: ['setosa', 'versicolor', 'virginica'], features: [0, 1, 2, 3] };
  const { text } = await show({ view: 'weights', data: iris, viewOptions: { weights: { part: 2 } } });
  expect(text).toMatch(/1 petal.*pulls towards virginica, and a negative one towards versicolor/i);
});

test('it is not offered where the answer has every weight, or w has none', () => {
  const isOffered = (input) => {
    const state = parseState({ ...input, view: 'weights' });
    return canShow(viewOf(state), state);
  };
  expect([{}, words(3, {}), { ...words(3, {}), model: 'soft-svm', kernel: 'gaussian' }].map(isOffered)).toEqual([
    false,
    true,
    false,
  ]);
});
