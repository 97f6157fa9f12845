// Like every file that an npm script starts in, this imports nothing from npm until it has been installed.

import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { installPackages } from '../../wasm/toolchain/packages.js';
import { announce, projectRoot, run } from '../../wasm/toolchain/programs.js';

/** Everything from a fresh clone to dist/. */
export async function buildProject() {
  await installPackages();
  const { compile } = await import('../../wasm/toolchain/cmake.js');
  await compile('wasm');
  announce('Bundling dist/');
  await rm(join(projectRoot, 'dist'), { recursive: true, force: true });
  await run(process.execPath, ['web/build/site.js']);
}
