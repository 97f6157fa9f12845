import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { databaseEntries, twoClusters } from './support/data.js';
import { test } from './support/hosts.js';
import { clickPlot, expect, openLab, PAGE_URL, press, setState, settled, stateOf } from './support/lab.js';

const fixture = (name) => readFileSync(new URL(`../web/state/fixtures/format-1/${name}`, import.meta.url), 'utf8');

const privateRows = (rows) => ({ data: twoClusters(rows, { source: 'marks.csv' }) });

async function expectKept(lab, reload) {
  const before = await stateOf(lab);
  await reload();
  await settled(lab);
  // Playwright's own comparison takes time that grows with the square of an array's length.
  deepStrictEqual(await stateOf(lab), before);
}

test('an edit to a linked figure outlives an immediate reload', async ({ page }) => {
  await page.goto(PAGE_URL + fixture('plain.link').trim());
  const lab = page.locator('margin-lab');
  await clickPlot(lab, [0, 1.5]);
  expect((await stateOf(lab)).data.x).toHaveLength(61);
  await expectKept(lab, () => page.reload());
});

test('work outlives a reload in which the browser drops the history entry’s state', async ({ page }) => {
  const lab = await openLab(page, privateRows(10));
  await expect(page).toHaveURL(/#playground$/);
  await page.evaluate(() => history.replaceState(null, ''));
  await expectKept(lab, () => page.reload());
});

for (const rows of [20, 20_000]) {
  test(`${rows} rows from a file outlive a reload, and stay out of the address`, async ({ page }) => {
    const lab = await openLab(page, privateRows(rows));
    await expect(page).toHaveURL(/#playground$/);
    await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).toMatch(/marks\.csv|secret/);
    await expectKept(lab, () => page.reload());
  });
}

test('large data comes back with its test rows, edit after edit', async ({ page }) => {
  const { kind, ...testRows } = twoClusters(7, { source: 'later.csv' });
  const data = twoClusters(8000, { source: 'marks.csv', test: testRows });
  const lab = await openLab(page, { data });
  const keptC = () => page.evaluate(() => JSON.stringify(sessionStorage).match(/"C\\":(\d+)/)?.[1]);
  for (const C of [2, 3]) {
    await lab.evaluate((element, value) => {
      element.state = { ...element.state, selected: value, C: value };
    }, C);
    await press(lab, 'Relabel the selected point');
    expect(await lab.evaluate((element, row) => element.state.data.y[row], C)).toBe(-data.y[C]);
    await expect.poll(keptC).toBe(String(C));
    await expectKept(lab, () => page.reload());
  }
});

test('a table that is stored in several parts comes back whole, with its test rows', async ({ page }) => {
  const lab = await openLab(page);
  await lab.evaluate((element) => {
    const featureNames = Array.from({ length: 1500 }, (_, column) => `word ${column}`);
    const y = Array.from({ length: 200 }, (_, row) => 2 * (row % 2) - 1);
    const rows = (first) => ({ x: y.map((_, row) => featureNames.map((_, at) => (first + row * at) % 7)), y });
    element.state = { hidden: ['views'], data: { kind: 'table', featureNames, ...rows(0), test: rows(3) } };
  });
  const storedRows = () => lab.evaluate(({ state: { data } }) => JSON.stringify([data.x, data.test?.x]));
  const before = await storedRows();
  await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).toContain('dataKey');
  await page.reload();
  await settled(lab);
  expect((await storedRows()) === before).toBe(true);

  // A table of fewer parts takes its place, and leaves none of the old ones.
  await setState(lab, privateRows(8000));
  await expect.poll(() => page.evaluate(databaseEntries)).toHaveLength(1);
  await expectKept(lab, () => page.reload());
});

test('large data outlives a reload where the page cannot encrypt, as over plain HTTP', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Crypto.prototype, 'subtle'));
  const lab = await openLab(page, privateRows(8000));
  await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage).includes('marks.csv'))).toBe(true);
  await expectKept(lab, () => page.reload());
});

test('work outlives a reload made among the lessons', async ({ page }) => {
  const lab = await openLab(page, privateRows(10));
  await expectKept(lab, async () => {
    await page.getByRole('link', { name: 'Lessons' }).click();
    await page.reload();
    await page.getByRole('link', { name: 'Playground', exact: true }).click();
  });
});

test('Back returns from a link to the work before it', async ({ page }) => {
  const lab = await openLab(page, privateRows(10));
  await expectKept(lab, async () => {
    await page.goto(PAGE_URL + fixture('worked.link').trim());
    await expect.poll(() => stateOf(lab)).toMatchObject({ ...JSON.parse(fixture('worked.json')), version: 3 });
    await page.goBack();
    await expect.poll(async () => (await stateOf(lab)).locked).toBe(false);
  });
});

test('two tabs keep their own work', async ({ page, context }) => {
  const lab = await openLab(page, privateRows(10));
  await setState(await openLab(await context.newPage()), privateRows(12));
  await expectKept(lab, () => page.reload());
});

test('in a sandbox with no storage, the address keeps the work', async ({ page, site }) => {
  await page.goto(
    site.write('course.html', '<iframe src="index.html" sandbox="allow-scripts" width="1200" height="680"></iframe>'),
  );
  const lab = page.frameLocator('iframe').locator('margin-lab');
  await press(lab, 'Logistic');
  await expect.poll(() => lab.evaluate(() => location.hash)).toMatch('#state=');
  await expectKept(lab, () =>
    Promise.all([page.waitForEvent('framenavigated'), lab.evaluate(() => void setTimeout(() => location.reload()))]),
  );
});
