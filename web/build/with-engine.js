// Bundles an entry point with the engine inside it. The page and the worker use many of the same modules, so those go
// in one function, which the page calls and whose text the worker is given.

import { basename } from 'node:path';
import { build } from 'esbuild';
import { BROWSERS, bundle, bundleFiles, COMMON_OPTIONS } from './plugins.js';

/** @import { BuildOptions } from 'esbuild' */

const WORKER = 'web/app/worker.js';

/**
 * Bundles code that has been bundled once, with each of its imports given as text.
 * @param {string} contents
 * @param {Record<string, string>} modules
 * @param {BuildOptions} options
 */
async function link(contents, modules, options) {
  /** @type {import('esbuild').Plugin} */
  const given = {
    name: 'given-modules',
    setup(plugin) {
      plugin.onResolve({ filter: /./ }, ({ path }) => ({ path: basename(path), namespace: 'given' }));
      plugin.onLoad({ filter: /./, namespace: 'given' }, ({ path }) => ({ contents: modules[path] }));
    },
  };
  const { outputFiles } = await build({
    ...COMMON_OPTIONS,
    stdin: { contents },
    plugins: [given],
    ...options,
    write: false,
  });
  return outputFiles[0].text.trim();
}

/** @type {(target: string | string[]) => BuildOptions} */
const inFunction = (target) => ({ format: 'iife', globalName: 'exported', target });

/**
 * The entry's code less what it shares with the worker, and the text of the module `#engine`.
 * @param {string} entry
 * @param {string | string[]} target The syntax of the worker's code.
 */
async function splitFromEngine(entry, target) {
  const { files, inputs } = await bundleFiles([entry, WORKER], {
    format: 'esm',
    splitting: true,
    chunkNames: 'shared',
    external: ['#engine'],
  });
  const shared = files['shared.js'];
  const exportShared = `export const { ${shared.exports} }`;
  const [sharedCode, workerCode] = await Promise.all([
    link(shared.text, {}, inFunction(target)),
    link(files[basename(WORKER)].text, { 'shared.js': `${exportShared} = shared;` }, inFunction(target)),
  ]);

  // Neither function has a free variable. Brackets round one tell a browser that it will be run, so it is parsed once.
  const engine = `
    export const makeShared = (function () {\n${sharedCode}\nreturn exported;\n});
    function start(scope, shared) {\n${workerCode}\nexported.start(scope);\n}
    export default {
      serve: (scope) => start(scope, makeShared()),
      script: () => \`(\${start})(self, (\${makeShared})())\`,
    };`;
  return { code: files[basename(entry)].text, engine, exportShared, inputs };
}

/** The site's script. Its page's modules are in a function too, so that the worker can start before they run. */
export async function bundleSite() {
  const { code, engine, exportShared, inputs } = await splitFromEngine('web/app/page.js', BROWSERS);
  const pageCode = await link(code, { 'shared.js': `${exportShared} = shared;` }, inFunction(BROWSERS));
  const page = `
    import { makeShared } from '#engine';
    const run = (function (shared) {\n${pageCode}\nreturn exported;\n});
    export default () => run(makeShared());`;
  const launch = await bundle('web/app/launch.js', { format: 'esm', external: ['#engine', '#page'] });
  return { source: await link(launch.source, { '#engine': engine, '#page': page }, { format: 'iife' }), inputs };
}

/** The element as a module. */
export async function bundleElement() {
  // If a user's bundler lowered the worker's syntax, it would put the helpers outside the worker's text.
  const { code, engine, exportShared, inputs } = await splitFromEngine('web/app/element.js', 'es2020');
  const shared = `import { makeShared } from '#engine'; ${exportShared} = makeShared();`;
  return { source: await link(code, { '#engine': engine, 'shared.js': shared }, { format: 'esm' }), inputs };
}
