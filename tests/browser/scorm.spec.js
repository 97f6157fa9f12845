// The SCORM package in a course site made of scorm-again.

import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { projectRoot } from '../../wasm/toolchain/programs.js';
import { DIST, test } from './support/hosts.js';
import { expect, press } from './support/lab.js';

const files = () => unzipSync(readFileSync(join(DIST, 'margin-lab-scorm.zip')));

/** `stored` is what the site kept from the last visit. Calls that it refuses are listed in `refused`. */
async function launch(
  page,
  site,
  stored = {},
  opening = '<iframe src="sco/index.html" width="1200" height="680"></iframe>',
) {
  mkdirSync(join(site.folder, 'sco'), { recursive: true });
  for (const [name, bytes] of Object.entries(files())) writeFileSync(join(site.folder, 'sco', name), bytes);
  cpSync(join(projectRoot, 'node_modules/scorm-again/dist/scorm12.js'), join(site.folder, 'scorm12.js'));
  const player = `<script src="scorm12.js"></script><script>
    API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON(${JSON.stringify({ cmi: stored })});
    refused = [];
    for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
      const call = API[name].bind(API);
      API[name] = (...args) => {
        const answer = call(...args);
        if (API.lastErrorCode !== '0') refused.push([name, ...args]);
        if (name === 'LMSCommit') committed = API.renderCMIToJSONObject().cmi;
        return answer;
      };
    }</script>`;
  await page.goto(site.write('player.html', player + opening));
  return page.frameLocator('iframe');
}

const committed = (page) => page.evaluate(() => window.committed);

async function solveOne(frame) {
  await frame.getByRole('link', { name: /Two margins/ }).click();
  const challenge = frame.locator('[data-challenge=measure-it]');
  await challenge.getByRole('textbox').fill('2.4');
  await press(challenge, 'Check');
  await expect(challenge).toContainText('Solved');
}

/** The ids of the challenges in each lesson, read from the lessons themselves. */
async function everyChallenge(frame) {
  await expect(frame.getByRole('link', { name: /Two margins/ })).toBeVisible();
  const slugs = await frame
    .locator('a[href^="#lesson="]')
    .evaluateAll((links) => links.map(({ hash }) => hash.split('=')[1]));
  return frame.locator('body').evaluate(async (body, all) => {
    const solved = {};
    for (const lesson of all) {
      const element = body.appendChild(Object.assign(document.createElement('margin-lab'), { state: { lesson } }));
      await element.updateComplete;
      solved[lesson] = [...element.shadowRoot.querySelectorAll('[data-challenge]')].map(
        ({ dataset }) => dataset.challenge,
      );
      element.remove();
    }
    return solved;
  }, slugs);
}

test('the manifest names one SCO, and every file in the package', async ({ page }) => {
  const { 'imsmanifest.xml': manifest, ...rest } = files();
  const read = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, 'application/xml');
    const all = (name) => [...xml.getElementsByTagNameNS('http://www.imsproject.org/xsd/imscp_rootv1p1p2', name)];
    const launched = all('item').map((item) =>
      xml.querySelector(`[identifier="${item.getAttribute('identifierref')}"]`),
    );
    return {
      version: all('schemaversion')[0].textContent,
      launched: launched.map((each) => [
        each.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
        each.getAttribute('href'),
      ]),
      files: all('file').map((file) => file.getAttribute('href')),
    };
  }, strFromU8(manifest));
  expect(read).toEqual({ version: '1.2', launched: [['sco', 'index.html']], files: Object.keys(rest) });
});

test('it reports a solved challenge, resumes there, and keeps nothing for the next student', async ({ page, site }) => {
  let frame = await launch(page, site);
  const total = Object.values(await everyChallenge(frame)).flat().length;
  await solveOne(frame);
  const { core, suspend_data } = await committed(page);
  expect(core).toMatchObject({
    lesson_status: 'incomplete',
    exit: 'suspend',
    score: { raw: String(Math.round(100 / total)) },
  });
  await page.locator('iframe').evaluate((element) => element.remove());
  expect(await page.evaluate(() => [window.API.isTerminated(), window.refused])).toEqual([true, []]);

  frame = await launch(page, site, {
    suspend_data,
    core: { lesson_status: 'incomplete', lesson_location: core.lesson_location },
  });
  await expect(frame.locator('[data-challenge=measure-it]')).toContainText('Solved');

  frame = await launch(page, site);
  await expect(frame.getByRole('link', { name: /Two margins/ })).toBeVisible();
  expect((await committed(page)).core.score.raw).toBe('0');
});

test('the last challenge completes it, and all progress fits in suspend_data', async ({ page, site }) => {
  const solved = await everyChallenge(await launch(page, site));
  solved.margins = solved.margins.filter((id) => id !== 'measure-it');
  const frame = await launch(page, site, { suspend_data: JSON.stringify({ version: 1, solved }) });
  await expect.poll(() => committed(page)).toMatchObject({ core: { lesson_status: 'incomplete' } });
  await solveOne(frame);
  const { core, suspend_data } = await committed(page);
  expect(core).toMatchObject({ lesson_status: 'completed', score: { raw: '100' } });
  expect(suspend_data.length).toBeLessThanOrEqual(4096);
});

test('in a window of its own it finds the site through its opener, and says when saving fails', async ({
  page,
  site,
}) => {
  await launch(page, site, {}, '<button onclick="window.open(`sco/index.html`)">Start</button>');
  const [popup] = await Promise.all([page.waitForEvent('popup'), press(page, 'Start')]);
  await expect.poll(() => committed(page)).toMatchObject({ core: { lesson_status: 'incomplete' } });
  await expect(popup.getByRole('alert')).toBeEmpty();
  await page.evaluate(() => Object.assign(window.API, { LMSCommit: () => 'false' }) && null);
  await solveOne(popup);
  await expect(popup.getByRole('alert')).toContainText('not recording your progress');
});

test('with no course site the lessons work, and say that nothing is recorded', async ({ page, site }) => {
  await launch(page, site);
  await page.goto(`${site.url}sco/index.html`);
  await solveOne(page);
  await expect(page.getByRole('alert')).toContainText('not recording your progress');
});
