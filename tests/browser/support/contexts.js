// Lends a browser context to one test after another. Each test has new tabs and empty storage, but the tabs of a
// context share a process, which has by then compiled the page's script and loaded its fonts.

import { watchPainting } from './canvas.js';
import { beforeCalls } from './lending.js';

const BLANK_FILE = new URL('blank.html', import.meta.url).href;

const LAG_MS = Number(process.env.MARGIN_LAB_WORKER_LAG ?? 0);

/** In the page: holds back each message to a worker, in order, as a slow device would. */
function lagWorkers(most) {
  const [{ postMessage }, wait] = [Worker.prototype, setTimeout];
  let queue = Promise.resolve();
  Worker.prototype.postMessage = function (...parts) {
    queue = queue
      .then(() => new Promise((resolve) => wait(resolve, Math.random() * most)))
      .then(() => postMessage.apply(this, parts));
  };
}

export async function newContext(browser, options) {
  const context = await browser.newContext(options);
  await context.addInitScript(watchPainting);
  if (LAG_MS > 0) await context.addInitScript(lagWorkers, LAG_MS);
  return context;
}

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

/** In a page. All files share one store. */
async function emptyStorage() {
  localStorage.clear();
  for (const { name } of await indexedDB.databases()) {
    await new Promise((onsuccess, onerror) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }));
  }
}

export class LentContext {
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

  static async open(browser, options) {
    return new LentContext(await newContext(browser, options), options);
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
