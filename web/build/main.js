// `npm run build`, and npm's `prepare`.

import { realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { projectRoot, runScript } from '../../wasm/toolchain/programs.js';
import { buildProject } from './project.js';

/**
 * npm prepares a package when it packs it or installs it elsewhere, which needs dist/, but also after a plain
 * install inside it, which does not. An install from a git URL does one of each.
 */
function isInstallingOwnPackages() {
  const { npm_lifecycle_event: event, npm_command: command = '', INIT_CWD: startedIn = '.' } = process.env;
  return (
    event === 'prepare' && /^(ci|install)/.test(command) && (realpathSync(startedIn) + sep).startsWith(projectRoot)
  );
}

if (!isInstallingOwnPackages()) await runScript(buildProject);
