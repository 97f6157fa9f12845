import { SOURCE_LANGUAGE } from '../../wasm/base/languages.js';
import { inLanguage } from '../../wasm/base/messages.js';
import { paletteOf } from '../base/palette.js';
import { Announcer } from './announcer.js';

/** @import { LitElement } from 'lit' */
/** @import { Dialog } from './types.js' */

/** What surrounds a figure and is no part of its state: the element, its colours, its dialog and its messages. */
export class Shell {
  /** @type {Map<() => unknown, unknown>} */
  #locals = new Map();
  announcer = new Announcer(() => this.refresh());
  palette = paletteOf('auto');
  /** @type {Dialog | null} */
  dialog = null;
  notice = '';
  language = SOURCE_LANGUAGE;
  /** While a page opens, the panels wait for its first picture. */
  isPlotAlone = false;

  /** @param {LitElement} host */
  constructor(host) {
    this.host = host;
  }

  /** Renders again, for changes that are not in the state. */
  refresh() {
    this.host.requestUpdate();
  }

  /**
   * Rendering, painting and the user's events are in the element's language by themselves. This is for words that are
   * made later: after an `await`, or in a timer.
   * @template T
   * @param {() => T} work
   */
  inLanguage(work) {
    return inLanguage(this.language, work);
  }

  /** Shows a short message until it is dismissed, or the state next changes. @param {string} text */
  notify(text) {
    this.notice = text;
    this.refresh();
  }

  /** Tells a screen reader what the learner just did. @param {string} text */
  announce(text) {
    this.announcer.did(text);
  }

  /** Opens a dialog, or with null closes it. @param {Dialog | null} dialog */
  showDialog(dialog) {
    const closing = this.dialog;
    this.dialog = dialog;
    if (dialog && !closing) this.notice = '';
    // Closing it properly, before it is removed, hands the focus back to whatever opened it.
    if (closing !== dialog) this.host.shadowRoot?.querySelector('dialog')?.close();
    closing?.onClose?.();
    this.refresh();
  }

  /**
   * A feature's own state for this element, such as a search under way. It is made on first use, and is never stored.
   * @template T
   * @param {() => T} create Also the key, so declare it once, at the top of the feature's file.
   * @returns {T}
   */
  local(create) {
    if (!this.#locals.has(create)) this.#locals.set(create, create());
    return /** @type {T} */ (this.#locals.get(create));
  }
}
