// The SCORM package in a course site that behaves as Moodle does.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { assignment, FIXED, OWN } from '../web/hosts/scorm/assignments.js';
import { hostCourse, packageFiles } from './support/course-site.js';
import { DIST, PUBLIC_SITE, test } from './support/hosts.js';
import { expect, press } from './support/lab.js';

/** `stored` is what the site kept from the last visit. The course it gives can be opened again, in any tab. */
async function launch(page, site, stored = {}, opening) {
  const course = await hostCourse(page.context(), site, stored);
  return { course, frame: await course.open(page, { opening }) };
}

async function solveOne(frame) {
  await frame.getByRole('link', { name: /Functional and geometric margins/ }).click();
  const challenge = frame.locator('[data-challenge=measure-it]');
  await challenge.getByRole('textbox').fill('2.4');
  await press(challenge, 'Check');
  await expect(challenge).toContainText('Solved');
}

async function solveAnother(frame) {
  await frame.getByRole('link', { name: 'Lessons', exact: true }).first().click();
  await frame.getByRole('link', { name: /^The perceptron/ }).click();
  const challenge = frame.locator('[data-challenge=one-update]');
  await challenge.getByLabel('Your answer').fill('2');
  await press(challenge, 'Check');
  await expect(challenge).toContainText('Solved');
}

/** What `margin-lab lesson` writes for an assignment on these points. */
function exported(data) {
  const folder = test.info().outputPath('lesson');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'homework.md'), assignment(data)['homework.md']);
  execFileSync(process.execPath, [join(DIST, 'lib/cli.js'), 'lesson', 'homework.md', '--out', '.'], { cwd: folder });
  return (name) => readFileSync(join(folder, name));
}

const packageOf = (data) => unzipSync(exported(data)('homework-scorm.zip'));
const pointsIn = (frame) => frame.getByRole('list', { name: 'Points' }).first().innerText();

async function missMargin(frame) {
  const margin = frame.locator('[data-challenge=margin]');
  await margin.getByRole('textbox').fill('99');
  await press(margin, 'Check');
  await expect(margin).toContainText('No tries left');
}

const warningOf = (frame) => frame.locator('.course-warning');
const expectRecord = (course, values) => expect.poll(() => course.record).toMatchObject(values);

const hideTab = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Leaves the activity as a closing tab does, and waits until the site has heard so. */
async function leave(page, course) {
  const { finishes } = course;
  await hideTab(page);
  await page.locator('iframe').evaluate((element) => element.remove());
  await expect.poll(() => course.finishes).toBe(finishes + 1);
}

test('the manifest names one SCO, and every file in the package', async ({ page }) => {
  const { 'imsmanifest.xml': manifest, ...rest } = packageFiles();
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

test('it reports a solved challenge, resumes there, and starts a new attempt afresh', async ({ page, site }) => {
  const { course, frame } = await launch(page, site);
  const tally = await frame.getByText('You have solved 0 of').innerText();
  await solveOne(frame);
  await expectRecord(course, {
    'core.lesson_status': 'incomplete',
    'core.exit': 'suspend',
    'core.score.raw': String(Math.round(100 / /of (\d+)/.exec(tally)[1])),
  });
  await leave(page, course);
  expect(await page.evaluate(() => [window.API.isTerminated(), window.refused])).toEqual([true, []]);

  await course.open(page);
  await expect(frame.locator('[data-challenge=measure-it]')).toContainText('Solved');
  await leave(page, course);

  await course.open(page, { button: 'Always' });
  await expect(frame.getByText('You have solved 0 of')).toBeVisible();
});

test('a student previews an assignment, finishes it, reviews it, and has new numbers each time', async ({
  page,
  context,
  site,
}) => {
  const course = await hostCourse(context, site, {}, 'ada', packageOf(OWN));
  const frame = await course.open(page, { button: 'Preview' });
  await expect(warningOf(frame)).toContainText('This is a preview');
  await expect(frame.getByRole('button', { name: 'Finish' })).toHaveCount(0);
  const previewed = await pointsIn(frame);
  await leave(page, course);
  expect(course.record).toEqual({ 'core.lesson_status': 'browsed' });

  await course.open(page);
  const attempted = await pointsIn(frame);
  await missMargin(frame);
  await press(frame, 'Finish');
  await press(frame, 'End this attempt');
  await expect(frame.getByText('Your score of 0% has been sent')).toBeFocused();
  await expect(frame.getByRole('button')).toHaveCount(0);
  await expect.poll(() => course.finishes).toBe(2);

  await course.open(page);
  await expect(warningOf(frame)).toContainText('To earn marks again');
  expect(await pointsIn(frame)).toBe(attempted);
  await course.open(page, { button: 'New attempt' });
  expect(new Set([previewed, attempted, await pointsIn(frame)]).size).toBe(3);
  expect(await page.evaluate(() => window.refused)).toEqual([]);
});

test('a preview gives no free try at numbers that the real attempt has', async ({ page, context, site }) => {
  const course = await hostCourse(context, site, {}, 'ada', packageOf(FIXED));
  const margin = (await course.open(page, { button: 'Preview' })).locator('[data-challenge=margin]');
  await margin.getByRole('textbox').fill('99');
  await margin.getByRole('textbox').press('Enter');
  await expect(margin.getByRole('button', { name: 'Check' })).toBeDisabled();
  await expect(margin).toContainText('only in an attempt that counts');
  await expect(margin.locator('.verdict')).toHaveCount(0);
});

test('no address leads from an exported assignment to the solver', async ({ page, site }) => {
  writeFileSync(join(site.folder, 'homework.html'), exported(OWN)('homework.html'));
  const address = `${site.url}homework.html`;
  await page.goto(`${address}#playground`);
  await expect(page.getByLabel('Your student id')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Playground' })).toHaveCount(0);
  await page.goto(`${address}#lesson=margins`);
  await expect(page.getByRole('alert')).toContainText('no lesson called');
  await expect(page.getByLabel('Open a lesson')).toHaveCount(0);
  await page.goto(`${address}#pack=any`);
  await expect(page.getByLabel('Your student id')).toBeVisible();
});

test('an older tab never writes over a newer one’s progress', async ({ page, context, site }) => {
  const { course, frame: older } = await launch(page, site);
  await expectRecord(course, { 'core.lesson_status': 'incomplete' });
  await solveOne(await course.open(await context.newPage()));
  await expect(older.getByText('You have solved 1 of')).toBeVisible();
  await solveAnother(older);
  await leave(page, course);
  expect(JSON.parse(course.record.suspend_data).solved).toEqual({
    margins: ['measure-it'],
    perceptron: ['one-update'],
  });
});

test('marks lost in a commit by beacon are sent again before the warning clears', async ({ page, site }) => {
  const { course, frame } = await launch(page, site);
  await expectRecord(course, { 'core.lesson_status': 'incomplete' });
  await hideTab(page);
  course.isDown = true;
  await solveOne(frame);
  await expect(warningOf(frame)).toContainText('it will try again');
  course.isDown = false;
  await frame.getByRole('link', { name: 'Lessons', exact: true }).first().click();
  await expect(warningOf(frame)).toBeEmpty();
  await expectRecord(course, { suspend_data: expect.stringMatching(/measure-it.*}$/) });
  expect(await page.evaluate(() => window.refused)).toEqual([]);
});

test('in a window of its own it finds the site through its opener', async ({ page, site }) => {
  const { course } = await launch(page, site, {}, '<button onclick="window.open(`sco/index.html`)">Start</button>');
  const [popup] = await Promise.all([page.waitForEvent('popup'), press(page, 'Start')]);
  await solveOne(popup);
  await expectRecord(course, { suspend_data: expect.stringContaining('measure-it') });
  await expect(warningOf(popup)).toBeEmpty();
});

test('with no course site the lessons work, and say that nothing is recorded', async ({ page, site }) => {
  await hostCourse(page.context(), site, {});
  await page.goto(`${site.url}sco/index.html`);
  await solveOne(page);
  await expect(warningOf(page)).toContainText('not recording your progress');
});

test('Share does not hand out the package’s own page', async ({ page, site }) => {
  await hostCourse(page.context(), site, {});
  await page.goto(`${PUBLIC_SITE}sco/index.html#playground`);
  await press(page, 'Share');
  await expect(page.getByRole('dialog')).toContainText('not one to give to students');
  await expect(page.getByRole('textbox', { name: 'Link', exact: true })).toHaveCount(0);
});
