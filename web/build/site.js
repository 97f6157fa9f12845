// Bundles dist/ from the sources and the wasm module as last built. Name parts to build only those.

import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { projectRoot } from '../../wasm/toolchain/programs.js';
import { bundle } from './plugins.js';

/** @param {string} name @param {string} content */
async function emit(name, content) {
  const path = join(projectRoot, 'dist', name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}

/** @type {Record<string, () => Promise<void>>} */
const PARTS = {
  async page() {
    const template = await readFile(join(projectRoot, 'web/page/index.html'), 'utf8');
    const { source } = await bundle('web/page/main.js', { format: 'iife' });
    await emit(
      'index.html',
      template.replace('<!-- script -->', () => `<script>${source.replaceAll('<!--', '\\x3C!--')}</script>`),
    );
  },
  async script() {
    await emit('margin-lab.js', (await bundle('web/element/define.js', { format: 'iife', charset: 'ascii' })).source);
  },
  async library() {
    await emit('lib/index.js', (await bundle('web/library.js', { format: 'esm' })).source);
  },
  async element() {
    await emit('lib/element.js', (await bundle('web/element/define.js', { format: 'esm' })).source);
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
for (const outcome of await Promise.allSettled(names.map((name) => PARTS[name]()))) {
  if (outcome.status === 'fulfilled') continue;
  console.error(outcome.reason.message);
  process.exitCode = 1;
}
