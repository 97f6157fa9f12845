import { deepStrictEqual } from 'node:assert';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { axesOf } from './support/canvas.js';
import { twoClusters } from './support/data.js';
import { asksBeforeClosing, PUBLIC_SITE, test } from './support/hosts.js';
import { clickPlot, expect, openLab, paintingOf, press, resultOf, setState, settled, stateOf } from './support/lab.js';

const FIGURE = { kernel: 'gaussian', C: 10, step: 5, view: 'kkt', data: { kind: 'preset', name: 'moons' } };
const AWKWARD_NAMES = ['</script><img src=x onerror="throw 1">', `größe & "mass" <!-- 'g'`];

async function openShare(page, address, state) {
  await page.goto(address);
  const lab = page.locator('main > margin-lab');
  await setState(lab, state);
  await press(lab, 'Share');
  return { lab, dialog: lab.getByRole('dialog'), shown: await stateOf(lab) };
}

const offered = (dialog, name) => dialog.getByRole('textbox', { name, exact: true });

async function save(dialog, name, folder) {
  const [download] = await Promise.all([dialog.page().waitForEvent('download'), press(dialog, `Download ${name}`)]);
  await download.saveAs(join(folder, name));
  return join(folder, name);
}

/** A student's visit, in a tab of their own. */
async function visit(page, address, viewport) {
  const tab = await page.context().newPage();
  if (viewport) await tab.setViewportSize(viewport);
  await tab.goto(address);
  return tab;
}

test('a link opens the same points, model, step and view', async ({ page, site: _ }) => {
  await page.goto(PUBLIC_SITE);
  const lab = page.locator('main > margin-lab');
  await setState(lab, FIGURE);
  await clickPlot(lab, [0, 1.5]);
  await press(lab, 'Share');
  const opened = (await visit(page, await offered(lab, 'Link').inputValue())).locator('margin-lab');
  expect(await resultOf(opened)).toEqual(await resultOf(lab));
  expect(await stateOf(opened)).toEqual(await stateOf(lab));
});

test('the choices reach the preview and the iframe, and leave the playground alone', async ({ page, site }) => {
  const { lab, dialog, shown } = await openShare(page, PUBLIC_SITE, FIGURE);
  await press(dialog, 'Iframe');
  await press(dialog, 'Plot alone');
  await dialog.getByRole('checkbox', { name: 'Summary' }).check();
  const before = await offered(dialog, 'Snippet').inputValue();
  await dialog.getByRole('switch', { name: 'Lock the data' }).check();
  await expect(offered(dialog, 'Snippet')).not.toHaveValue(before);
  const previewed = await stateOf(dialog.locator('margin-lab'));
  expect(previewed).toMatchObject({ ...FIGURE, locked: true, hidden: expect.not.arrayContaining(['summary']) });
  expect(await stateOf(lab)).toEqual(shown);

  site.write('course.html', await offered(dialog, 'Snippet').inputValue());
  const embedded = (await visit(page, `${PUBLIC_SITE}course.html`)).frameLocator('iframe').locator('margin-lab');
  expect((await resultOf(embedded)).steps).toBe(5);
  await clickPlot(embedded, [0, 1.5]);
  expect(await stateOf(embedded)).toEqual(previewed);
  await expect(embedded.getByRole('button', { name: 'Perceptron' })).toHaveCount(0);
});

test('the preview is hidden from screen readers in a browser without `ariaHidden`', async ({ page, site: _ }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Element.prototype, 'ariaHidden'));
  const { dialog } = await openShare(page, PUBLIC_SITE, {});
  await expect(dialog.locator('margin-lab')).toHaveAttribute('aria-hidden', 'true');
});

test('one lesson can be embedded, and its figures open in the sandbox', async ({ page, site }) => {
  const { dialog } = await openShare(page, PUBLIC_SITE, FIGURE);
  await press(dialog, 'Lesson');
  await dialog.getByRole('combobox', { name: 'Lesson' }).selectOption({ index: 3 });
  await press(dialog, 'Script tag');
  await expect(offered(dialog, 'Snippet')).toHaveValue(/<margin-lab lesson="widest-street">/);
  await press(dialog, 'Iframe');
  await expect(offered(dialog, 'Snippet')).toHaveValue(/maximum margin/);
  site.write('course.html', await offered(dialog, 'Snippet').inputValue());
  const frame = (await visit(page, `${PUBLIC_SITE}course.html`)).frameLocator('iframe');
  await expect(frame.getByRole('heading', { name: 'The maximum margin', exact: true })).toBeVisible();
  await frame.getByRole('button', { name: 'Open in the playground' }).first().click();
  expect((await resultOf(frame.locator('margin-lab'))).model).toBe('hard-svm');
  await press(frame, 'Back to the lesson');
  await expect(frame.getByRole('heading', { name: 'The maximum margin', exact: true })).toBeVisible();
});

/** A course page that holds the iframe snippet, as a student sees it. */
async function visitSnippet(dialog, site, { change = (snippet) => snippet, viewport } = {}) {
  await press(dialog, 'Iframe');
  site.write('course.html', change(await offered(dialog, 'Snippet').inputValue()));
  return visit(dialog.page(), `${PUBLIC_SITE}course.html`, viewport);
}

test('a lesson in the iframe snippet keeps its progress', async ({ page, site }) => {
  const { dialog } = await openShare(page, PUBLIC_SITE, {});
  await press(dialog, 'Lesson');
  await press(dialog, 'Iframe');
  await expect(offered(dialog, 'Snippet')).toHaveValue(/Margin Lab: The perceptron/);
  const tab = await visitSnippet(dialog, site);
  const challenge = tab.frameLocator('iframe').locator('[data-challenge=one-update]');
  await challenge.getByLabel('Your answer').fill('2');
  await press(challenge, 'Check');
  await expect(challenge).toContainText('Solved');
  await tab.reload();
  await expect(challenge).toContainText('Solved');
});

test('the iframe snippet asks before its tab closes on an added point', async ({ page, site }) => {
  const tab = await visitSnippet((await openShare(page, PUBLIC_SITE, FIGURE)).dialog, site);
  await clickPlot(tab.frameLocator('iframe').locator('margin-lab'), [0, 1.5]);
  expect(await asksBeforeClosing(tab)).toBe(true);
});

test.describe('in a snippet 600 px tall whose sandbox has no storage', () => {
  test.use({ hasTouch: true });
  const restricted = (snippet) =>
    snippet.replace(/height="\d+"/, 'height="600"').replace(/sandbox=".*?"/, 'sandbox="allow-scripts allow-downloads"');

  async function openAt(width, page, site) {
    const { dialog } = await openShare(page, PUBLIC_SITE, FIGURE);
    const tab = await visitSnippet(dialog, site, { change: restricted, viewport: { width, height: 844 } });
    const lab = tab.frameLocator('iframe').locator('margin-lab');
    await settled(lab);
    return lab;
  }

  test('on a phone the points have room, and Play is in sight', async ({ page, site }) => {
    const lab = await openAt(374, page, site);
    expect(axesOf(await paintingOf(lab)).area.height).toBeGreaterThan(200);
    await expect(lab.getByRole('button', { name: 'Play', exact: true })).toBeInViewport({ ratio: 1 });
  });

  test('at 800 px the chosen view is in sight', async ({ page, site }) => {
    const lab = await openAt(816, page, site);
    await expect(lab.getByRole('group', { name: 'KKT', exact: true })).toBeInViewport({ ratio: 0.5 });
  });
});

for (const [answer, response] of [
  ['an error', { status: 404 }],
  ['a page', { contentType: 'text/html', body: '<p>Welcome</p>' }],
]) {
  test(`where the host answers for margin-lab.js with ${answer}, no snippet names it`, async ({ page, site: _ }) => {
    await page.route('**/margin-lab.js', (route) => route.fulfill(response));
    const { dialog } = await openShare(page, PUBLIC_SITE, FIGURE);
    await Promise.all([page.waitForResponse('**/margin-lab.js'), press(dialog, 'Script tag')]);
    await save(dialog, 'margin-lab.js', test.info().outputPath());
    await expect(offered(dialog, 'Its address')).toHaveValue('');
    await expect(offered(dialog, 'Snippet')).toHaveCount(0);
  });
}

test('the script snippet and the file carry any names as text', async ({ page, site }) => {
  const data = twoClusters(8, { featureNames: AWKWARD_NAMES, classNames: AWKWARD_NAMES });
  const { dialog, shown } = await openShare(page, site.url, { ...FIGURE, data });
  await press(dialog, 'Script tag');
  await save(dialog, 'margin-lab.js', site.folder);
  await expect(offered(dialog, 'Snippet')).toHaveCount(0);
  await offered(dialog, 'Its address').fill('margin-lab.js');
  const coursePage = site.write('course.html', await offered(dialog, 'Snippet').inputValue());
  await press(dialog, 'File');
  const file = pathToFileURL(await save(dialog, 'margin-lab-figure.html', site.folder)).href;
  for (const address of [coursePage, file]) {
    await page.goto(address);
    expect((await resultOf(page.locator('margin-lab'))).steps).toBe(5);
    expect(await stateOf(page.locator('margin-lab'))).toEqual(shown);
  }
});

for (const [place, addressOf] of [
  ['the disk', ({ folder }) => pathToFileURL(join(folder, 'index.html')).href],
  ['loopback', ({ url }) => url],
  ['an address with a token', () => `${PUBLIC_SITE}index.html?token=secret`],
]) {
  test(`from ${place}, Share offers the file to upload and asks for its address`, async ({ page, site }) => {
    const { dialog, shown } = await openShare(page, addressOf(site), FIGURE);
    await save(dialog, 'margin-lab.html', site.folder);
    await expect(offered(dialog, 'Link')).toHaveCount(0);
    await offered(dialog, 'Its address').fill(`${site.url}margin-lab.html`);
    await expect(dialog).toContainText('students could not open it');
    await expect(offered(dialog, 'Link')).toHaveCount(0);
    await offered(dialog, 'Its address').fill(`${PUBLIC_SITE}margin-lab.html`);
    const opened = (await visit(page, await offered(dialog, 'Link').inputValue())).locator('margin-lab');
    await settled(opened);
    expect(await stateOf(opened)).toEqual(shown);
  });
}

test('rows from a file need consent, and too many for a link go in a file', async ({ page, site }) => {
  const { dialog, shown } = await openShare(page, PUBLIC_SITE, { data: twoClusters(4000, { source: 'marks.csv' }) });
  await expect(dialog).toContainText('4,000 rows from “marks.csv”');
  await expect(dialog.getByRole('button', { name: /^(Copy|Download)/ })).toHaveCount(0);
  await dialog.getByRole('switch', { name: 'Share these rows' }).check();
  await expect(dialog).toContainText('too large for a link');
  await save(dialog, 'margin-lab-figure.html', site.folder);
  await page.goto(`${PUBLIC_SITE}margin-lab-figure.html`);
  await settled(page.locator('margin-lab'));
  deepStrictEqual(await stateOf(page.locator('margin-lab')), shown);
});

test('in a sandbox with no clipboard or downloads, it says so and offers the text', async ({ page, site }) => {
  site.write('course.html', '<iframe src="index.html" sandbox="allow-scripts" width="1200" height="680"></iframe>');
  await page.goto(`${PUBLIC_SITE}course.html`);
  const lab = page.frameLocator('iframe').locator('main > margin-lab');
  await press(lab, 'Share');
  await press(lab, 'Copy link');
  await expect(lab.getByRole('dialog')).toContainText('The clipboard is blocked');
  const selected = await offered(lab, 'Link').evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  expect(selected).toMatch(`${PUBLIC_SITE}index.html#state=3.`);
  await press(lab, 'File');
  await press(lab, 'Download margin-lab-figure.html');
  await expect(lab.getByRole('dialog')).toContainText('this site blocks downloads');
  await expect(lab.getByRole('button', { name: 'Copy margin-lab-figure.html' })).toBeVisible();
});

test('where a policy forbids WebAssembly, the figure offers itself as a file that works', async ({ page, site }) => {
  await page.route(PUBLIC_SITE, (route) =>
    route.fulfill({
      path: join(site.folder, 'index.html'),
      headers: { 'content-security-policy': "script-src 'unsafe-inline'" },
    }),
  );
  await page.goto(PUBLIC_SITE);
  await expect(page.getByRole('alert')).toContainText('needs WebAssembly');
  await page.goto(pathToFileURL(await save(page.getByRole('alert'), 'margin-lab-figure.html', site.folder)).href);
  expect((await resultOf(page.locator('margin-lab'))).status).toBe('converged');
});

for (const [kind, link, message] of [
  ['damaged', '1.eJyrVkpJLElUsqpW', 'damaged or cut short'],
  ['oversized', `1.${'A'.repeat(40_000)}`, 'too large to open'],
  ['newer', '99.abc', 'newer Margin Lab'],
]) {
  test(`a link that is ${kind} gets a message and a working page, and replaces nothing`, async ({ page }) => {
    const lab = await openLab(page, FIGURE);
    const [shown, address] = [await stateOf(lab), `${page.url().split('#')[0]}#state=${link}`];
    await page.goto(address);
    await expect(lab).toContainText(message);
    expect(await stateOf(lab)).toEqual(shown);
    const fresh = (await visit(page, address)).locator('margin-lab');
    expect((await resultOf(fresh)).status).toBe('converged');
    await expect(fresh).toContainText(message);
  });
}
