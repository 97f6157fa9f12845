// For tests of the element alone. They take turns in a tab that stays open, and each has a new element in the site's
// place for one. The address, storage and printing know nothing of it. Tests of those, and tests that patch the
// browser, open the site by lab.js.

import { test as base, failOnErrors, newContext, PAGE_URL, settled } from './lab.js';
import { beforeCalls, Lender } from './lending.js';

/** What these do would outlast a test. So would an address that changes. */
const LASTING = ['addInitScript', 'emulateMedia', 'route'];

async function openTab(browser, options) {
  const context = await newContext(browser, options);
  const page = await context.newPage();
  await page.goto(PAGE_URL);
  await settled(page.locator('margin-lab'));
  async function reset() {
    page.removeAllListeners('console');
    await page.setViewportSize(options.viewport);
    await page.mouse.move(0, 0);
  }
  const tab = { context, page, reset, isSpoilt: false };
  const spoil = () => {
    tab.isSpoilt = true;
  };
  page.on('framenavigated', spoil);
  beforeCalls(page, LASTING, spoil);
  return tab;
}

export const test = base.extend({
  tabs: [({ browser }, use) => use(new Lender((options) => openTab(browser, options))), { scope: 'worker' }],
  page: ({ tabs, _combinedContextOptions: options }, use, testInfo) =>
    tabs.lend(options, testInfo, ({ page }) => failOnErrors(page, use)),
});

/** In the page. The new element joins before the old one leaves, so that their worker stays. */
function renew(old, state) {
  const element = document.createElement('margin-lab');
  if (state) element.state = state;
  element.append(...old.children);
  old.before(element);
  old.remove();
  scrollTo(0, 0);
}

export async function openLab(page, state) {
  const lab = page.locator('main > margin-lab');
  await lab.evaluate(renew, state);
  await settled(lab);
  return lab;
}
