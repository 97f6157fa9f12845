// Lends what is slow to open, such as a context or a tab, to one test after another.

import { test } from '@playwright/test';

/** Calls `listener` ahead of each call of these methods. */
export function beforeCalls(object, methods, listener) {
  for (const name of methods) {
    const method = object[name];
    object[name] = (...parts) => {
      listener();
      return method.apply(object, parts);
    };
  }
}

class Lender {
  #browser;
  /** By their kind and options. */
  #idle = new Map();

  constructor(browser) {
    this.#browser = browser;
  }

  /**
   * `Kind.open(browser, options)` gives something with a `context`, `isSpoilt` and `reset()`.
   * Nothing is kept from a test that failed, since it may have left a tab that hangs.
   */
  async lend(Kind, options, testInfo, use) {
    const key = JSON.stringify([Kind.name, options]);
    const lent = this.#idle.get(key) ?? (await Kind.open(this.#browser, options));
    this.#idle.delete(key);
    await use(lent);
    if (testInfo.status !== 'passed' || lent.isSpoilt) return lent.context.close();
    await lent.reset();
    this.#idle.set(key, lent);
  }
}

/** Tests share a worker and its browser only if they have the same worker fixtures, so every `test` extends this one. */
export const testWithLender = test.extend({
  lender: [({ browser }, use) => use(new Lender(browser)), { scope: 'worker' }],
});
