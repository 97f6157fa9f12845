import { LitElement } from 'lit';
import { SOURCE_LANGUAGE } from '../../wasm/base/languages.js';
import { inLanguage } from '../../wasm/base/messages.js';
import { applyPalette } from '../base/palette.js';
import { createLab } from '../lab/lab.js';
import { parseState } from '../state/schema.js';
import { keepingFocus } from '../ui/focus.js';
import { AttributeReader } from './attribute-reader.js';
import { listenToKeys } from './keys.js';
import { answerInLanguage, watchLanguage } from './language.js';
import { renderLab } from './layout.js';

/** @import { Language } from '../../wasm/base/languages.js' */
/** @import { Palette } from '../base/palette.js' */
/** @import { Connection } from '../engine/connection.js' */
/** @import { State, StateInput } from '../state/schema.js' */
/** @import { Contributions } from './types.js' */

/**
 * `<margin-lab>`. It fires `statechange` when its state changes, and `result` once each new fit has been drawn.
 * Children with `slot="heading"` go at the start of its header.
 */
export class MarginLab extends LitElement {
  /** @type {Palette | null} */
  #appliedPalette = null;
  #contributions;
  #connect;
  #setLanguage;
  /** @type {((() => void) | undefined)[]} */
  #cleanUps = [];
  #attributes;

  /**
   * @param {Contributions} contributions
   * @param {Connection} connection
   */
  constructor(contributions, connection) {
    super();
    const { lab, connect, setLanguage } = createLab(this, contributions.views);
    this.lab = lab;
    this.#contributions = contributions;
    this.#connect = () => connect(connection);
    this.#setLanguage = setLanguage;
    this.#attributes = new AttributeReader(lab);
    listenToKeys(lab);
  }

  /** @returns {State} */
  get state() {
    return this.lab.store.state;
  }

  /**
   * Fields that are left out take their defaults, and the undo history starts afresh.
   * A state that cannot be used throws an `InputError` and changes nothing.
   * @param {StateInput} input
   */
  set state(input) {
    const { data } = this.lab.store.state;
    // As in the library, a program's errors are in English.
    const state = inLanguage(SOURCE_LANGUAGE, () =>
      input?.data === data ? { ...parseState({ ...input, data: undefined }), data } : parseState(input),
    );
    this.lab.player.pause();
    this.lab.store.reset(state);
  }

  /** The fit on show, as `fit` gives it, with the classes as −1 and 1. Null when there is none. */
  get result() {
    return this.lab.run.frame?.fit?.result ?? null;
  }

  /** Whether the figure has yet to catch up with its state. Until it has, `result` may be of an earlier one. */
  get busy() {
    const { store, run, player, plot, shell } = this.lab;
    if (this.isUpdatePending || shell.isPlotAlone) return true;
    if (store.state.lesson !== null) return false;
    const isUnmeasured = plot.size === null && Boolean(plot.canvas?.clientWidth && plot.canvas.clientHeight);
    return isUnmeasured || !run.isSettled || player.pendingPair !== null;
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    this.lab.shell.inLanguage(() => this.#attributes.read(name));
  }

  connectedCallback() {
    const { shell } = this.lab;
    const stopWatching = watchLanguage(this, (language) => this.#followLanguage(language));
    shell.inLanguage(() => this.#attributes.read());
    // A state that was set before the element was defined hides the accessor.
    const early = Object.getOwnPropertyDescriptor(this, 'state');
    super.connectedCallback();
    const undoHooks = this.#contributions.onConnect.map((hook) => shell.inLanguage(() => hook(this.lab)));
    this.#cleanUps = [stopWatching, ...undoHooks, this.#connect()];
    if (early && Reflect.deleteProperty(this, 'state')) this.state = early.value;
    this.requestUpdate();
  }

  createRenderRoot() {
    const root = super.createRenderRoot();
    answerInLanguage(this, this.lab.shell);
    return root;
  }

  /** @param {Language} language */
  #followLanguage(language) {
    if (language === this.lab.shell.language) return;
    this.#setLanguage(language);
    this.lab.shell.inLanguage(() => this.#attributes.reword());
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    for (const cleanUp of this.#cleanUps.splice(0).reverse()) cleanUp?.();
  }

  /** Outside a document there is no engine, and a view that asked it again at each refusal would never stop. */
  shouldUpdate() {
    return this.isConnected;
  }

  /** @param {Map<PropertyKey, unknown>} changed */
  update(changed) {
    this.lab.shell.inLanguage(() => keepingFocus(this.renderRoot, () => super.update(changed)));
  }

  render() {
    return renderLab(this.lab, this.#contributions, this.#attributes.problems);
  }

  updated() {
    const root = this.renderRoot.querySelector('.lab');
    if (!(root instanceof HTMLElement) || this.#appliedPalette === this.lab.shell.palette) return;
    this.#appliedPalette = this.lab.shell.palette;
    applyPalette(root, this.lab.shell.palette);
  }
}

export const createLabElement = () =>
  /** @type {MarginLab} */ (/** @type {unknown} */ (document.createElement('margin-lab')));
