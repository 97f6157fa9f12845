// Every challenge, solved with the wheel and the pointer. The lessons take turns among the sizes of window.

import { test } from './support/course.js';
import { clickPlot, drag, expect, settled } from './support/lab.js';
import { click, figureOf, openLesson, SLUGS, WINDOWS, wheelTo } from './support/lessons.js';
import { handlesOf, problemOf } from './support/views.js';

/** Clicks a slider's track where it has this position. */
async function slide(scene, name, position) {
  const slider = scene.getByRole('slider', { name });
  await wheelTo(slider);
  const { x, y } = await slider.evaluate((input, value) => {
    const { left, top, width, height } = input.getBoundingClientRect();
    const thumb = Number.parseFloat(getComputedStyle(input).getPropertyValue('--thumb'));
    const share = (value - input.min) / (input.max - input.min);
    return { x: left + thumb / 2 + share * (width - thumb), y: top + height / 2 };
  }, position);
  await scene.page().mouse.click(x, y);
  await settled(figureOf(scene));
}

/** A logarithmic slider has 20 notches to a decade. */
const notch = (value) => Math.round(20 * Math.log10(value));
const choose = (scene, name) => click(scene.getByRole('button', { name, exact: true }));

const typing = (answer) => async (scene) => {
  await click(scene.getByLabel('Your answer'));
  await scene.page().keyboard.type(answer);
};
const moving = (row, to) => (scene) => drag(figureOf(scene), row, to);
const clicking =
  (...places) =>
  async (scene) => {
    for (const place of places) await clickPlot(figureOf(scene), place);
  };
const sliding = (positions) => async (scene) => {
  for (const [name, position] of Object.entries(positions)) await slide(scene, name, position);
};

const SOLUTIONS = {
  'one-update': typing('2'),
  'make-it-cycle': moving(3, [2.5, 1.2]),
  'slow-it-down': moving(3, [1.9, 0.9]),
  'tune-the-rate': sliding({ 'Learning rate': notch(0.25) }),
  async 'bring-it-back'(scene) {
    const row = (await problemOf(figureOf(scene))).table.y.indexOf(-1);
    await moving(row, [2, 1.5])(scene);
  },
  'measure-it': typing('2.4'),
  async 'empty-boast'(scene) {
    const [[s, t]] = await handlesOf(figureOf(scene));
    await moving([s, t], [s - 0.42, t - 0.56])(scene);
    await slide(scene, 'Factor k', notch(4));
  },
  async 'by-eye'(scene) {
    const lab = figureOf(scene);
    await drag(lab, (await handlesOf(lab))[0], [0.17, 0]);
    await drag(lab, (await handlesOf(lab))[1], [0.17 + 1.1, 0.73]);
  },
  'bridge-to-w': typing('1/2'),
  'close-the-gap': sliding({ 'Constraint c': 1.5, 'Multiplier α': 1.5 }),
  'not-enough': sliding({ 'Multiplier α': 0 }),
  'predict-support': clicking(0, 5, 6),
  'share-the-load': typing('3/8'),
  'just-hard-enough': sliding({ 'Cost of slack': notch(4) }),
  'bound-but-right': moving(0, [0.5, 0.5]),
  'both-ways': typing('25'),
  'lowest-degree': sliding({ Degree: 3 }),
  overfit: sliding({ Width: -notch(100), 'Cost of slack': notch(10) }),
  async rescue(scene) {
    await click(scene.getByRole('switch', { name: /Standardise/ }));
    await sliding({ Width: -notch(0.5), 'Cost of slack': notch(1) })(scene);
  },
  'hold-the-ball': clicking(1, 2, 3),
  'five-outliers': sliding({ 'Cost of slack': notch(0.16) }),
  'first-step': typing('0.08'),
  'beat-random': clicking(5, 0, 0, 1),
  'count-to-b': typing('-3'),
  'shrink-and-add': typing('1.25'),
  'count-the-pairs': typing('45'),
  'largest-multiplier': typing('1.2'),
  'dual-to-street': typing('2'),
  'bound-it': typing('2/10'),
  'fewer-supports': sliding({ Width: -notch(0.3) }),
  'find-the-baseline': typing('45/65'),
  'find-the-recall': typing('0.4'),
  'flattest-line': typing('0.5'),
  'how-wide': typing('2.35'),
  async 'choose-well'(scene) {
    await choose(scene, 'Polynomial');
    await slide(scene, 'Cost of slack', notch(100));
  },
};

for (const [at, slug] of SLUGS.entries()) {
  const [name, viewport] = Object.entries(WINDOWS)[at % Object.keys(WINDOWS).length];
  test(`${slug}, in a ${name} window`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openLesson(page, slug);
    for (const scene of await page.locator('[data-challenge]').all()) {
      const id = await scene.getAttribute('data-challenge');
      await test.step(id, async () => {
        await wheelTo(scene.locator('h3'), 0.05);
        await expect(scene.locator('figure')).toBeInViewport({ ratio: 0.99 });
        if (await figureOf(scene).isVisible()) await settled(figureOf(scene));
        await SOLUTIONS[id](scene);
        await choose(scene, 'Check');
        await expect(scene.locator('.verdict')).toContainText('Right.');
        await expect(scene.locator('.verdict')).toBeInViewport({ ratio: 0.99 });
      });
    }
    await expect(page.locator('.reader footer')).toContainText(/solved (\d) of this lesson’s \1 /);
  });
}
