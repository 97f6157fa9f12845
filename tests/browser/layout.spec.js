import { openLab, test } from './support/element.js';
import {
  accessibilityFaults,
  expect,
  openLab as openSite,
  PAGE_URL,
  plotOf,
  press,
  setState,
  showPanel,
  test as siteTest,
  stateOf,
} from './support/lab.js';
import { widenText } from './support/lessons.js';
import { SIZES } from './support/screens.js';

const penguins = { kind: 'real', name: 'penguins', classes: ['Adelie', 'Gentoo'], features: [0, 1] };
const HIDDEN = 'header models data kernel parameters solver tools time summary point views'.split(' ');

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 320],
]) {
  test(`${colorScheme} at ${width} px: axe finds nothing, and nothing overflows sideways`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await page.emulateMedia({ colorScheme });
    const lab = await openLab(page);
    await showPanel(lab, 'Model');
    await lab.locator('summary', { hasText: 'More' }).click();
    for (const state of [
      { kernel: 'polynomial', selected: 3, data: penguins, standardise: true },
      { model: 'logistic', l2: 0 },
    ]) {
      await setState(lab, state);
      expect(await accessibilityFaults(page)).toEqual([]);
      expect(await lab.locator('.lab').evaluate((box) => box.scrollWidth)).toBe(width);
    }
  });
}

for (const viewport of [SIZES.laptop, SIZES.upright]) {
  siteTest(`at ${viewport.width} px, the plot keeps its place while the page opens around it`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.addInitScript(() => {
      window.boxes = new Set();
      function look() {
        const canvas = document.querySelector('margin-lab')?.shadowRoot?.querySelector('canvas');
        if (canvas) window.boxes.add(JSON.stringify(canvas.getBoundingClientRect()));
        requestAnimationFrame(look);
      }
      look();
    });
    const lab = await openSite(page);
    await expect(lab.getByRole('group', { name: 'Solution' })).toContainText('The answer');
    expect(await page.evaluate(() => [...window.boxes])).toHaveLength(1);
  });
}

siteTest('the panels come even if the first fit does not', async ({ page }) => {
  await page.addInitScript(() => Object.assign(Worker.prototype, { postMessage() {} }));
  await page.goto(PAGE_URL);
  await expect(page.getByRole('group', { name: 'Data sets' })).toBeVisible();
});

test('at 320 px in a very wide font, nothing overflows sideways', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const lab = await openLab(page);
  await widenText(page);
  for (const state of [
    { kernel: 'polynomial', selected: 3, data: penguins, standardise: true },
    { model: 'logistic', method: 'gradient-descent' },
    { kernel: 'gaussian', view: 'step', step: 3 },
  ]) {
    await setState(lab, state);
    expect(await lab.locator('.lab').evaluate((box) => box.scrollWidth)).toBe(320);
  }
});

test('with every part hidden, the plot fills a fixed height and explains itself', async ({ page }) => {
  await page.setViewportSize({ width: 600, height: 300 });
  const lab = await openLab(page, { hidden: HIDDEN, model: 'hard-svm', data: { kind: 'preset', name: 'xor' } });
  await lab.evaluate(({ style }) => style.setProperty('height', '300px'));
  await expect(lab.getByRole('button')).toHaveText(['Table of points']);
  await expect(lab).toContainText('hulls overlap');
  const { y, height } = await plotOf(lab).boundingBox();
  expect([height > 250, y + height <= 300]).toEqual([true, true]);
});

test('a dialog takes the focus, and gives it back', async ({ page }) => {
  const data = { kind: 'table', x: [[-1], [1]], y: [-1, 1], featureNames: ['<b>plain text</b>'] };
  const lab = await openLab(page, { data });
  const opener = lab.getByRole('button', { name: 'Table of points', exact: true }).last();
  await opener.click();
  await expect(lab.getByRole('dialog')).toContainText('<b>plain text</b>');
  await page.keyboard.press('Enter');
  await expect(lab.getByRole('dialog')).toHaveCount(0);
  await expect(opener).toBeFocused();
});

test('the key help covers no control', async ({ page }) => {
  const lab = await openLab(page);
  await plotOf(lab).press('ArrowUp');
  const [tools, help, zoom] = await Promise.all(
    ['.tools', '#key-help', '.paper-buttons'].map((part) => lab.locator(part).boundingBox()),
  );
  expect(help.y).toBeGreaterThanOrEqual(tools.y + tools.height);
  expect(help.y + help.height).toBeLessThan(zoom.y);
});

test('points of three features are typed by keyboard, in their own units, and Undo brings back the data before', async ({
  page,
}) => {
  const lab = await openLab(page, { data: penguins, standardise: true });
  await press(lab, 'Type your points');
  await lab.getByRole('combobox', { name: 'Features' }).selectOption('3');
  await lab.getByRole('textbox', { name: 'x₁' }).focus();
  await page.keyboard.type('1\n-2\n1/4\n');
  expect(await stateOf(lab)).toMatchObject({ data: { x: [[1, -2, 0.25]], y: [1] }, standardise: false });
  for (let change = 0; change < 3; change++) await press(lab, 'Undo');
  expect(await stateOf(lab)).toMatchObject({ data: penguins, standardise: true });
  await expect(lab.getByRole('group', { name: 'Data sets' })).toBeVisible();
});
