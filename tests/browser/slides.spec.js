// Present: a lesson's figures as slides.

import { test } from './support/course.js';
import { expect, PAGE_URL, press, test as siteTest, stateOf } from './support/lab.js';
import { figureOf, figuresDrawn, openLesson, scenesOf } from './support/lessons.js';

const shownOf = (page) => page.locator('.shown');

/** A window in full screen cannot be given a size, so this one stays as it is. */
async function present(page) {
  await page.locator('.reader').evaluate((reader) => {
    reader.requestFullscreen = undefined;
  });
  await press(page, 'Present');
}

/** In the page: the parts of a slide that hold more than they show. */
const overflowing = (slide) =>
  [slide, ...slide.querySelectorAll('.views, .view')]
    .filter((box) => getComputedStyle(box).overflowY !== 'visible')
    .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${slide.querySelector('h2, h3')?.textContent}: ${box.className}`);

async function presentUpTo(page, slug, heading) {
  await openLesson(page, slug);
  await present(page);
  while (!(await shownOf(page).getByRole('heading', { name: heading }).isVisible())) {
    await expect(page.getByRole('button', { name: 'Next', exact: true })).toBeEnabled();
    await page.keyboard.press('PageDown');
  }
}

// These have the fullest slides.
for (const slug of ['logistic-regression', 'choosing-a-kernel', 'smo', 'generalisation']) {
  test(`at 1024 × 768, no slide of ${slug} has anything off the screen`, async ({ page }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await openLesson(page, slug);
    const count = await scenesOf(page).count();
    await present(page);
    for (let slide = 1; slide <= count; slide++) {
      await expect(page.locator('.slides')).toContainText(`${slide} of ${count}`);
      await expect.poll(() => shownOf(page).evaluate(overflowing), { intervals: [50] }).toEqual([]);
      await page.keyboard.press('PageDown');
    }
    await expect(page.locator('.slides')).toBeInViewport({ ratio: 1 });
  });
}

test('at 1920 × 1080, the chart that a slide is about fills it', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const widthOf = async (selector) => (await shownOf(page).locator(selector).first().boundingBox()).width;
  await presentUpTo(page, 'real-data', 'Judge it once');
  await expect.poll(() => widthOf('.roc')).toBeGreaterThan(450);
  await page.keyboard.press('Escape');
  await presentUpTo(page, 'svm-dual', 'The dual problem');
  await expect.poll(() => widthOf('.chart')).toBeGreaterThan(900);
  await expect(shownOf(page).locator('.chart')).toBeInViewport({ ratio: 1 });
});

siteTest('the bar names the lesson and resets the figure, and Back ends the show', async ({ page }) => {
  await page.goto(`${PAGE_URL}#lessons`);
  await page.getByRole('link', { name: /^Many classes/ }).click();
  await figuresDrawn(page);
  await present(page);
  const bar = page.locator('.slides');
  await expect(bar).toContainText('Many classes, and rare ones');
  const partOnShow = async () => (await stateOf(figureOf(shownOf(page)))).part;
  await shownOf(page)
    .getByRole('button', { name: /Class B against Class A/ })
    .click();
  expect(await partOnShow()).not.toBeNull();
  await press(bar, 'Reset the figure');
  expect(await partOnShow()).toBeNull();

  await page.goBack();
  await expect(page.locator('.contents')).toBeVisible();
  await page.goForward();
  await expect(page.getByRole('heading', { level: 1, name: /^Many classes/ })).toBeVisible();
  await expect(bar).toHaveCount(0);
});

test('on a phone, a full slide keeps its type readable, and its plot in sight as it scrolls', async ({ page }) => {
  await presentUpTo(page, 'logistic-regression', 'One point at a time');
  const fontSize = (part) => Number.parseFloat(getComputedStyle(part).fontSize);
  for (const [width, height] of [
    [390, 844],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => shownOf(page).locator('.bench').evaluate(fontSize)).toBeLessThan(14);
    expect(await shownOf(page).locator('.bench').evaluate(fontSize)).toBeGreaterThanOrEqual(13);
    await shownOf(page).evaluate((slide) => slide.scrollTo(0, slide.scrollHeight));
    await expect(shownOf(page).locator('.picture')).toBeInViewport({ ratio: 0.98 });
  }
});
