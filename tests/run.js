// `npm test [suite…]`: sets up what the suites need, runs each, and fails if any did.

import { join } from 'node:path';
import { findChromium } from '../wasm/toolchain/chromium.js';
import { installPackages, runPackage } from '../wasm/toolchain/packages.js';
import { announce, run, runChecks, runScript } from '../wasm/toolchain/programs.js';
import { buildProject } from '../web/build/project.js';

const showOutput = { stdio: ['ignore', 'inherit', 'inherit'] };

async function installChromium() {
  if (findChromium()) return;
  announce(
    "There is no Chromium on PATH or in MARGIN_LAB_CHROMIUM. Installing Playwright's can take a few minutes, once.",
  );
  await runPackage('playwright', ['install', 'chromium']);
}

let preparation;
function prepareSite() {
  preparation ??= (async () => {
    await buildProject();
    await (await import('../wasm/toolchain/index.js')).referenceTools();
  })();
  return preparation;
}

const SUITES = {
  async core() {
    const { compile } = await import('../wasm/toolchain/cmake.js');
    const { toolchain } = await import('../wasm/toolchain/index.js');
    const program = join(await compile('native'), 'core_tests');
    // The toolchain's PATH has the symboliser. UBSan would otherwise report a fault and still exit with 0.
    const env = { ...(await toolchain()).env, UBSAN_OPTIONS: 'halt_on_error=1:print_stacktrace=1' };
    await run(program, [], { env, ...showOutput });
  },
  async node() {
    await prepareSite();
    await runPackage('vitest', ['run'], showOutput);
  },
  async browser() {
    await prepareSite();
    await installChromium();
    await runPackage('playwright', ['test'], showOutput);
  },
};

await runScript(async () => {
  await installPackages();
  await runChecks(SUITES, process.argv.slice(2));
});
