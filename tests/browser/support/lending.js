// Lends what is slow to open, such as a context or a tab, to one test after another.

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

export class Lender {
  #open;
  /** By their options. */
  #idle = new Map();

  /** `open(options)` gives something with a `context`, `isSpoilt` and `reset()`. */
  constructor(open) {
    this.#open = open;
  }

  /** Nothing is kept from a test that failed, since it may have left a tab that hangs. */
  async lend(options, testInfo, use) {
    const key = JSON.stringify(options);
    const lent = this.#idle.get(key) ?? (await this.#open(options));
    this.#idle.delete(key);
    await use(lent);
    if (testInfo.status !== 'passed' || lent.isSpoilt) return lent.context.close();
    await lent.reset();
    this.#idle.set(key, lent);
  }
}
