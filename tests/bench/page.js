// The built page in Chromium, for the benchmarks that drive it.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../wasm/toolchain/chromium.js';
import { projectRoot, run } from '../../wasm/toolchain/programs.js';

/** Builds the page, and lends a browser. */
export async function withChromium(use) {
  await run(process.execPath, ['web/build/site.js', 'page']);
  const browser = await chromium.launch(chromiumOptions());
  return use(browser).finally(() => browser.close());
}

/** A new tab that has drawn its first fit. `prepare` is given it while it is still blank. */
export async function openPage(browser, prepare) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await prepare?.(page);
  await page.goto(pathToFileURL(join(projectRoot, 'dist/index.html')).href);
  await page.waitForFunction(() => document.querySelector('margin-lab')?.busy === false);
  return page;
}
