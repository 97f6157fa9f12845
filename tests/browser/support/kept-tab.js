// A tab of the site that stays open from one test to the next, which saves loading the page and warming its code.

import { newContext } from './contexts.js';
import { test as base, failOnErrors, PAGE_URL, settled } from './lab.js';
import { beforeCalls } from './lending.js';

/** What these do would outlast a test. */
const LASTING = ['addInitScript', 'route'];

export class KeptTab {
  isSpoilt = false;
  #options;

  constructor(page, options) {
    this.page = page;
    this.context = page.context();
    this.#options = options;
    beforeCalls(page, LASTING, this.spoil);
  }

  static async open(browser, options) {
    const page = await (await newContext(browser, options)).newPage();
    await page.goto(PAGE_URL);
    await settled(page.locator('margin-lab'));
    return new this(page, options);
  }

  spoil = () => {
    this.isSpoilt = true;
  };

  async reset() {
    const { page } = this;
    const { viewport, colorScheme = 'light', forcedColors = 'none', reducedMotion = 'no-preference' } = this.#options;
    page.removeAllListeners('console');
    await page.evaluate(() => document.body.removeAttribute('style'));
    await page.emulateMedia({ media: 'screen', colorScheme, forcedColors, reducedMotion });
    await page.setViewportSize(viewport);
    await page.mouse.move(0, 0);
  }
}

/** A `test` whose `page` is a kept tab of this class. */
export const testIn = (Tab) =>
  base.extend({
    page: ({ lender, _combinedContextOptions: options }, use, testInfo) =>
      lender.lend(Tab, options, testInfo, ({ page }) => failOnErrors(page, use)),
  });
