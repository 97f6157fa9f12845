// The tarball of the current build, installed and used as a newcomer would.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { chromiumOptions } from '../../wasm/toolchain/chromium.js';
import { projectRoot } from '../../wasm/toolchain/programs.js';
import { serveFolder } from '../../web/hosts/cli/serve.js';
import { scratchFolder } from '../wasm/toolchain/scratch.js';

const app = scratchFolder(afterAll);
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV$)/.test(name)));
const exec = (program, args, cwd = app) => promisify(execFile)(program, args, { cwd, env });
const tool = (name, ...args) => exec(join(projectRoot, 'node_modules/.bin', name), args);
const command = (...args) => exec(join(app, 'node_modules/.bin/margin-lab'), args);
const write = (name, text) => writeFileSync(join(app, name), text);
const read = (name) => readFileSync(join(app, name), 'utf8');

const TRAIN = `
  import { fit, predict, readData } from 'margin-lab';
  const { x, y } = await readData(new TextEncoder().encode('a,b,label\\n3,3,yes\\n4,3,yes\\n1,1,no\\n'));
  const result = await fit({ model: 'hard-svm', x, y });
  console.log(result.w?.map((weight) => weight.toFixed(4)).join(), (await predict(result, [[0, 0], [5, 5]])).join());
`;

beforeAll(async () => {
  const { stdout } = await exec('npm', ['pack', '--ignore-scripts', '--pack-destination', app], projectRoot);
  write('package.json', '{ "type": "module" }');
  await exec('npm', ['install', '--offline', '--no-audit', `./${stdout.trim().split('\n').at(-1)}`]);
});

test('it brings no other package with it', () => {
  expect(readdirSync(join(app, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['margin-lab']);
});

test.each([
  ['where it is installed', app],
  ["from the project's own root", projectRoot],
])('it trains in Node, %s', async (_, folder) => {
  expect(await exec(process.execPath, ['--input-type=module', '--eval', TRAIN], folder)).toEqual({
    stdout: '0.5000,0.5000 no,yes\n',
    stderr: '',
  });
});

test('its types accept right use and refuse wrong use', async () => {
  write(
    'consumer.ts',
    `${TRAIN}
    import 'margin-lab/element';
    import type { Result } from 'margin-lab';
    const labels: string[] = await predict(await fit({ model: 'logistic', x: [[0], [1]], y: ['a', 'b'] }), [[2]]);
    const shown: Result | null = document.createElement('margin-lab').result;
    // @ts-expect-error
    await fit({ model: 'forest', x: [[0]] });
    // @ts-expect-error
    await readData('not bytes');`,
  );
  const options = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022'];
  expect((await tool('tsc', ...options, 'consumer.ts').catch((failure) => failure)).stdout).toBe('');
});

test('the element and the library, bundled by Vite, train in a browser', async () => {
  write('index.html', '<!doctype html><margin-lab></margin-lab><script type="module" src="./main.js"></script>');
  write('main.js', `import 'margin-lab/element';${TRAIN}`);
  await tool('vite', 'build');
  const server = await serveFolder(join(app, 'dist'));
  const browser = await chromium.launch(chromiumOptions());
  onTestFinished(() => Promise.all([browser.close(), server.close()]));

  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  const logged = page.waitForEvent('console', (message) => message.type() === 'log');
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(server.url);
  await page.waitForFunction(() => document.querySelector('margin-lab').result?.status === 'converged');
  expect((await logged).text()).toBe('0.5000,0.5000 no,yes');
  // Had bundling broken the worker's script, the element would have ended it and trained on the main thread.
  expect(page.workers()).toHaveLength(1);
  expect(errors).toEqual([]);
});

test('`margin-lab` serves the site on loopback, and says when a port is taken', async () => {
  const server = spawn(join(app, 'node_modules/.bin/margin-lab'), ['--port', '0']);
  onTestFinished(() => server.kill());
  const [line] = await once(createInterface(server.stdout), 'line');
  const url = new URL(line.match(/http\S+/)[0]);
  expect(url.hostname).toBe('127.0.0.1');
  expect((await (await fetch(url)).text()) === read('node_modules/margin-lab/dist/index.html')).toBe(true);
  expect((await fetch(`${url}..%2Fpackage.json`)).status).toBe(404);
  await expect(command('--port', url.port)).rejects.toThrow(/Port \d+ is in use/);
});

test('`margin-lab --out` copies the site, and updates an earlier copy', async () => {
  await exec('npx', ['--offline', '--no', '--', 'margin-lab', '--out', 'public site/svm']);
  write('public site/svm/margin-lab.js', 'an older release');
  await command('--out', 'public site/svm');
  const files = readdirSync(join(app, 'node_modules/margin-lab/dist')).filter((name) => name !== 'lib');
  expect(readdirSync(join(app, 'public site/svm'))).toEqual(files);
  expect(read('public site/svm/margin-lab.js') === read('node_modules/margin-lab/dist/margin-lab.js')).toBe(true);
});

test("`margin-lab --out` does not write over the user's own page", async () => {
  mkdirSync(join(app, 'course'));
  write('course/index.html', 'My course');
  await expect(command('--out', 'course')).rejects.toThrow(/index.html is not Margin Lab's/);
  expect(readdirSync(join(app, 'course'))).toEqual(['index.html']);
  expect(read('course/index.html')).toBe('My course');
});

const TEMPLATE = readFileSync(join(projectRoot, 'web/hosts/author/templates/1-homework.md'), 'utf8');

test('`margin-lab lesson` writes a page and a package of the same lessons', async () => {
  write('week 1.md', TEMPLATE);
  await command('lesson', 'week 1.md', '--out', 'homework', '--title', 'Week 1');
  expect(readdirSync(join(app, 'homework'))).toEqual(['week-1-scorm.zip', 'week-1.html']);
  const packed = strFromU8(unzipSync(readFileSync(join(app, 'homework/week-1-scorm.zip')))['index.html']);
  expect(packed.replace('data-page="scorm"', 'data-page="site"') === read('homework/week-1.html')).toBe(true);

  const browser = await chromium.launch(chromiumOptions());
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(app, 'homework/week-1.html')).href);
  await page.getByLabel('Your student id').fill('ada');
  await page.keyboard.press('Enter');
  await page.locator('[data-challenge=multipliers]').waitFor();
  expect(await page.locator('[data-challenge]').count()).toBe(3);
});

test('`margin-lab lesson` names a fault’s file and line, and writes nothing', async () => {
  write('faulty.md', TEMPLATE.replace('These questions', 'There are [five]{x.length} points. These questions'));
  await expect(command('lesson', 'faulty.md', '--out', 'faulty')).rejects.toThrow(/faulty\.md:10: /);
  expect(existsSync(join(app, 'faulty'))).toBe(false);
});

test.each([
  [['lesson', 'missing.md', '--out', 'x'], /missing\.md cannot be read/],
  [['lesson', '--out', 'x'], /takes Markdown files/],
  [['--output', 'x'], /Unknown option[\s\S]*Usage/],
  [['--port', 'eighty'], /--port takes 0 to 65535/],
])('`margin-lab` refuses %j', async (args, message) => {
  await expect(command(...args)).rejects.toThrow(message);
});

test.each(['index.html', 'author.html', 'margin-lab.js', 'lib/element.js', 'THIRD-PARTY-NOTICES.txt'])(
  '%s credits what it holds',
  (name) => {
    const text = read(`node_modules/margin-lab/dist/${name}`);
    const credits = [
      'Eigen',
      'Emscripten',
      'musl',
      'libc++',
      'Kristen Gorman',
      'lit-html',
      'STIX Fonts',
      'Open Font License',
    ];
    expect(credits.filter((credit) => !text.includes(credit))).toEqual([]);
  },
);
