// For tests of the element alone. They take turns in a kept tab, and each has a new element in the site's
// place for one. The address, storage and printing know nothing of it. Tests of those, and tests that patch the
// browser, open the site by lab.js.

import { KeptTab, testIn } from './kept-tab.js';
import { settled } from './lab.js';

class ElementTab extends KeptTab {
  constructor(page, options) {
    super(page, options);
    page.on('framenavigated', this.spoil);
  }
}

export const test = testIn(ElementTab);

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
