import { axesOf } from './support/canvas.js';
import { openLab, test } from './support/element.js';
import {
  clickPlot,
  drag,
  expect,
  holdWorker,
  openLab as openSite,
  PAGE_URL,
  paintingOf,
  pixelOf,
  plotOf,
  press,
  resultOf,
  settled,
  test as siteTest,
  stateOf,
  touchDrag,
} from './support/lab.js';

const data = {
  kind: 'table',
  x: [
    [1, 0],
    [-1, 0],
  ],
  y: [1, -1],
  window: [
    [-3, 3],
    [-3, 3],
  ],
};
const near = (point) => point.map((value) => expect.closeTo(value, 1));
const pointsOf = async (lab) => (await stateOf(lab)).data;
const viewportOf = async (lab) => [await pixelOf(lab, [0, 0]), await pixelOf(lab, [1, 1])];

siteTest('opens from a file on a drawn model, with no request and no scrolling', async ({ page }) => {
  const requests = [];
  page.context().on('request', (request) => requests.push(request.url()));
  const lab = await openSite(page);
  expect((await resultOf(lab)).status).toBe('converged');
  const corners = [2.6, -2.6].map((at) => [at, at]).map(axesOf(await paintingOf(lab)).pixelOf);
  const leanings = await plotOf(lab).evaluate((canvas, pixels) => {
    const colours = pixels.map(({ x, y }) => canvas.getContext('2d').getImageData(x, y, 1, 1).data);
    return colours.map(([red, , blue]) => Math.sign(blue - red));
  }, corners);
  expect(leanings).toEqual([1, -1]);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([PAGE_URL]);
  for (const box of [page.locator('html'), lab.locator('.lab'), lab.locator('.controls')]) {
    expect(await box.evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(0);
  }
});

siteTest('the model follows a drag before it ends, and one undo takes it back', async ({ page }) => {
  const lab = await openSite(page, { model: 'hard-svm', data });
  await drag(lab, 0, [-1, 2], async () => expect((await resultOf(lab)).w).toEqual(near([0, 1])));
  await page.keyboard.press('Control+z');
  expect((await resultOf(lab)).w).toEqual(near([1, 0]));
  await press(lab, 'Redo');
  expect((await pointsOf(lab)).x[0]).toEqual(near([-1, 2]));
});

test('points are added, selected, relabelled and deleted by mouse', async ({ page }) => {
  const lab = await openLab(page, { data });
  await press(lab, 'Class −1');
  await clickPlot(lab, [0, 2]);
  expect(await pointsOf(lab)).toMatchObject({ x: [...data.x, near([0, 2])], y: [1, -1, -1] });
  await clickPlot(lab, 0);
  await expect(lab.getByRole('group', { name: 'Selected point' })).toContainText('KKT holds');
  await press(lab, 'Relabel the selected point');
  await expect(lab.locator('.sentence')).toContainText('nothing to separate');
  await press(lab, 'Delete the selected point');
  expect((await pointsOf(lab)).y).toEqual([-1, -1]);
  await press(lab, 'Clear');
  await expect(lab.locator('.sentence')).toContainText('no points');
});

test('a penguin can be dragged while the view holds still', async ({ page }) => {
  const lab = await openLab(page);
  await press(lab, 'Palmer penguins');
  await expect(lab.getByRole('switch', { name: 'Standardise' })).toBeChecked();
  await lab.getByLabel('Class +1', { exact: true }).selectOption({ label: 'Gentoo' });
  const [before, viewport] = [await resultOf(lab), await viewportOf(lab)];
  await drag(lab, 0, [55, 14], async () => {
    expect((await resultOf(lab)).primal).toBeGreaterThan(before.primal);
    expect(await viewportOf(lab)).toEqual(viewport);
  });
  expect(await pointsOf(lab)).toMatchObject({ kind: 'table', classNames: ['Adelie', 'Gentoo'] });
});

test('a slice of four features, and locked data, cannot be edited', async ({ page }) => {
  const lab = await openLab(page);
  await press(lab, 'Iris');
  await lab.getByRole('switch', { name: 'Train on all 4 features' }).check();
  await clickPlot(lab, [6.5, 1.1]);
  await expect(lab.locator('.notices')).toContainText('gives two features, and this data has 4');
  await lab.getByRole('switch', { name: 'Principal components' }).check();
  expect((await resultOf(lab)).w).toHaveLength(4);
  await expect(plotOf(lab)).toHaveAccessibleName(/Principal component 2/);

  const locked = await openLab(page, { data, locked: true });
  await drag(locked, 0, [2, 2]);
  await clickPlot(locked, [0, 2]);
  expect((await pointsOf(locked)).x).toEqual(data.x);
});

test('each model shows its own controls, and its sliders reach their ends', async ({ page }) => {
  const lab = await openLab(page);
  const slide = (name, key) => lab.getByRole('slider', { name }).press(key);
  await press(lab, 'Gaussian');
  await slide('Width', 'ArrowRight');
  await expect(lab.getByRole('slider', { name: 'Width' })).toHaveAttribute('aria-valuetext', 'σ = 1.1, γ = 0.45');
  await press(lab, 'One-class');
  await slide('Cost of slack C', 'Home');
  expect([(await stateOf(lab)).oneClassC, (await resultOf(lab)).status]).toEqual([1 / 60, 'converged']);
  await press(lab, 'Logistic');
  await expect(lab.getByRole('group', { name: 'Kernel' })).toHaveCount(0);
  await slide('L2 penalty', 'Home');
  expect((await resultOf(lab)).status).toBe('no-finite-optimum');
  await press(lab, 'Add an L2 penalty');
  expect((await resultOf(lab)).status).toBe('converged');
});

for (const model of ['perceptron', 'logistic', 'soft-svm']) {
  test(`${model}: steps, scrubs and plays to the same end`, async ({ page }) => {
    const lab = await openLab(page, { model, speed: 60, data: { kind: 'preset', name: 'blobs', noise: 1 } });
    const end = await resultOf(lab);
    await press(lab, 'Reset to the start');
    await press(lab, 'Step forward');
    const first = await resultOf(lab);
    await expect(lab.locator('.scrubber')).toContainText(`step 1 of ${end.steps}`);
    await lab.getByRole('slider', { name: 'Step' }).press('ArrowRight');
    expect((await resultOf(lab)).steps).toBe(2);
    await press(lab, 'Step back');
    expect(await resultOf(lab)).toEqual(first);
    await press(lab, 'Play');
    await expect.poll(async () => (await stateOf(lab)).step).toBe(null);
    expect(await resultOf(lab)).toEqual(end);
  });
}

test('everything on the plot can be done by keyboard, and is spoken', async ({ page }) => {
  const lab = await openLab(page, { data });
  const type = async (...keys) => {
    for (const key of keys) await plotOf(lab).press(key);
    await settled(lab);
  };
  await type('Shift+ArrowUp', 'c', 'Enter');
  const added = await pointsOf(lab);
  expect([added.y[2], added.x[2][1] > 0]).toEqual([-1, true]);
  await expect(lab.locator('[aria-live=polite]')).toContainText('Added point 3, Class −1');
  await type('p', 'ArrowLeft', 'r');
  const edited = await pointsOf(lab);
  expect([edited.y[2], edited.x[2][0] < added.x[2][0]]).toEqual([1, true]);
  await type('n', 'Delete');
  expect((await pointsOf(lab)).y).toEqual([-1, 1]);
  await plotOf(lab).blur();
  await page.keyboard.press('Control+z');
  expect((await pointsOf(lab)).y).toEqual([-1, 1]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a tap adds, a finger drags a point, and a swipe elsewhere adds nothing', async ({ page }) => {
    const lab = await openLab(page, { data, snap: false });
    const { x, y } = await pixelOf(lab, [2, 2]);
    await page.touchscreen.tap(x, y);
    await touchDrag(lab, 0, [1, 2.5]);
    expect((await pointsOf(lab)).x).toEqual([near([1, 2.5]), data.x[1], near([2, 2])]);
    await touchDrag(lab, [-2, -2.5], [-2, 2]);
    expect((await pointsOf(lab)).x).toHaveLength(3);
  });
});

test('among many points, the picture while one is held is the picture once it is let go', async ({ page }) => {
  const lab = await openLab(page, { data: { kind: 'preset', name: 'moons', size: 600 } });
  const strongPixels = async () => {
    await settled(lab);
    return plotOf(lab).evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const places = [];
      for (let at = 0; at < data.length; at += 4) if (Math.abs(data[at] - data[at + 2]) > 150) places.push(at);
      return places;
    });
  };
  let held;
  await drag(lab, 0, [-2.5, 2.3], async () => {
    held = new Set(await strongPixels());
  });
  const after = await strongPixels();
  const shared = after.filter((at) => held.has(at)).length;
  expect(shared / Math.max(after.length, held.size)).toBeGreaterThan(0.97);
  const { x, y } = axesOf(await paintingOf(lab)).pixelOf((await pointsOf(lab)).x[0]);
  const width = await plotOf(lab).evaluate((canvas) => canvas.width);
  expect(held.has(4 * (Math.round(y) * width + Math.round(x)))).toBe(true);
});

siteTest('a point can be dragged before the picture has caught up with adding it', async ({ page }) => {
  const lab = await openSite(page, { data });
  const [from, to] = [await pixelOf(lab, [0, 2]), await pixelOf(lab, [2, 2])];
  await holdWorker(page);
  await page.mouse.click(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  expect((await pointsOf(lab)).x).toEqual([...data.x, near([2, 2])]);
});
