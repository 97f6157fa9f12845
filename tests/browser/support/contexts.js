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
    'setExtraHTTPHeaders',
    'setGeolocation',
    'setOffline',
  ],
  clock: ['fastForward', 'install', 'pauseAt', 'runFor', 'setFixedTime', 'setSystemTime'],
};

export function beforeCalls(object, methods, listener) {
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
  /** A tab for each host, which stays open so that its process does. Files have the host ''. */
  #keepers = new Map();
  /** The sites that the test has been to. */
  #origins = new Set();

  constructor(context, { serviceWorkers }) {
    this.context = context;
    const spoil = () => {
      this.isSpoilt = true;
    };
    const noteVisit = (frame) => {
      if (!frame.url().startsWith('http')) return;
      const { origin } = new URL(frame.url());
      this.#origins.add(origin);
      // A frame in another site's page has storage apart from its origin's.
      if (serviceWorkers !== 'block' || origin !== new URL(frame.page().url()).origin) spoil();
    };
    context.on('page', (page) => page.on('framenavigated', noteVisit));
    beforeCalls(context, LASTING.context, spoil);
    beforeCalls(context.clock, LASTING.clock, spoil);
  }

  async reset() {
    for (const address of [BLANK_FILE, ...this.#origins]) await this.#keep(address);
    const keepers = [...this.#keepers.values()];
    for (const page of this.context.pages()) if (!keepers.includes(page)) await page.close();
    await keepers[0].evaluate(emptyStorage);
    if (this.#origins.size > 0) await this.#forgetSites(keepers[0]);
    await this.context.unrouteAll({ behavior: 'ignoreErrors' });
  }

  async #keep(address) {
    const { hostname } = new URL(address);
    if (this.#keepers.has(hostname)) return;
    const keeper = await this.context.newPage();
    this.#keepers.set(hostname, keeper);
    if (hostname) await keeper.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await keeper.goto(address);
  }

  async #forgetSites(page) {
    const session = await this.context.newCDPSession(page);
    for (const origin of this.#origins)
      await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    await session.send('Network.clearBrowserCache');
    await session.detach();
    this.#origins.clear();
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
    const lent = this.#idle.get(key) ?? new LentContext(await this.#open(options), options);
    this.#idle.delete(key);
    const hasPassed = await use(lent.context);
    if (!hasPassed || lent.isSpoilt) return lent.context.close();
    await lent.reset();
    this.#idle.set(key, lent);
  }
}
