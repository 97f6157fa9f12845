// What closing a tab loses, and what a file leaves behind.

import { deepStrictEqual } from 'node:assert';
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chooseFile, databaseEntries, dropFile, twoClusters, usePoints } from './support/data.js';
import { asksBeforeClosing, test } from './support/hosts.js';
import { clickPlot, expect, openLab, PAGE_URL, press, settled, stateOf } from './support/lab.js';

const NAMES = /marks|salary|debt|hired|sacked/;

function csv(rows) {
  const { x, y } = twoClusters(rows);
  return `salary,debt,label\n${x.map((point, row) => `${point},${y[row] > 0 ? 'hired' : 'sacked'}`).join('\n')}`;
}

async function openFile(lab, rows) {
  await press(lab, 'Open data');
  await chooseFile(lab, 'marks.csv', csv(rows));
  await usePoints(lab);
  await settled(lab);
}

const entryCount = async (page) => (await page.evaluate(databaseEntries)).length;
const sessionText = (page) => page.evaluate(() => JSON.stringify(sessionStorage));

async function openOtherFilePage(context) {
  const path = test.info().outputPath('other.html');
  writeFileSync(path, '<p>Notes</p>');
  const tab = await context.newPage();
  await tab.goto(pathToFileURL(path).href);
  return tab;
}

test('closing asks about an added point, and still does after a reload', async ({ page }) => {
  const lab = await openLab(page);
  await clickPlot(lab, [0, 2]);
  expect(await asksBeforeClosing(page)).toBe(true);
  await page.reload();
  await press(lab, 'Logistic');
  expect((await stateOf(lab)).data.x).toHaveLength(61);
  expect(await asksBeforeClosing(page)).toBe(true);
});

test('closing asks about a file’s rows, even from the lessons', async ({ page }) => {
  await openFile(await openLab(page), 20);
  await page.getByRole('link', { name: 'Lessons' }).click();
  await expect(page.getByText('You have solved 0 of')).toBeVisible();
  expect(await asksBeforeClosing(page)).toBe(true);
});

test('closing asks nothing when no point is the learner’s own', async ({ page }) => {
  const lab = await openLab(page);
  await clickPlot(lab, [0, 2]);
  await press(lab, 'Undo');
  await press(lab, 'Logistic');
  expect(await asksBeforeClosing(page)).toBe(false);
});

test('once the tab is closed, another file:// page can read nothing of a large file', async ({ page, context }) => {
  await openFile(await openLab(page), 8000);
  await expect.poll(() => entryCount(page)).toBe(1);
  await page.close();
  const other = await openOtherFilePage(context);
  const [entry] = await other.evaluate(databaseEntries);
  expect(/salary|sacked|marks\.csv/.test(entry)).toBe(false);
  expect(await other.evaluate(() => sessionStorage.length + localStorage.length)).toBe(0);
});

for (const button of ['Clear', 'Moons']) {
  test(`${button} deletes a large file and its key`, async ({ page }) => {
    const lab = await openLab(page);
    await openFile(lab, 8000);
    await expect.poll(() => sessionText(page)).toContain('secret');
    await page.reload();
    await lab.getByRole('button', { name: button }).click();
    await expect.poll(() => entryCount(page)).toBe(0);
    expect(await sessionText(page)).not.toContain('secret');
  });
}

test('rows stored without encryption are deleted, and the tab’s own still open', async ({ page }) => {
  const lab = await openLab(page);
  const data = twoClusters(8000, { source: 'marks.csv' });
  await page.evaluate(async (table) => {
    const opening = indexedDB.open('margin-lab');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('data', 'readwrite');
    for (const name of ['1-2 3-4', '5-6 7-8'])
      transaction.objectStore('data').put({ data: table, time: Date.now() }, name);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    const stored = { state: { version: 1, C: 7 }, dataKey: '1-2 3-4' };
    sessionStorage.setItem(`margin-lab:work:1:${history.state.work}`, JSON.stringify(stored));
  }, data);
  await page.reload();
  await settled(lab);
  const state = await stateOf(lab);
  deepStrictEqual([state.C, state.data.x], [7, data.x]);
  expect((await page.evaluate(databaseEntries)).filter((entry) => entry.includes('marks.csv')).length).toBe(0);
});

/** In the page: lists every address that it gives itself. */
function listAddresses() {
  window.addresses = [];
  const replaceState = history.replaceState.bind(history);
  history.replaceState = (state, title, address) => {
    if (address) window.addresses.push(address);
    replaceState(state, title, address);
  };
}

/** What an address holds, as its link opens. */
async function contentOf(address, context) {
  const tab = await context.newPage();
  await tab.goto(address);
  await settled(tab.locator('margin-lab'));
  return JSON.stringify(await stateOf(tab.locator('margin-lab')));
}

const ROUTES = {
  async 'Clear, a new point and Undo'(lab, step) {
    await step(() => openFile(lab, 20));
    await step(() => lab.getByRole('button', { name: 'Clear' }).click());
    await step(() => clickPlot(lab, [1, 0]));
    await press(lab, 'Undo');
    await step(() => press(lab, 'Undo'));
  },
  async 'a saved state that no longer names its file'(lab, step) {
    const data = twoClusters(4, { featureNames: ['salary', 'debt'], classNames: ['sacked', 'hired'] });
    await step(() => dropFile(lab, 'marks.json', JSON.stringify({ version: 1, data })));
  },
  async 'a test file beside the learner’s own points'(lab, step) {
    const { kind, ...rows } = twoClusters(4, { source: 'marks.csv', unused: true });
    const data = twoClusters(4, { test: rows });
    await step(() => dropFile(lab, 'saved.json', JSON.stringify({ version: 1, data })));
  },
};

for (const [name, follow] of Object.entries(ROUTES)) {
  test(`no name of a file, column or class reaches the address: ${name}`, async ({ page, context }) => {
    await page.addInitScript(listAddresses);
    const lab = await openLab(page);
    const addresses = () => page.evaluate(() => window.addresses);
    await follow(lab, async (act) => {
      const { length } = await addresses();
      await act();
      await expect.poll(async () => (await addresses()).length).toBeGreaterThan(length);
    });
    for (const address of new Set(await addresses())) {
      expect(address.replace(PAGE_URL, '') + (await contentOf(address, context))).not.toMatch(NAMES);
    }
  });
}
