import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { announce } from './programs.js';

/** Where every checkout of this user keeps its tools. */
export function cacheFolder(env = process.env, platform = process.platform) {
  if (env.XDG_CACHE_HOME && isAbsolute(env.XDG_CACHE_HOME)) return join(env.XDG_CACHE_HOME, 'margin-lab');
  return join(homedir(), platform === 'darwin' ? 'Library/Caches' : '.cache', 'margin-lab');
}

/** @param {import('node:crypto').BinaryLike} content */
export function sha256(content) {
  return createHash('sha256').update(content).digest('hex');
}

/**
 * Runs `work` while no other process does so for `path`. The lock of a process that died lapses by itself.
 * @template T
 * @param {string} path whose parent folder exists
 * @param {() => Promise<T>} work
 */
export async function exclusively(path, work) {
  const tryLock = () =>
    lock(path, { realpath: false, stale: 30_000, update: 2000 }).catch((error) => {
      if (error.code !== 'ELOCKED') throw error;
    });
  let release = await tryLock();
  if (!release) announce(`Waiting for another run to finish with ${path}`);
  while (!release) {
    await pause(250);
    release = await tryLock();
  }
  try {
    return await work();
  } finally {
    await release();
  }
}

/**
 * Gives the cached folder for `name` and `pins`, and calls `install` to make it unless an earlier call finished.
 * Conda prefixes cannot be moved, so the folder is made in place and marked once it is whole.
 * @param {{ cache: string, name: string, pins: string[] }} entry
 * @param {(folder: string) => Promise<void>} install
 */
export async function cached({ cache, name, pins }, install) {
  const folder = join(cache, `${name}-${sha256([process.platform, process.arch, ...pins].join('\n')).slice(0, 10)}`);
  const marker = join(folder, '.complete');
  if (existsSync(marker)) return folder;
  await mkdir(cache, { recursive: true });
  await exclusively(folder, async () => {
    if (existsSync(marker)) return;
    await rm(folder, { recursive: true, force: true });
    await install(folder);
    await writeFile(marker, `${pins.join('\n')}\n`);
  });
  return folder;
}
