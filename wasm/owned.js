/** @import { Handle } from './core-module.js' */
import { InputError } from './input-error.js';

/** @type {FinalizationRegistry<Handle>} */
const forgotten = new FinalizationRegistry((handle) => handle.delete());

/**
 * A C++ object that is freed on `close`, or else some time after it is no longer used.
 * @template {Handle} H
 */
export class Owned {
  /** @type {H | undefined} */
  #handle;

  /** @param {H} handle */
  constructor(handle) {
    this.#handle = handle;
    forgotten.register(this, handle, this);
  }

  /** @protected */
  get handle() {
    if (this.#handle) return this.#handle;
    throw new InputError('closed', 'This run has been closed. Start a new one.');
  }

  close() {
    forgotten.unregister(this);
    this.#handle?.delete();
    this.#handle = undefined;
  }
}
