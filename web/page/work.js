// Each entry in a tab's history names a piece of work. A link starts a new piece, so Back returns to the one before,
// a reload finds its own, and no tab writes over another's.

import { InputError } from '../../wasm/input-error.js';
import { sourceFiles } from '../embed/compact.js';
import { fromLink, LINK_KEY, toHash } from '../embed/link.js';
import { parseState } from '../state/schema.js';
import { markEntry, routeNamed, workOfEntry } from './address.js';
import { BUILT_IN_STATE_ID } from './document.js';
import { isFramed, PLAYGROUND_HASH, wasReloaded } from './location.js';
import { newId, Shelf } from './shelf.js';

/** @import { MarginLab } from '../element/margin-lab.js' */
/** @import { State } from '../state/schema.js' */

/** Browsers limit how often the address may change. */
const ADDRESS_DELAY_MS = 400;

function builtInState() {
  try {
    return parseState(JSON.parse(document.getElementById(BUILT_IN_STATE_ID)?.textContent ?? '{}'));
  } catch {
    throw new InputError('bad-state', 'The figure in this file is damaged. Download the file again.');
  }
}

export class Work {
  #playground;
  #shelf = new Shelf();
  #id = '';
  /** What the page shows with nothing in its address. It need not be kept. @type {State | null} */
  #untouched = null;
  /** The last state that a reload would find. @type {State | null} */
  #safe = null;
  #addressTimer = 0;
  #visits = 0;

  /** @param {MarginLab} playground */
  constructor(playground) {
    this.#playground = playground;
    playground.addEventListener('statechange', () => playground.lab.store.live || this.#keep());
    addEventListener('beforeunload', (event) => {
      if (this.#id && playground.state !== this.#safe && !isFramed()) event.preventDefault();
    });
    if (isFramed()) return;
    // Chromium drops an entry's mark if its address changes while a reload is starting. Frames share the tab's
    // storage, so only a page of its own can look there for the mark.
    addEventListener('pagehide', () => {
      if (this.#id) this.#shelf.left = this.#id;
    });
    const { left } = this.#shelf;
    if (left && wasReloaded() && !workOfEntry()) markEntry(left);
  }

  /** Shows the work that this entry in the history stands for, or else the link in its address. */
  async followAddress() {
    const visit = ++this.#visits;
    const [marked, link] = [workOfEntry(), routeNamed().hash.get(LINK_KEY)];
    clearTimeout(this.#addressTimer);
    if (this.#id && (marked ? marked === this.#id : link === null)) {
      markEntry(this.#id);
      if (link === null) this.#keep();
      return;
    }
    try {
      const kept = marked ? await this.#shelf.get(marked) : null;
      const state = kept ?? (link === null ? builtInState() : await fromLink(link));
      if (visit !== this.#visits) return;
      if (!kept && link === null) this.#untouched = state;
      this.#start(marked ?? newId(), state);
      // A link that has only just been opened stays in the address as it was written.
      if (!kept) clearTimeout(this.#addressTimer);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (visit !== this.#visits) return;
      if (!this.#id)
        [this.#id, this.#untouched, this.#safe] = [newId(), this.#playground.state, this.#playground.state];
      markEntry(this.#id);
      this.#playground.lab.notify(error.message);
    }
  }

  /** @type {(id: string, state: State) => void} */
  #start(id, state) {
    const { lab } = this.#playground;
    [this.#id, this.#safe] = [id, state];
    markEntry(id);
    lab.showDialog(null);
    lab.player.pause();
    lab.store.reset(state);
  }

  async #keep() {
    const { state } = this.#playground;
    if (!this.#id || state === this.#untouched) return;
    clearTimeout(this.#addressTimer);
    this.#addressTimer = window.setTimeout(() => this.#updateAddress(state), ADDRESS_DELAY_MS);
    if (await this.#shelf.put(this.#id, state)) this.#safe = state;
  }

  /**
   * Keeps the address a link to what is on show. Addresses are bookmarked, synchronised and pasted without a thought,
   * so the rows of a file stay out of them.
   * @param {State} state
   */
  async #updateAddress(state) {
    const visit = this.#visits;
    const hash = sourceFiles(state).length > 0 ? null : await toHash(state);
    if (visit !== this.#visits || state !== this.#playground.state || routeNamed().route) return;
    if (markEntry(this.#id, hash ?? PLAYGROUND_HASH) && hash) this.#safe = state;
  }
}
