import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { projectRoot } from './wasm/toolchain/programs.js';
import { vitePlugin } from './web/build/plugins.js';

const NEEDS_OWN_PROCESS = /^\/\/ Needs a process of its own|\bvi\.mock\(/m;

const files = readdirSync(join(projectRoot, 'tests'), { recursive: true })
  .filter((file) => file.endsWith('.test.js'))
  .map((file) => `tests/${file}`);
const alone = files.filter((file) => NEEDS_OWN_PROCESS.test(readFileSync(join(projectRoot, file), 'utf8')));

export default defineConfig({
  plugins: [vitePlugin()],
  test: {
    // Biome's rule against focused tests is off, because it takes the library's `fit` for Jasmine's.
    allowOnly: !process.env.CI,
    // Generous, so that a busy machine fails nothing. Speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Each source is transformed again only when it changes.
    experimental: { fsModuleCache: true },
    setupFiles: 'tests/each-file.js',
    server: { deps: { external: [/\/build\/wasm\//, /\/dist\//] } },
    // Most of what the tests allocate is soon dropped, and a larger young generation collects it less often.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    projects: [
      // Loading and warming up the sources and the wasm takes longer than most files' tests, so it is done once.
      { extends: true, test: { name: 'shared', include: ['tests/**/*.test.js'], exclude: alone, isolate: false } },
      { extends: true, test: { name: 'alone', include: alone } },
    ],
  },
});
