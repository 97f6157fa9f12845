// For tests that stay inside one lesson. They take turns in a kept tab, as a student goes from lesson to lesson.

import { KeptTab, testIn } from './kept-tab.js';
import { PAGE_URL } from './lab.js';

/** By tab, the lessons that it has shown since it was loaded. */
const shownIn = new WeakMap();

class CourseTab extends KeptTab {
  constructor(page, options) {
    super(page, options);
    shownIn.set(page, new Set());
  }

  /** A short page is quicker to lay out again than a lesson. */
  async reset() {
    await this.page.goto(`${PAGE_URL}#practice`);
    await super.reset();
  }
}

export const test = testIn(CourseTab);

/** A lesson keeps what was done to it, so a kept tab that has shown this one starts again, with no progress. */
export async function forgetLesson(page, slug) {
  const shown = shownIn.get(page);
  if (shown?.has(slug)) {
    await page.evaluate(() => localStorage.clear());
    await page.goto('about:blank');
    shown.clear();
  }
  shown?.add(slug);
}
