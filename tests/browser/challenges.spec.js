// Each kind of challenge, and the progress that solving one leaves.

import { test } from './support/course.js';
import {
  clickPlot,
  drag,
  expect,
  holdWorker,
  PAGE_URL,
  pixelOf,
  plotOf,
  press,
  settled,
  test as siteTest,
  stateOf,
} from './support/lab.js';
import { check, openChallenge, solveFirstChallenge } from './support/lessons.js';
import { handlesOf } from './support/views.js';

test.describe('challenges', () => {
  test('a typed answer', async ({ page }) => {
    const { scene, lab } = await openChallenge(page, 'perceptron', 'one-update');
    await check(scene, 'Type one number');
    await scene.getByLabel('Your answer').fill('-2');
    await check(scene, 'What is a triangle’s label?');
    await scene.getByLabel('Your answer').fill('4/2');
    await page.keyboard.press('Enter');
    await expect(scene.getByRole('heading', { name: 'Be the perceptron ✓ Solved' })).toBeVisible();
    expect((await stateOf(lab)).step).toBe(3);
  });

  test('moving a point', async ({ page }) => {
    const { scene, lab } = await openChallenge(page, 'perceptron', 'make-it-cycle');
    await check(scene, 'A line still separates them');
    await drag(lab, 3, [2.5, 1.2]);
    await check(scene, 'Right.');
  });

  test('“Right” goes when the attempt changes, and the challenge stays solved', async ({ page }) => {
    const { scene, lab } = await openChallenge(page, 'perceptron', 'make-it-cycle');
    await drag(lab, 3, [2.5, 1.2]);
    await check(scene, 'Right.');
    await clickPlot(lab, 0);
    await expect(scene.locator('.verdict')).toContainText('Right.');
    await press(scene, 'Undo');
    await expect(scene.locator('.verdict')).toHaveCount(0);
    await expect(scene.locator('.solved')).toBeVisible();
  });

  test('“Right” goes when the typed answer changes', async ({ page }) => {
    await solveFirstChallenge(page);
    const typed = page.locator('[data-challenge="one-update"]');
    await typed.getByLabel('Your answer').fill('3');
    await expect(typed.locator('.verdict')).toHaveCount(0);
  });

  test('placing a line', async ({ page }) => {
    const { scene, lab } = await openChallenge(page, 'widest-street', 'by-eye');
    await check(scene, 'Not yet.');
    await settled(lab);
    await drag(lab, (await handlesOf(lab))[0], [0.17, 0]);
    await drag(lab, (await handlesOf(lab))[1], [0.17 + 1.1, 0.73]);
    await check(scene, 'Right.');
  });

  test('marking points, by pointer and by keyboard', async ({ page }) => {
    const { scene, lab } = await openChallenge(page, 'svm-dual', 'predict-support');
    for (const row of [2, 5, 6]) await clickPlot(lab, row);
    await check(scene, 'One of your points is beyond the margin');
    await clickPlot(lab, 2);
    await scene.getByRole('button', { name: 'Open in the playground' }).focus();
    await page.keyboard.press('Tab');
    await expect(plotOf(lab)).toBeFocused();
    for (const key of ['Escape', 'n', 'Enter']) await page.keyboard.press(key);
    await check(scene, 'Right.');
  });

  test('picking pairs', async ({ page }) => {
    const { scene, lab } = await openChallenge(page, 'smo', 'beat-random');
    for (const row of [5, 0]) await clickPlot(lab, row);
    await check(scene, 'A good start');
    for (const row of [0, 1]) await clickPlot(lab, row);
    await check(scene, 'Right.');
  });

  test('pairs that are picked and checked faster than the solver answers all count', async ({ page }) => {
    const { scene, lab } = await openChallenge(page, 'smo', 'beat-random');
    const pixels = await Promise.all([5, 0, 0, 1].map((row) => pixelOf(lab, row)));
    const releaseWorker = await holdWorker(page);
    for (const { x, y } of pixels) await page.mouse.click(x, y);
    await press(scene, 'Check');
    await releaseWorker();
    await expect(scene.locator('.verdict')).toContainText('Right.');
  });

  test('choosing a setting', async ({ page }) => {
    const { scene } = await openChallenge(page, 'kernel-trick', 'lowest-degree');
    await scene.getByRole('slider', { name: 'Degree' }).press('ArrowRight');
    await check(scene, 'The classes still overlap');
    await scene.getByRole('slider', { name: 'Degree' }).press('ArrowRight');
    await check(scene, 'Right.');
  });

  test('dragging the constraint and the multiplier', async ({ page }) => {
    const { scene } = await openChallenge(page, 'duality', 'close-the-gap');
    const dragToTick = async (chart) => {
      const { x, width } = await chart.locator('.tick', { hasText: '2' }).boundingBox();
      await chart.locator('.grip').hover();
      await page.mouse.down();
      await page.mouse.move(x + width / 2, 300, { steps: 3 });
      await page.mouse.up();
    };
    const [left, right] = await scene.locator('.toy > svg').all();
    await dragToTick(left);
    await check(scene, 'still breaks the constraint');
    await dragToTick(right);
    await check(scene, 'Right.');
    await press(scene, 'Reset the figure');
    await expect(scene.locator('.verdict')).toHaveCount(0);
    await expect(scene).toContainText('Solved');
  });
});

test.describe('progress', () => {
  const tallyOf = (page) => page.getByRole('link', { name: /The perceptron/ });

  siteTest('reaches another tab, outlasts a reload, and can be forgotten', async ({ page, context }) => {
    const index = await context.newPage();
    await index.goto(`${PAGE_URL}#lessons`);
    await expect(tallyOf(index)).toContainText('0 of 3 solved');
    await page.bringToFront();
    await solveFirstChallenge(page);
    await expect(tallyOf(index)).toContainText('1 of 3 solved');
    await page.reload();
    await expect(page.getByText('✓ Solved')).toHaveCount(1);
    await expect(page.getByText('cannot save your progress')).toHaveCount(0);
    await index.getByText('Start again').click();
    await press(index, 'Forget my progress');
    await expect(page.getByText('✓ Solved')).toHaveCount(0);
  });

  siteTest('lasts as long as the page where storage is blocked, and the lesson says so', async ({ page }) => {
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException('Blocked', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
    });
    await solveFirstChallenge(page);
    await expect(page.getByText('cannot save your progress').first()).toBeInViewport();
    await page.getByRole('link', { name: 'All lessons' }).click();
    await expect(tallyOf(page)).toContainText('1 of 3 solved');
    await page.reload();
    await expect(tallyOf(page)).toContainText('0 of 3 solved');
  });
});
