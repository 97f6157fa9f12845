// Like every file that an npm script starts in, this imports nothing from npm until it has been installed.

import { realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, sep } from 'node:path';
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

/**
 * npm prepares a package when it packs it or installs it elsewhere, which needs dist/, but also after a plain
 * install inside it, which does not. An install from a git URL does one of each.
 * @param {NodeJS.ProcessEnv} env
 */
export function isBuildWanted(env) {
  if (env.npm_lifecycle_event !== 'prepare') return true;
  const { npm_command: command = '', INIT_CWD: startedIn = '.' } = env;
  // npm 10 prepares even for `npm pack --ignore-scripts`.
  if (command === 'pack') return env.npm_config_ignore_scripts !== 'true';
  const isLocalInstall = /^(ci|install)/.test(command) && env.npm_config_global !== 'true';
  return !(isLocalInstall && (realpathSync(startedIn) + sep).startsWith(projectRoot));
}
