// The plot as graph paper: the grid, the view, one feature, and the clicker.

import { TEXTBOOK } from '../wasm/support.js';
import { openLab, test } from './support/element.js';
import {
  clickPlot,
  drag,
  expect,
  openLab as openSite,
  pixelOf,
  plotOf,
  press,
  resultOf,
  settled,
  showPanel,
  test as siteTest,
  stateOf,
} from './support/lab.js';

const THREE = { kind: 'table', ...TEXTBOOK };
const LINE = { kind: 'table', featureNames: ['hours'], x: [[1], [2], [5], [6]], y: [-1, -1, 1, 1] };

const pointsOf = async (lab) => (await stateOf(lab)).data.x;
const snapButton = (lab) => lab.getByRole('button', { name: 'Snap to the grid' });

/** How far apart two places a unit apart are drawn. */
async function unitOf(lab) {
  return (await pixelOf(lab, [1, 0])).x - (await pixelOf(lab, [0, 0])).x;
}

/** Keys act on the picture on show, so each waits for the one that is on its way. */
async function type(lab, ...keys) {
  await settled(lab);
  for (const key of keys) {
    await plotOf(lab).press(key);
    await settled(lab);
  }
}

test('after Clear, rough clicks land on whole numbers, and six actions solve the three points', async ({ page }) => {
  const lab = await openLab(page, {
    standardise: true,
    range: [
      [50, 60],
      [50, 60],
    ],
  });
  await press(lab, 'Clear');
  await clickPlot(lab, [3.2, 2.7]);
  await clickPlot(lab, [4.3, 3.3]);
  await press(lab, 'Class −1');
  await clickPlot(lab, [0.8, 1.2]);
  await press(lab, 'Hard margin');
  expect(await pointsOf(lab)).toEqual(THREE.x);
  expect(await resultOf(lab)).toMatchObject({ w: [expect.closeTo(0.5), expect.closeTo(0.5)], b: expect.closeTo(-2) });

  await drag(lab, 1, [5.2, 3.8]);
  expect((await pointsOf(lab))[1]).toEqual([5, 4]);
  await snapButton(lab).click();
  await expect(snapButton(lab)).toHaveAttribute('aria-pressed', 'false');
  await drag(lab, 1, [4.5, 3.5]);
  expect((await pointsOf(lab))[1]).toEqual([expect.closeTo(4.5, 1), expect.closeTo(3.5, 1)]);
});

test('the keyboard walks the grid, zooms, pans, and finds a point that is out of view', async ({ page }) => {
  const lab = await openLab(page);
  await press(lab, 'Clear');
  await type(lab, 'Shift+ArrowUp', 'Shift+ArrowRight', 'Enter');
  const [[s, t]] = await pointsOf(lab);
  await type(lab, 'n', 'ArrowLeft', 'Escape');
  expect([await pointsOf(lab), Number.isInteger(s), t]).toEqual([[[s - 1, t]], true, 3]);

  const unit = await unitOf(lab);
  await type(lab, '+', '+', '-');
  expect((await unitOf(lab)) / unit).toBeCloseTo(1.5, 2);
  const box = await plotOf(lab).boundingBox();
  await type(lab, ...'ddddd');
  expect((await pixelOf(lab, 0)).x).toBeLessThan(box.x);
  await type(lab, 'n');
  expect((await pixelOf(lab, 0)).x).toBeGreaterThan(box.x + box.width / 3);
});

test('a drag pans, Ctrl and the wheel zoom about the pointer, and Fit to data comes back', async ({ page }) => {
  const lab = await openLab(page, { data: THREE });
  const [home, goal, unit] = [await pixelOf(lab, 0), await pixelOf(lab, [2, 2]), await unitOf(lab)];
  const near = ({ x, y }) => ({ x: expect.closeTo(x, -0.5), y: expect.closeTo(y, -0.5) });
  await drag(lab, [2, 3], [1, 2]);
  expect([await pixelOf(lab, 0), await pointsOf(lab)]).toEqual([near(goal), THREE.x]);
  await page.mouse.move(goal.x, goal.y);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(() => unitOf(lab)).toBeGreaterThan(1.2 * unit);
  expect(await pixelOf(lab, 0)).toEqual(near(goal));
  await press(lab, 'Fit to data');
  expect(await pixelOf(lab, 0)).toEqual(home);
});

test('Fit to data closes in on points that are lost in their window', async ({ page }) => {
  const window = [
    [-50, 50],
    [-50, 50],
  ];
  const lab = await openLab(page, { data: { ...THREE, window } });
  const unit = await unitOf(lab);
  await press(lab, 'Fit to data');
  expect(await unitOf(lab)).toBeGreaterThan(10 * unit);
});

test('points of one feature are added and dragged along their line', async ({ page }) => {
  const lab = await openLab(page, { model: 'hard-svm', data: LINE });
  await expect(plotOf(lab)).toHaveAccessibleName(/f\(x\) against hours/);
  await drag(lab, 1, [3.1, 1]);
  await clickPlot(lab, [3.9, -1]);
  expect(await pointsOf(lab)).toEqual([[1], [3], [5], [6], [4]]);
  expect(await resultOf(lab)).toMatchObject({ w: [expect.closeTo(2)], b: expect.closeTo(-7) });
  await type(lab, 'n', 'ArrowUp', 'ArrowRight');
  expect((await pointsOf(lab))[0]).toEqual([2]);
});

siteTest('Page Up and Page Down step the run, unless a dialog is open', async ({ page }) => {
  const lab = await openSite(page, { model: 'perceptron', data: THREE });
  for (const key of ['PageDown', 'PageUp', 'PageUp', 'PageUp', 'PageDown']) {
    await page.keyboard.press(key);
    await settled(lab);
  }
  await expect(lab.locator('.scrubber')).toContainText('step 5 of 7');
  await press(lab, 'Share');
  await page.keyboard.press('PageUp');
  expect((await stateOf(lab.first())).step).toBe(5);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('neighbouring crossings can be tapped, and two fingers zoom the plot and not the page', async ({ page }) => {
    const lab = await openLab(page);
    await showPanel(lab, 'Data');
    await press(lab, 'Clear');
    for (const place of [
      [3, 3],
      [3.7, 3],
    ]) {
      const { x, y } = await pixelOf(lab, place);
      await page.touchscreen.tap(x, y);
    }
    const [{ x, y }, unit] = [await pixelOf(lab, [1, 0]), await unitOf(lab)];
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...offsets) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: offsets.map((by, id) => ({ x: x + by, y, id })) });
    await touch('touchStart', -30);
    await touch('touchStart', -30, 30);
    for (const reach of [40, 50, 60]) await touch('touchMove', -reach, reach);
    await touch('touchEnd');
    await expect.poll(async () => (await unitOf(lab)) / unit).toBeCloseTo(2, 1);
    expect([await pointsOf(lab), await page.evaluate(() => visualViewport.scale)]).toEqual([THREE.x.slice(0, 2), 1]);
  });
});
