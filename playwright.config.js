import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './wasm/toolchain/chromium.js';

// A test's page lives for a second or two: too short a time to repay optimising code that is only warm, or freeing memory.
const V8_FLAGS = [
  '--no-maglev',
  '--invocation-count-for-turbofan=20000',
  '--no-flush-bytecode',
  '--no-memory-reducer',
  '--min-semi-space-size=16',
  '--initial-old-space-size=200',
];
const { executablePath, args } = chromiumOptions();
// See tests/browser/support/contexts.js for why tabs share a process.
const launchOptions = {
  executablePath,
  args: [...args, '--process-per-site', `--js-flags=${V8_FLAGS.join(' ')}`],
};

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.js',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  fullyParallel: true,
  workers: '100%',
  // Generous, so that a busy machine fails nothing. Speed is the benchmark's business.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 1280, height: 720 }, launchOptions },
});
