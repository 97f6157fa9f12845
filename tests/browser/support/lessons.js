// Helpers that go through a lesson as a learner would.

import { readdirSync } from 'node:fs';
import { forgetLesson } from './course.js';
import { expect, PAGE_URL, press } from './lab.js';

export const SLUGS = readdirSync(new URL('../../../web/features/lessons/content', import.meta.url))
  .filter((name) => /^\d/.test(name))
  .sort((one, other) => Number.parseInt(one, 10) - Number.parseInt(other, 10))
  .map((name) => name.replace(/^\d+-|\.md$/g, ''));

export const scenesOf = (page) => page.locator('.scenes > section:not(.plain)');
export const figureOf = (scene) => scene.locator('margin-lab');

export const WINDOWS = {
  short: { width: 844, height: 390 },
  phone: { width: 390, height: 844 },
  laptop: { width: 1280, height: 800 },
  tall: { width: 1080, height: 1920 },
};

/** Waits for every figure, since their panels move the text as they fill. */
export async function figuresDrawn(page) {
  const areDrawn = (figures) => figures.length > 0 && figures.every(({ busy }) => busy === false);
  await expect.poll(() => figureOf(scenesOf(page)).evaluateAll(areDrawn), { intervals: [50] }).toBe(true);
}

export async function openLesson(page, slug) {
  await forgetLesson(page, slug);
  await page.goto(`${PAGE_URL}#lesson=${slug}`);
  await expect(page.locator('.eyebrow')).toHaveText(`Lesson ${SLUGS.indexOf(slug) + 1} of ${SLUGS.length}`);
  await figuresDrawn(page);
}

/** In the page: resolves once an element has stood still for a few frames. */
async function comesToRest(element) {
  for (let stillFrames = 0, last; stillFrames < 4; ) {
    await new Promise(requestAnimationFrame);
    const { top } = element.getBoundingClientRect();
    stillFrames = top === last ? stillFrames + 1 : 0;
    last = top;
  }
}

/** In the page: how far the lesson must scroll, and can, to bring an element's top to a share of the window's height. */
function scrollNeeded(element, share) {
  const reader = element.closest('.reader');
  const { scrollTop, scrollHeight, clientHeight } =
    reader.scrollHeight > reader.clientHeight ? reader : document.scrollingElement;
  const wanted = element.getBoundingClientRect().top - share * innerHeight;
  return Math.round(Math.min(Math.max(wanted, -scrollTop), scrollHeight - clientHeight - scrollTop));
}

/** Turns the wheel until an element is this far down the window, or the lesson ends. */
export async function wheelTo(locator, share = 0.75) {
  const { mouse } = locator.page();
  await mouse.move(30, 200);
  await expect(async () => {
    await mouse.wheel(0, await locator.evaluate(scrollNeeded, share));
    await locator.evaluate(comesToRest);
    expect(Math.abs(await locator.evaluate(scrollNeeded, share))).toBeLessThan(3);
  }).toPass({ intervals: [0], timeout: 30_000 });
}

/** Unlike Playwright's own click, this scrolls only by the wheel, and hits whatever is on top. */
export async function click(locator) {
  await wheelTo(locator);
  const { x, y, width, height } = await locator.boundingBox();
  await locator.page().mouse.click(x + width / 2, y + height / 2);
}

/** In the page: whether the figure that is level with some controls, or else nearest above them, is their own. */
function hasOwnFigure(controls) {
  const { top, bottom } = controls.getBoundingClientRect();
  const middle = (top + bottom) / 2;
  const nearest = [...controls.getRootNode().querySelectorAll('.rail figure')].findLast(
    (figure) => getComputedStyle(figure).visibility === 'visible' && figure.getBoundingClientRect().top < middle,
  );
  return controls.closest('section').contains(nearest ?? null);
}

/** Goes down a whole lesson, with each scene's controls low in the window. */
export async function expectOwnFigures(page) {
  for (const scene of await scenesOf(page).all()) {
    await wheelTo(scene.locator('.leave'), 0.7);
    await expect(scene.locator('figure')).toBeInViewport({ ratio: 0.75 });
    expect(await scene.locator('.leave').evaluate(hasOwnFigure)).toBe(true);
  }
}

/** Widens all text, by the letter spacing that WCAG asks a page to bear. It stands for a very wide font. */
export const widenText = (page) =>
  page.locator('body, .lab').evaluateAll((all) => {
    for (const { style } of all) style.letterSpacing = '0.12em';
  });

/** Scrolls a scene to the top of the window, and gives its figure's element. */
export async function readOn(scene) {
  await scene.evaluate((section) => section.scrollIntoView());
  await expect(scene.locator('figure')).toBeInViewport();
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
