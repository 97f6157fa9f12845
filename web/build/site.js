// Bundles dist/ from the sources and the wasm module as last built. Name parts to build only those.

import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { projectRoot } from '../../wasm/toolchain/programs.js';
import { faviconLink, installableFiles } from './installable.js';
import { notices, withNotices } from './notices.js';
import { bundle } from './plugins.js';

const SCRIPT_MARKER = '<!-- script -->';
/** It makes browsers read a script as UTF-8, whatever the encoding of the page that loads it. */
const BYTE_ORDER_MARK = '\uFEFF';

/** @param {string} script */
async function page(script) {
  const template = await readFile(join(projectRoot, 'web/page/index.html'), 'utf8');
  if (!template.includes(SCRIPT_MARKER)) throw new Error(`web/page/index.html lacks ${SCRIPT_MARKER}.`);
  // esbuild escapes </script, but <!-- also changes where an HTML parser ends the script.
  const element = `<script>${script.replaceAll('<!--', '\\x3C!--')}</script>`;
  return template.replace('</head>', `${await faviconLink()}</head>`).replace(SCRIPT_MARKER, () => element);
}

/** @param {string} entry @param {import('esbuild').BuildOptions} options */
const script = async (entry, options) => withNotices(await bundle(entry, options));

/**
 * Each part gives its files, by their path under dist/.
 * @type {Record<string, () => Promise<Record<string, string | Uint8Array>>>}
 */
const PARTS = {
  async page() {
    const bundled = await bundle('web/page/main.js', { format: 'iife' });
    return {
      'index.html': await page(await withNotices(bundled)),
      'THIRD-PARTY-NOTICES.txt': `${await notices(bundled.inputs)}\n`,
    };
  },
  script: async () => ({
    'margin-lab.js': BYTE_ORDER_MARK + (await script('web/element/define.js', { format: 'iife' })),
  }),
  offline: installableFiles,
  library: async () => ({ 'lib/index.js': await script('web/library.js', { format: 'esm' }) }),
  element: async () => ({ 'lib/element.js': await script('web/element/define.js', { format: 'esm' }) }),
  cli: async () => ({
    'lib/cli.js': `#!/usr/bin/env node\n${await script('web/cli/main.js', { format: 'esm', platform: 'node', target: 'node20' })}`,
  }),
  async types() {
    const { declarations } = await import('./declarations.js');
    return Object.fromEntries([...declarations()].map(([path, text]) => [`lib/${path}`, text]));
  },
};

/** @param {string} name */
async function buildPart(name) {
  if (!Object.hasOwn(PARTS, name)) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  for (const [file, content] of Object.entries(await PARTS[name]())) {
    const path = join(projectRoot, 'dist', file);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content, { mode: name === 'cli' ? 0o755 : 0o644 });
  }
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
await Promise.all(
  names.map((name) =>
    buildPart(name).catch((error) => {
      console.error(`Could not build the part "${name}". ${error.message}`);
      process.exitCode = 1;
    }),
  ),
);
