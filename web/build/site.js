// Bundles dist/ from the sources and the wasm module as last built. Name parts to build only those.

import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { projectRoot } from '../../wasm/toolchain/programs.js';
import { AUTHOR_PAGE } from '../base/pages.js';
import { BYTE_ORDER_MARK, pageHtml, SCRIPT_NAME } from '../features/share/document.js';
import { scormPackage } from '../hosts/scorm/package.js';
import { authorPage } from './author-page.js';
import { faviconLink, installableFiles } from './installable.js';
import { inlineScript, notices, withNotices } from './notices.js';
import { bundle, once } from './plugins.js';
import { bundleElement, bundleSite } from './with-engine.js';

/** @param {string} entry @param {import('esbuild').BuildOptions} options */
const script = async (entry, options) => withNotices(await bundle(entry, options));

const site = once(async () => {
  const bundled = await bundleSite();
  return { script: await inlineScript(bundled), iconLink: await faviconLink(), inputs: bundled.inputs };
});

/**
 * Each part gives its files, by their path under dist/.
 * @type {Record<string, () => Promise<Record<string, string | Uint8Array>>>}
 */
const PARTS = {
  page: async () => ({ 'index.html': pageHtml(await site(), { authorPage: AUTHOR_PAGE }) }),
  async author() {
    const { text, inputs } = await authorPage(await site());
    return {
      [AUTHOR_PAGE]: text,
      'THIRD-PARTY-NOTICES.txt': `${await notices([...(await site()).inputs, ...inputs])}\n`,
    };
  },
  script: async () => ({ [SCRIPT_NAME]: BYTE_ORDER_MARK + (await site()).script }),
  offline: installableFiles,
  scorm: async () => ({ 'margin-lab-scorm.zip': scormPackage(pageHtml(await site(), { kind: 'scorm' })) }),
  library: async () => ({ 'lib/index.js': await script('web/app/library.js', { format: 'esm' }) }),
  element: async () => ({ 'lib/element.js': await withNotices(await bundleElement()) }),
  async cli() {
    // Node's build of `yaml` is CommonJS, and an ES module has no `require` of its own.
    const banner = { js: "const require = (await import('node:module')).createRequire(import.meta.url);" };
    const text = await script('web/app/cli.js', { format: 'esm', platform: 'node', target: 'node20', banner });
    return { 'lib/cli.js': `#!/usr/bin/env node\n${text}` };
  },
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
