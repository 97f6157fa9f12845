// A lesson away from the site's own lesson pages: shared as a link, embedded, or framed.

import { test } from './support/hosts.js';
import { expect, holdWorker, PAGE_URL, plotOf, press, setState } from './support/lab.js';
import { check, expectOwnFigures, figuresDrawn, scenesOf, WINDOWS, wheelTo } from './support/lessons.js';

const titleOf = (page) => page.locator('.course h1');
const EMBEDDED = '<script src="margin-lab.js"></script><margin-lab lesson="soft-margin"></margin-lab>';

test('a lesson shared as a link leads to the others, and Back returns to its place', async ({ page }) => {
  await page.goto(PAGE_URL);
  await setState(page.locator('margin-lab').first(), { lesson: 'soft-margin' });
  await expect(page).toHaveURL(/#.+=/);
  const link = page.url();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(titleOf(page)).toHaveText('The soft margin');
  await figuresDrawn(page);
  const next = page.getByRole('link', { name: /^Next/ });
  await next.click();
  await expect(titleOf(page)).toHaveText('The kernel trick');
  await page.goBack();
  await expect(titleOf(page)).toHaveText('The soft margin');
  await expect(next).toBeInViewport();

  await page.getByText('All lessons').click();
  await page.getByRole('link', { name: 'The perceptron', exact: true }).click();
  await expect(titleOf(page)).toHaveText('The perceptron');
  await page.getByRole('link', { name: 'Playground' }).click();
  await expect(page.getByRole('button', { name: 'Back to the lesson' })).toBeVisible();
});

test('an embedded lesson leads to the others, and leaves the host’s address alone', async ({ page, site }) => {
  const address = site.write('course.html', EMBEDDED);
  await page.goto(address);
  await page.getByRole('link', { name: /^Next/ }).click();
  await expect(titleOf(page)).toHaveText('The kernel trick');
  await expect(titleOf(page)).toBeFocused();
  await page.getByText('All lessons').click();
  await page.getByRole('link', { name: 'The soft margin', exact: true }).click();
  await expect(titleOf(page)).toHaveText('The soft margin');
  await expect(titleOf(page)).toBeInViewport();
  expect(page.url()).toBe(address);

  const scene = scenesOf(page).nth(2);
  await press(scene, 'Open in the playground');
  await expect(plotOf(page.locator('margin-lab'))).toBeFocused();
  await press(page, 'Back to the lesson');
  await expect(scene.getByRole('button', { name: 'Open in the playground' })).toBeFocused();
  await expect(scene.getByRole('button', { name: 'Open in the playground' })).toBeInViewport();
});

test('a framed lesson leaves the host’s focus and scrolling alone', async ({ page, site }) => {
  const host = '<input><script>document.querySelector("input").focus()</script><div style="height: 200vh"></div>';
  await page.goto(site.write('course.html', `${host}<iframe src="index.html#lesson=smo" height="640"></iframe>`));
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('.knobs .panel').first()).toBeAttached();
  expect(await page.evaluate(() => [document.activeElement.localName, scrollY])).toEqual(['input', 0]);
  await frame.getByRole('link', { name: /^Previous/ }).click();
  await expect(titleOf(frame)).toBeFocused();
});

test('in a frame with no storage, each challenge has its figure and says that it cannot be saved', async ({
  page,
  site,
}) => {
  site.write('lesson.html', EMBEDDED);
  await page.goto(
    site.write('course.html', '<iframe src="lesson.html" sandbox="allow-scripts" width="800" height="680"></iframe>'),
  );
  const frame = page.frameLocator('iframe');
  await figuresDrawn(frame);
  await expectOwnFigures(frame);
  const scene = scenesOf(frame).last();
  await wheelTo(scene.locator('.attempt'));
  await check(scene, 'Not yet.');
  await expect(scene.getByText('cannot save your progress')).toBeInViewport();
});

test('Back to an embedded lesson finds the figure’s button, though the text has moved', async ({ page, site }) => {
  await page.goto(site.write('course.html', '<script src="margin-lab.js"></script>'));
  const release = await holdWorker(page);
  await page.evaluate(() => {
    document.body.innerHTML = '<margin-lab lesson="soft-margin"></margin-lab>';
  });
  const scene = scenesOf(page).nth(3);
  const open = scene.getByRole('button', { name: 'Open in the playground' });
  await wheelTo(open, 0.1);
  await open.click();
  await release();
  await page.setViewportSize(WINDOWS.phone);
  await press(page, 'Back to the lesson');
  await figuresDrawn(page);
  await expect(open).toBeFocused();
  await expect(open).toBeInViewport();
  const [figure, button] = [await scene.locator('figure').boundingBox(), await open.boundingBox()];
  expect(button.y).toBeGreaterThanOrEqual(figure.y + figure.height);
});
