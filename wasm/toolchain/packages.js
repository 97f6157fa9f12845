// This file and programs.js run before the npm packages exist, so they import only Node's own modules.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, projectRoot, run } from './programs.js';

/**
 * @param {string} path
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function lockedPackages(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** Whether node_modules matches the lock file. npm writes its record there last, so a broken-off install does not. */
export function packagesAreInstalled(root = projectRoot) {
  const installed = lockedPackages(join(root, 'node_modules/.package-lock.json'));
  return Object.entries(lockedPackages(join(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

export async function installPackages() {
  if (packagesAreInstalled()) return;
  announce('Installing the npm packages. This can take a minute.');
  // The npm command that started this one hands down its own settings.
  const overrides = ['--include=dev', '--include=optional', '--global=false', '--dry-run=false'];
  await run('npm', ['ci', ...overrides, '--ignore-scripts', '--no-audit', '--no-fund']);
}

/**
 * Runs a program from an npm package under the Node.js that is running now.
 * @param {string} name
 * @param {string[]} args
 * @param {Parameters<typeof run>[2]} options
 */
export function runPackage(name, args, options = {}) {
  return run(process.execPath, [join(projectRoot, 'node_modules/.bin', name), ...args], options);
}
