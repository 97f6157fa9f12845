// Helpers that go through a lesson as a learner would.

import { readdirSync } from 'node:fs';
import { expect, PAGE_URL, press } from './lab.js';

export const SLUGS = readdirSync(new URL('../../../web/lessons/content', import.meta.url))
  .filter((name) => /^\d/.test(name))
  .sort((one, other) => Number.parseInt(one, 10) - Number.parseInt(other, 10))
  .map((name) => name.replace(/^\d+-|\.md$/g, ''));

export const scenesOf = (page) => page.locator('.scenes > section');
const figureOf = (scene) => scene.locator('margin-lab');

/** Waits for every figure, since their panels move the text as they fill. */
export async function openLesson(page, slug) {
  await page.goto(`${PAGE_URL}#lesson=${slug}`);
  await expect(page.locator('.eyebrow')).toHaveText(`Lesson ${SLUGS.indexOf(slug) + 1} of ${SLUGS.length}`);
  const areDrawn = (figures) => figures.every(({ lab, isUpdatePending }) => lab.isSettled && !isUpdatePending);
  await expect.poll(() => figureOf(scenesOf(page)).evaluateAll(areDrawn), { intervals: [50] }).toBe(true);
}

/** Scrolls a scene to the top of the text, and gives its figure's element. */
export async function readOn(scene) {
  await scene.evaluate((section) => section.firstElementChild.scrollIntoView());
  await expect(scene.locator('figure')).toBeVisible();
  return figureOf(scene);
}

export async function openChallenge(page, slug, id) {
  await openLesson(page, slug);
  const scene = page.locator(`[data-challenge="${id}"]`);
  return { scene, lab: await readOn(scene) };
}

export async function check(scene, verdict) {
  await press(scene, 'Check');
  await expect(scene.locator('.verdict')).toContainText(verdict);
}

export async function solveFirstChallenge(page) {
  const { scene } = await openChallenge(page, 'perceptron', 'one-update');
  await scene.getByLabel('Your answer').fill('2');
  await check(scene, 'Right.');
}
