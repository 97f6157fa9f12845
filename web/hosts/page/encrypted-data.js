// Tables in IndexedDB. It outlives the tab, and every file:// page shares it, so the tables are encrypted.

import { unpackRows } from '../../../wasm/checks/rows.js';
import { nextTask } from '../../../wasm/slices.js';
import { cellsOf } from '../../engine/packing.js';

/** @import { TableData } from '../../state/schema.js' */
/** @typedef {{ iv: Uint8Array<ArrayBuffer>, bytes: ArrayBuffer }} Encrypted */

/** Entries with other names were written without encryption. */
const PREFIX = 'encrypted ';
/** Nothing tells a page that its tab has closed for good, so what nobody can decrypt is deleted by age. */
const LIFETIME_MS = 14 * 24 * 3600 * 1000;

/** Packing, encrypting and storing each copy their rows, so a table goes in parts that do not stall the page. */
const MOST_CELLS_AT_ONCE = 250_000;

/** A table's entries sort in their order, and ahead of any longer name. @type {(name: string, place: number) => string} */
const keyOf = (name, place) => PREFIX + name + (place === 0 ? '' : `\t${String(place).padStart(4, '0')}`);

/** @param {string} name */
const keysOf = (name) => IDBKeyRange.bound(keyOf(name, 0), `${keyOf(name, 0)} `, false, true);

/** An AES key, in a form that JSON can hold. */
export const newKey = () => [...crypto.getRandomValues(new Uint8Array(32))];

/** @param {number[]} key */
const importKey = (key) =>
  crypto.subtle.importKey('raw', Uint8Array.from(key), 'AES-GCM', false, ['encrypt', 'decrypt']);

/** @type {(key: number[], plain: BufferSource) => Promise<Encrypted>} */
async function encrypt(key, plain) {
  const iv = crypto.getRandomValues(new Uint8Array(12));
  return { iv, bytes: await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, await importKey(key), plain) };
}

/** @type {(key: number[], encrypted: Encrypted) => Promise<ArrayBuffer>} */
const decrypt = async (key, { iv, bytes }) =>
  crypto.subtle.decrypt({ name: 'AES-GCM', iv }, await importKey(key), bytes);

/**
 * All but the features as JSON, and then runs of rows as doubles, since JSON of millions of numbers would stall the page.
 * @param {TableData} table
 */
function* partsOf(table) {
  yield new TextEncoder().encode(JSON.stringify({ ...table, x: [], test: table.test && { ...table.test, x: [] } }));
  const rows = table.x.concat(table.test?.x ?? []);
  const width = table.featureNames.length;
  const rowsAtOnce = Math.ceil(MOST_CELLS_AT_ONCE / width);
  for (let first = 0; first < rows.length; first += rowsAtOnce)
    yield cellsOf(rows.slice(first, first + rowsAtOnce), width);
}

/** @type {(parts: ArrayBuffer[]) => TableData} */
function tableFrom([rest, ...runs]) {
  /** @type {TableData} */
  const table = JSON.parse(new TextDecoder().decode(rest));
  const columns = table.featureNames.length;
  const rows = runs
    .map((run) => new Float64Array(run))
    .flatMap((values) => unpackRows({ rows: values.length / columns, columns, values }));
  table.x = rows.slice(0, table.y.length);
  if (table.test) table.test.x = rows.slice(table.y.length);
  return table;
}

/** @returns {Promise<IDBDatabase>} */
const openDatabase = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open('margin-lab', 1);
    request.onupgradeneeded = () => request.result.createObjectStore('data').createIndex('time', 'time');
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Every method rejects where the browser forbids IndexedDB. */
export class EncryptedData {
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;

  /** @type {(name: string, key: number[], table: TableData) => Promise<void>} */
  async put(name, key, table) {
    /** @type {Encrypted[]} */
    const parts = [];
    for (const part of partsOf(table)) {
      // A browser may encrypt without letting other tasks run.
      if (part.length >= MOST_CELLS_AT_ONCE) await nextTask();
      parts.push(await encrypt(key, part));
    }
    // A table with one run of rows is one entry.
    const entries = [parts.slice(0, 2), ...parts.slice(2).map((part) => [part])];
    const time = Date.now();
    await this.#transact((store) => {
      /** Each put copies its entry, so it waits for the one before. @param {number} place */
      function putFrom(place) {
        const request = store.put({ parts: entries[place], time }, keyOf(name, place));
        if (place + 1 < entries.length) request.onsuccess = () => putFrom(place + 1);
        return request;
      }
      store.delete(keysOf(name));
      return putFrom(0);
    });
  }

  /** Rejects if the table is gone. @type {(name: string, key: number[]) => Promise<TableData>} */
  async get(name, key) {
    /** @type {{ parts: Encrypted[] }[]} */
    const entries = await this.#transact((store) => store.getAll(keysOf(name)));
    if (entries.length === 0) throw new Error('The table is gone.');
    const parts = entries.flatMap((entry) => entry.parts);
    return tableFrom(await Promise.all(parts.map((part) => decrypt(key, part))));
  }

  /** @type {(name: string) => Promise<TableData | undefined>} */
  async getUnencrypted(name) {
    return (await this.#transact((store) => store.get(name)))?.data;
  }

  /** @param {string} name */
  delete(name) {
    return this.#transact((store) => store.delete(keysOf(name)));
  }

  /** Deletes what is old, and what is not encrypted. */
  async sweep() {
    const tooOld = IDBKeyRange.upperBound(Date.now() - LIFETIME_MS);
    await this.#transact((store) => {
      const old = store.index('time').getAllKeys(tooOld);
      const all = store.getAllKeys();
      all.onsuccess = () => {
        const unencrypted = all.result.filter((name) => !String(name).startsWith(PREFIX));
        for (const name of [...old.result, ...unencrypted]) store.delete(name);
      };
      return all;
    });
  }

  /**
   * @template T
   * @param {(store: IDBObjectStore) => IDBRequest<T>} use
   * @returns {Promise<T>}
   */
  async #transact(use) {
    this.#database ??= openDatabase();
    const transaction = (await this.#database).transaction('data', 'readwrite');
    const request = use(transaction.objectStore('data'));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
