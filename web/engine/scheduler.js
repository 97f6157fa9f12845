/** @import { Work } from './types.js' */

/** Takes turns among pieces of work, and lets messages in between turns. */
export class Scheduler {
  /** @type {Map<string, Work>} */
  #queue = new Map();
  #channel = new MessageChannel();
  #isWaking = false;
  #listener;

  /** @param {{ onTurn(): void, onCrash(error: unknown): void }} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * Takes the place of any work under the same key, and gives the new work its first turn at once.
   * @param {string} key
   * @param {Work} work
   */
  start(key, work) {
    this.drop(key);
    this.#turn(key, work);
  }

  /** @param {string} key */
  drop(key) {
    this.#queue.get(key)?.return(undefined);
    this.#queue.delete(key);
  }

  /** @type {(key: string, work: Work) => void} */
  #turn(key, work) {
    this.#queue.delete(key);
    try {
      if (!work.next().done) this.#queue.set(key, work);
    } catch (error) {
      this.#queue.clear();
      this.#listener.onCrash(error);
    }
    this.#listener.onTurn();
    if (this.#queue.size === 0 || this.#isWaking) return;
    // A message, unlike a timer, is not delayed when nested or in a background tab.
    this.#isWaking = true;
    this.#channel.port1.onmessage = () => {
      this.#isWaking = false;
      this.#channel.port1.onmessage = null;
      const [next] = this.#queue;
      if (next) this.#turn(...next);
    };
    this.#channel.port2.postMessage(null);
  }
}
