// Finding, reading and printing the lessons.

import { test } from './support/course.js';
import {
  accessibilityFaults,
  drag,
  expect,
  PAGE_URL,
  plotOf,
  press,
  settled,
  test as siteTest,
  stateOf,
} from './support/lab.js';
import {
  check,
  click,
  expectOwnFigures,
  figuresDrawn,
  openLesson,
  readOn,
  SLUGS,
  scenesOf,
  solveFirstChallenge,
  WINDOWS,
  wheelTo,
  widenText,
} from './support/lessons.js';

const PHONE = { width: 320, height: 640 };

const titleOf = (page) => page.locator('.course h1');

async function unfoldAll(page) {
  for (const button of await page.locator('.unfold button:last-of-type').all()) await button.dispatchEvent('click');
  await page.getByText('Notation', { exact: true }).dispatchEvent('click');
  await expect(page.locator('.folded')).toHaveCount(0);
}

test.describe('finding the way', () => {
  siteTest('the index lists every lesson, and previous and next lead through them', async ({ page }) => {
    await page.goto(PAGE_URL);
    await page.getByRole('link', { name: 'Lessons' }).click();
    const links = page.locator('.contents li a');
    await expect(links).toHaveCount(SLUGS.length);
    expect(await links.evaluateAll((all) => all.map(({ hash }) => hash))).toEqual(
      SLUGS.map((slug) => `#lesson=${slug}`),
    );
    await page.getByRole('link', { name: 'Glossary and notation' }).click();
    await page.getByText('Notation', { exact: true }).click();
    await expect(
      page
        .getByRole('row', { name: /the Lagrangian$/ })
        .locator('math')
        .last(),
    ).toBeVisible();
    await page.goBack();

    await links.first().click();
    await expect(titleOf(page)).toBeFocused();
    await page.getByRole('link', { name: 'Next Logistic regression' }).click();
    await expect(titleOf(page)).toHaveText('Logistic regression');
    await expect(titleOf(page)).toBeInViewport();
    await expect(page).toHaveTitle('Logistic regression · Margin Lab');
    await page.getByRole('link', { name: 'Previous The perceptron' }).click();
    await expect(titleOf(page)).toHaveText('The perceptron');
    await page.getByText('Notation', { exact: true }).click();
    await expect(page.getByRole('row', { name: /the Lagrangian$/ })).toBeVisible();
    await page.getByText('Glossary', { exact: true }).click();
    await expect(page.getByRole('term').filter({ hasText: /^support vector$/i })).toBeVisible();
    await page.getByRole('link', { name: 'All lessons' }).click();
    await expect(links).toHaveCount(SLUGS.length);
  });

  siteTest('an unknown lesson says so above the index', async ({ page }) => {
    await page.goto(`${PAGE_URL}#lesson=<b>none</b>`);
    await expect(page.getByRole('alert')).toHaveText('There is no lesson called “<b>none</b>”.');
    await expect(page.locator('.contents li')).toHaveCount(SLUGS.length);
  });

  siteTest('a figure opens in the playground as it was left, and Back returns to its place', async ({ page }) => {
    await openLesson(page, 'widest-street');
    const scene = scenesOf(page).nth(2);
    const lab = await readOn(scene);
    await drag(lab, 5, [-1, -1]);
    const { data } = await stateOf(lab);
    await press(scene, 'Open in the playground');
    await expect(page.getByRole('group', { name: 'Hulls' }).and(page.locator('.side *'))).toBeVisible();
    expect(await stateOf(page.locator('margin-lab'))).toMatchObject({ data, model: 'hard-svm', locked: false });
    await expect(plotOf(page.locator('margin-lab'))).toBeFocused();

    await page.goBack();
    await expect(scene.getByRole('heading', { name: 'Convex hulls' })).toBeInViewport();
    await expect(plotOf(lab)).toBeVisible();
    expect((await stateOf(lab)).data).toEqual(data);
    await press(scene, 'Reset the figure');
    expect((await stateOf(lab)).data.x[5]).toEqual([0, -1]);
  });

  siteTest('Back, Forward and a reload return to the reader’s place, and a link opens at the top', async ({ page }) => {
    await openLesson(page, 'soft-margin');
    await click(page.getByRole('link', { name: /^Next/ }));
    await expect(titleOf(page)).toHaveText('The kernel trick');
    await figuresDrawn(page);
    const controls = scenesOf(page).nth(2).locator('.leave');
    await wheelTo(controls, 0.5);
    const { y } = await controls.boundingBox();

    await page.goBack();
    await expect(page.getByRole('link', { name: 'Next The kernel trick' })).toBeInViewport();
    await page.goForward();
    await expect(titleOf(page)).toHaveText('The kernel trick');
    await expect.poll(async () => (await controls.boundingBox()).y).toBeCloseTo(y, -1);
    await expect.poll(() => page.evaluate(() => history.state.reading?.place?.scene)).toBeGreaterThan(0);
    await page.reload();
    await figuresDrawn(page);
    await expect(controls).toBeInViewport();
    await click(page.getByRole('link', { name: /^Previous/ }));
    await expect(titleOf(page)).toHaveText('The soft margin');
    await expect(titleOf(page)).toBeInViewport();
  });

  siteTest('a lesson inside an element becomes its own playground, with a way back', async ({ page }) => {
    await page.goto(PAGE_URL);
    const lab = page.locator('margin-lab').first();
    await settled(lab);
    await lab.evaluate((element) => Object.assign(element, { state: { lesson: 'soft-margin' } }) && null);
    await press(scenesOf(page).first(), 'Open in the playground');
    await expect(plotOf(lab)).toBeFocused();
    expect(await stateOf(lab)).toMatchObject({ lesson: null, C: 100 });
    await press(lab, 'Back to the lesson');
    await expect(titleOf(page)).toHaveText('The soft margin');
  });
});

test.describe('reading', () => {
  test('in any window, each scene’s controls have their own figure in view', async ({ page }) => {
    await openLesson(page, 'soft-margin');
    for (const [name, viewport] of Object.entries(WINDOWS)) {
      await page.setViewportSize(viewport);
      await test.step(name, () => expectOwnFigures(page));
    }
  });

  test('a verdict comes into view when Check is at the foot of the window', async ({ page }) => {
    await page.setViewportSize(PHONE);
    await openLesson(page, 'soft-margin');
    const scene = page.locator('[data-challenge]').first();
    await wheelTo(scene.locator('.attempt'), 0.93);
    await check(scene, 'Not yet.');
    await expect(scene.locator('.verdict')).toBeInViewport({ ratio: 1 });
  });

  test('a derivation unfolds one line at a time', async ({ page }) => {
    await openLesson(page, 'margins');
    const derivation = page.locator('.derivation').first();
    const lines = derivation.getByRole('listitem');
    await expect(lines).toHaveCount(1);
    await press(derivation, 'Next line');
    await expect(lines).toHaveCount(2);
    await expect(lines.last().locator('.equation math').first()).toBeVisible();
    await press(derivation, 'Show all');
    await expect(lines).toHaveCount(4);
    await expect(derivation.getByRole('button', { name: 'Next line' })).toBeDisabled();
    await press(derivation, 'Fold up');
    await expect(lines).toHaveCount(1);
  });

  test('a lesson’s styles leave the fractions in a view’s panel stacked', async ({ page }) => {
    await openLesson(page, 'margins');
    const parts = await page.locator('.knobs mfrac').first().locator('> *').all();
    const [top, bottom] = await Promise.all([parts[0], parts.at(-1)].map((part) => part.boundingBox()));
    expect(bottom.y).toBeGreaterThan(top.y + top.height / 2);
  });

  siteTest('on paper every figure and line shows, in light colours and with no buttons', async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await openLesson(page, 'svm-dual');
    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await expect(page.locator('.rail figure:visible')).toHaveCount(await scenesOf(page).count());
    await expect(page.locator('.derivation li:visible')).toHaveCount(await page.locator('.derivation li').count());
    await expect(page.locator('.reader button:visible:not(.list-points)')).toHaveCount(0);
    await expect(titleOf(page)).toHaveCSS('color', 'rgb(23, 28, 40)');
    const isInkOnWhite = (canvases) =>
      canvases.every((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const bright = data.filter((value) => value > 128).length / data.length;
        return bright > 0.9 && bright < 1;
      });
    await expect.poll(() => page.locator('.rail canvas').evaluateAll(isInkOnWhite)).toBe(true);
  });
});

/** Light on a laptop, then dark on the narrowest phone, and then in a very wide font. */
async function expectReadable(page) {
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize(PHONE);
  await expect(titleOf(page)).not.toHaveCSS('color', 'rgb(23, 28, 40)');
  const overflowing = (all) =>
    all
      .filter(
        (each) =>
          each.getBoundingClientRect().right >
          (each.closest('figure, section, .course')?.getBoundingClientRect().right ?? 0) + 1,
      )
      .map((each) => each.textContent);
  expect(await page.locator('.course :is(math, table, .knobs button)').evaluateAll(overflowing)).toEqual([]);
  expect(await accessibilityFaults(page)).toEqual([]);
  await widenText(page);
  expect(await page.locator('.knobs button').evaluateAll(overflowing)).toEqual([]);
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
}

test.describe('meets WCAG 2.2 AA, and fits 320 px', () => {
  siteTest('the index', async ({ page }) => {
    await solveFirstChallenge(page);
    await page.getByRole('link', { name: 'All lessons' }).click();
    await page.getByText('Start again').click();
    await expectReadable(page);
  });

  for (const slug of SLUGS) {
    test(slug, async ({ page }) => {
      await openLesson(page, slug);
      await unfoldAll(page);
      await check(page.locator('[data-challenge]').last(), /Not yet|Type one number/);
      await expectReadable(page);
    });
  }
});
