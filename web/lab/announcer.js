import { sentenceGap } from '../../wasm/base/messages.js';

const QUIET_MS = 600;

/** What the live region says. It speaks once things have been still for a moment, and never repeats the summary. */
export class Announcer {
  #timer = 0;
  #action = '';
  /** Null until the first summary, which is no news. @type {string | null} */
  #spokenSummary = null;
  #summary = '';
  #onChange;
  text = '';

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {string} action What the learner just did. */
  did(action) {
    this.#action = action;
    this.#wait();
  }

  /** @param {string} summary */
  found(summary) {
    this.#spokenSummary ??= summary;
    this.#summary = summary;
    this.#wait();
  }

  /** Takes a summary as known, so that only a change from it is news. @param {string} summary */
  passOver(summary) {
    this.#summary = summary;
    this.#spokenSummary = summary;
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** Drops what it has said, and what it was about to. */
  clear() {
    this.stop();
    this.#action = '';
    this.text = '';
  }

  #wait() {
    this.stop();
    // The timer's own turn may come while another element's language is in use.
    const gap = sentenceGap();
    this.#timer = window.setTimeout(() => {
      const news = [this.#action, this.#summary !== this.#spokenSummary && this.#summary].filter(Boolean).join(gap);
      this.#action = '';
      this.#spokenSummary = this.#summary;
      if (!news) return;
      this.text = news;
      this.#onChange();
    }, QUIET_MS);
  }
}
