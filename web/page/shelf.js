// Where a tab keeps its work across reloads: sessionStorage, with large data in IndexedDB. Either may be forbidden.

import { InputError } from '../../wasm/input-error.js';
import { storedValues } from '../embed/compact.js';
import { parseState } from '../state/schema.js';

/** @import { State } from '../state/schema.js' */

const [TAB_KEY, LEFT_KEY, WORK_KEY] = ['margin-lab:tab', 'margin-lab:left', 'margin-lab:work:1:'];
const MOST_VALUES_IN_SESSION = 20_000;
/** Nothing tells a page that its tab has closed for good, so large data is deleted by age. */
const LIFETIME_MS = 14 * 24 * 3600 * 1000;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/**
 * Transactions run in the order of the calls.
 * @param {Promise<IDBDatabase>} opening
 * @param {(store: IDBObjectStore) => IDBRequest} use
 * @returns {Promise<unknown>}
 */
async function transact(opening, use) {
  const transaction = (await opening).transaction('data', 'readwrite');
  const request = use(transaction.objectStore('data'));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
const openDatabase = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open('margin-lab', 1);
    request.onupgradeneeded = () => request.result.createObjectStore('data').createIndex('time', 'time');
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBObjectStore} store */
function deleteOld(store) {
  const request = store.index('time').getAllKeys(IDBKeyRange.upperBound(Date.now() - LIFETIME_MS));
  request.onsuccess = () => request.result.map((key) => store.delete(key));
  return request;
}

export class Shelf {
  #database = openDatabase();
  #tab = inSession((storage) => storage.getItem(TAB_KEY)) ?? newId();
  /** By key, the data last sent to the database. @type {Map<string, { data: State['data'], done: Promise<unknown> }>} */
  #written = new Map();
  /** By id. While the page is open, these need no storage. @type {Map<string, State>} */
  #newest = new Map();

  constructor() {
    // A duplicated tab gets a copy of the storage. The id is out of it while the page is open, so that tab makes its own.
    const claim = () => inSession((storage) => storage.removeItem(TAB_KEY));
    claim();
    addEventListener('pageshow', claim);
    addEventListener('pagehide', () => inSession((storage) => storage.setItem(TAB_KEY, this.#tab)));
    transact(this.#database, deleteOld).catch(() => {});
  }

  /** The id of the work that was on show when this tab last left the page. */
  get left() {
    return inSession((storage) => storage.getItem(LEFT_KEY)) ?? undefined;
  }

  set left(id) {
    inSession((storage) => storage.setItem(LEFT_KEY, id ?? ''));
  }

  /**
   * A small state is stored before this returns.
   * @type {(id: string, state: State) => Promise<boolean>} Whether the state is kept.
   */
  async put(id, state) {
    const [key, { data, ...settings }] = [`${this.#tab} ${id}`, state];
    this.#newest.set(id, state);
    /** @param {object} record */
    const store = (record) =>
      inSession((storage) => {
        storage.setItem(WORK_KEY + id, JSON.stringify(record));
        return true;
      }) ?? false;
    if (storedValues(state) <= MOST_VALUES_IN_SESSION && store({ state })) {
      if (this.#written.delete(key)) transact(this.#database, (all) => all.delete(key)).catch(() => {});
      return true;
    }
    if (this.#written.get(key)?.data !== data) {
      this.#written.set(key, {
        data,
        done: transact(this.#database, (all) => all.put({ data, time: Date.now() }, key)),
      });
    }
    try {
      await this.#written.get(key)?.done;
    } catch {
      return false;
    }
    return this.#newest.get(id) === state && store({ state: settings, dataKey: key });
  }

  /** @type {(id: string) => Promise<State | null>} */
  async get(id) {
    const newest = this.#newest.get(id);
    if (newest) return newest;
    const record = inSession((storage) => JSON.parse(storage.getItem(WORK_KEY + id) ?? 'null'));
    if (!record?.dataKey) return record && parseState(record.state);
    const { data } = Object(await transact(this.#database, (all) => all.get(record.dataKey)).catch(() => null));
    if (data) return parseState({ ...record.state, data });
    throw new InputError('data-gone', 'The browser no longer holds the data that was here. Open its file again.');
  }
}
