// Lends a browser context to one test after another. Each test has new tabs and empty storage, but the tabs of a
// context share a process, which has by then compiled the page's script and loaded its fonts.

const BLANK_FILE = new URL('blank.html', import.meta.url).href;

/** What these do would outlast a test. */
const LASTING = {
  context: [
    'addCookies',
    'addInitScript',
    'close',
    'exposeBinding',
    'exposeFunction',
    'grantPermissions',
    'on',
    'route',
    'setExtraHTTPHeaders',
    'setGeolocation',
    'setOffline',
  ],
  clock: ['fastForward', 'install', 'pauseAt', 'runFor', 'setFixedTime', 'setSystemTime'],
};

function beforeCalls(object, methods, listener) {
  for (const name of methods) {
    const method = object[name];
    object[name] = (...parts) => {
      listener();
      return method.apply(object, parts);
    };
  }
}

/** In a page. All files share one store. */
async function emptyStorage() {
  localStorage.clear();
  for (const { name } of await indexedDB.databases()) {
    await new Promise((onsuccess, onerror) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }));
  }
}

class LentContext {
  /** Whether a test has left more behind than `reset` clears away. */
  isSpoilt = false;
  /** A tab that stays open, so that the process does. */
  #keeper;

  constructor(context) {
    this.context = context;
    const spoil = () => {
      this.isSpoilt = true;
    };
    context.on('page', (page) => page.on('framenavigated', (frame) => frame.url().startsWith('http') && spoil()));
    beforeCalls(context, LASTING.context, spoil);
    beforeCalls(context.clock, LASTING.clock, spoil);
  }

  async reset() {
    if (!this.#keeper) {
      this.#keeper = await this.context.newPage();
      await this.#keeper.goto(BLANK_FILE);
    }
    for (const page of this.context.pages()) if (page !== this.#keeper) await page.close();
    await this.#keeper.evaluate(emptyStorage);
  }
}

export class Contexts {
  #open;
  /** By their options. */
  #idle = new Map();

  /** @param {(options: object) => Promise<import('@playwright/test').BrowserContext>} open */
  constructor(open) {
    this.#open = open;
  }

  /** `use` gives whether the test passed. One that failed may have left a tab that hangs. */
  async lend(options, use) {
    const key = JSON.stringify(options);
    const lent = this.#idle.get(key) ?? new LentContext(await this.#open(options));
    this.#idle.delete(key);
    const hasPassed = await use(lent.context);
    if (!hasPassed || lent.isSpoilt) return lent.context.close();
    await lent.reset();
    this.#idle.set(key, lent);
  }
}
