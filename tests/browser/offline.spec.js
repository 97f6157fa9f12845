import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { serveFolder } from '../../web/hosts/cli/serve.js';
import { SERVICE_WORKER } from '../../web/hosts/offline/files.js';
import { DIST } from './support/hosts.js';
import { testWithLender } from './support/lending.js';

const SUB_PATH = 'courses/machine learning/';

const test = testWithLender.extend({
  /** A static host with an empty folder at a sub-path. Once it is stopped, nothing answers there. */
  host: async ({ browserName: _ }, use, testInfo) => {
    const folder = testInfo.outputPath('host', SUB_PATH);
    mkdirSync(folder, { recursive: true });
    const server = await serveFolder(testInfo.outputPath('host'));
    await use({ folder, url: new URL(SUB_PATH, server.url).href, stop: server.close });
    await server.close();
  },
});

function watch(page) {
  const seen = { requests: [], errors: [] };
  page.context().on('request', (request) => /^(blob|data):/.test(request.url()) || seen.requests.push(request.url()));
  page.on('pageerror', (error) => seen.errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && seen.errors.push(message.text()));
  return seen;
}

const teachOf = (page) => page.getByRole('link', { name: 'Teach' });
const trained = (page) =>
  page.waitForFunction(() => document.querySelector('margin-lab')?.result?.status === 'converged');
const keptForOffline = (page) =>
  page
    .waitForFunction(() => navigator.serviceWorker.ready)
    .then(() => page.locator('link[rel=manifest]').waitFor({ state: 'attached' }));

test('from file:// it trains with no request and no error', async ({ page }) => {
  const seen = watch(page);
  const url = pathToFileURL(join(DIST, 'index.html')).href;
  await page.goto(url);
  await trained(page);
  expect(seen).toEqual({ requests: [url], errors: [] });
});

test('uploaded alone under its own name, it trains with no request and no error', async ({ page, host }) => {
  cpSync(join(DIST, 'index.html'), join(host.folder, 'figure.html'));
  const seen = watch(page);
  await page.goto(`${host.url}figure.html`);
  await trained(page);
  expect(seen).toEqual({ requests: [`${host.url}figure.html`], errors: [] });
});

test('uploaded alone as index.html, it looks for the site’s other files, and links to none', async ({ page, host }) => {
  cpSync(join(DIST, 'index.html'), join(host.folder, 'index.html'));
  const seen = watch(page);
  await page.goto(host.url);
  await trained(page);
  expect(seen.requests.filter((url) => ![SERVICE_WORKER, 'author.html'].some((name) => url.endsWith(name)))).toEqual([
    host.url,
  ]);
  expect(seen.errors.filter((error) => !error.includes('404'))).toEqual([]);
  await expect(page.locator('link[rel=manifest]')).toHaveCount(0);
  await expect(teachOf(page)).toHaveCount(0);
});

test('saved alone as index.html, Teach says which file it needs', async ({ page, host }) => {
  cpSync(join(DIST, 'index.html'), join(host.folder, 'index.html'));
  await page.goto(pathToFileURL(join(host.folder, 'index.html')).href);
  const said = [];
  page.on('dialog', (dialog) => said.push(dialog.message()) && dialog.dismiss());
  await teachOf(page).click();
  await expect.poll(() => said.join()).toContain('needs the file author.html');
  expect(page.context().pages()).toHaveLength(1);
});

test('the authoring page reloads offline though it was opened first, and the site links to it', async ({
  page,
  host,
}) => {
  cpSync(DIST, host.folder, { recursive: true });
  await page.goto(`${host.url}author.html`);
  await expect.poll(() => page.evaluate(async () => (await caches.match('author.html'))?.ok)).toBe(true);
  await host.stop();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Margin Lab for instructors' })).toBeVisible();
  await page.goto(host.url);
  await expect(teachOf(page)).toBeVisible();
});

test('hosted, it is installable', async ({ playwright, launchOptions, host }, testInfo) => {
  cpSync(DIST, host.folder, { recursive: true });
  // Nothing is installable in the private windows that tests usually get.
  const options = { ...launchOptions, channel: 'chromium' };
  const context = await playwright.chromium.launchPersistentContext(testInfo.outputPath('profile'), options);
  const page = await context.newPage();
  const seen = watch(page);
  await page.goto(host.url);
  await keptForOffline(page);
  const devTools = await context.newCDPSession(page);
  expect(await devTools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  expect((await devTools.send('Page.getAppManifest')).manifest).toMatchObject({ name: 'Margin Lab', scope: host.url });
  expect(seen.errors).toEqual([]);
  expect(seen.requests.filter((url) => !url.startsWith(host.url))).toEqual([]);
  await context.close();
});

test('after one visit it trains offline, at either address', async ({ page, host }) => {
  cpSync(DIST, host.folder, { recursive: true });
  await page.goto(host.url);
  await keptForOffline(page);
  await expect(teachOf(page)).toBeVisible();
  await host.stop();
  for (const url of [`${host.url}index.html?from=syllabus`, host.url]) {
    expect((await page.goto(url)).fromServiceWorker()).toBe(true);
    await trained(page);
  }
  await expect(teachOf(page)).toHaveCount(0);
});

test('a new release shows on the next load, and is then the offline copy', async ({ page, host }) => {
  cpSync(DIST, host.folder, { recursive: true });
  await page.goto(host.url);
  await keptForOffline(page);
  const release = readFileSync(join(DIST, 'index.html'), 'utf8').replace('<html', '<html data-release="next"');
  writeFileSync(join(host.folder, 'index.html'), release);
  const keptPage = () => page.evaluate(async () => (await caches.match('index.html')).text());

  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
  await expect.poll(async () => (await keptPage()) === release).toBe(true);
  await host.stop();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
});

test('a host’s maintenance page is shown, but never becomes the offline copy', async ({ page, host }) => {
  cpSync(DIST, host.folder, { recursive: true });
  await page.goto(host.url);
  await keptForOffline(page);
  writeFileSync(join(host.folder, 'index.html'), '<title>Margin Lab</title><p>Back soon</p>');
  // The second load gives the worker time to have kept the first.
  for (const _ of [1, 2]) {
    await page.reload();
    await expect(page.getByText('Back soon')).toBeVisible();
  }
  await host.stop();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Margin Lab' })).toBeVisible();
  await trained(page);
});

test("it leaves the host's own pages and service worker alone", async ({ page, host }) => {
  cpSync(DIST, host.folder, { recursive: true });
  writeFileSync(join(host.folder, 'notes.html'), '<p>Notes</p>');
  writeFileSync(join(host.folder, 'theirs.js'), '');
  await page.goto(host.url);
  await keptForOffline(page);
  expect((await page.goto(`${host.url}notes.html`)).fromServiceWorker()).toBe(false);

  const activeScript = () =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).active?.scriptURL);
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.getRegistration()).unregister();
  });
  await page.goto('about:blank');
  await page.goto(`${host.url}notes.html`);
  await page.evaluate(() => navigator.serviceWorker.register('theirs.js'));
  await expect.poll(activeScript).toBe(`${host.url}theirs.js`);
  await page.goto(host.url);
  await trained(page);
  expect(await activeScript()).toBe(`${host.url}theirs.js`);
  await expect(page.locator('link[rel=manifest]')).toHaveCount(0);
});
