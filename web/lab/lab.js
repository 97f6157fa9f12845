// Makes one figure's services, and says what each does when another has news.

import { onSystemColoursChange, paletteOf } from '../base/palette.js';
import { markOnce } from '../base/performance-marks.js';
import { layOut } from '../base/viewport.js';
import { Plot } from '../plot/plot.js';
import { parseState } from '../state/schema.js';
import { Store } from '../state/store.js';
import { summarise } from '../words/summary.js';
import { Editor } from './editor.js';
import { Gesture } from './gesture.js';
import { Player } from './player.js';
import { Run } from './run.js';
import { Shell } from './shell.js';
import { Views } from './views.js';
import { watchVisibility } from './visibility.js';

/** @import { LitElement } from 'lit' */
/** @import { Language } from '../../wasm/base/languages.js' */
/** @import { Connection } from '../engine/connection.js' */
/** @import { Frame } from '../engine/types.js' */
/** @import { Overlay } from '../plot/types.js' */
/** @import { View } from './types.js' */

/**
 * A part takes one of these, or a `Pick` of those that it uses.
 * @typedef {{ store: Store, gesture: Gesture, run: Run, shell: Shell, player: Player, editor: Editor, views: Views,
 *   plot: Plot, overlays: Set<FeatureOverlay> }} Lab
 */

/**
 * What a feature adds to the plot under every view. While it takes the clicks, `clickHint` says what they do.
 * @typedef {Partial<Overlay> & { clickHint?(): string }} FeatureOverlay
 */

/** Stands in until the plot has been laid out, so that an element that is not displayed still has a result. */
const USUAL_SIZE = { width: 640, height: 480 };

/** @type {(lab: Lab) => Overlay} */
function overlayOf(lab) {
  const { layers, interaction } = lab.views.onPlot ?? {};
  const isPicking = () => interaction?.isPicking?.(lab) ?? false;
  const added = [...lab.overlays];
  /** A view that has asked for a pick gets it. @param {(overlay: Partial<Overlay>) => boolean | undefined} takes */
  const isTaken = (takes) => !isPicking() && added.some(takes);
  return {
    layers: () => [...(layers?.(lab) ?? []), ...added.flatMap((each) => each.layers?.() ?? [])],
    handles: (scene) => [
      ...(interaction?.handles?.(lab, scene) ?? []),
      ...added.flatMap((each) => each.handles?.(scene) ?? []),
    ],
    isPicking,
    pickPoint: (row) => isTaken((each) => each.pickPoint?.(row)) || (interaction?.pickPoint?.(lab, row) ?? false),
    pickPlace: (at) => isTaken((each) => each.pickPlace?.(at)) || (interaction?.pickPlace?.(lab, at) ?? false),
  };
}

/**
 * @param {LitElement} host It is sent the events `statechange` and `result`.
 * @param {View[]} allViews
 * @returns {{ lab: Lab, connect(connection: Connection): () => void, setLanguage(language: Language): void }}
 *   `connect` gives the function that undoes it.
 */
export function createLab(host, allViews) {
  const shell = new Shell(host);
  const store = new Store(parseState({}), (group) => {
    gesture.onStateChange(group);
    onStateChange();
  });
  const gesture = new Gesture(store, { onPause: sync, onEnd: onStateChange });
  const run = new Run({ store, shell }, { onFrame, onError: () => player.pause(), onStale: sync });
  // The frames that came while it played went untold, and no other is on its way.
  const player = new Player({ store, gesture, run, shell }, () => run.isSettled && shell.inLanguage(announceFit));
  const editor = new Editor({ store, gesture, run, shell });
  const views = new Views(allViews, { store, gesture, run });
  const plot = new Plot({ store, gesture, run, shell, editor, overlay: () => overlayOf(lab), onResize: sync });
  /** @type {Lab} */
  const lab = { store, gesture, run, shell, player, editor, views, plot, overlays: new Set() };
  let playsOnWaking = false;

  /** Brings the engine and the screen up to date. */
  function sync() {
    const { state } = store;
    const display = {
      area: layOut(plot.size ?? USUAL_SIZE).area,
      viewport: gesture.viewport,
      live: gesture.isActive,
      paused: gesture.heldPoint !== null && !gesture.isPointMoving,
      analysis: views.analysis,
      language: shell.language,
    };
    shell.palette = paletteOf(state.theme);
    const isFrameDue = state.lesson === null && run.request(display);
    if (isFrameDue) plot.repaintIfLate();
    else plot.repaint();
    // While a point is dragged, the panels have nothing new to show until its frame comes.
    if (!isFrameDue || !gesture.heldPoint) shell.refresh();
  }

  function onStateChange() {
    shell.notice = '';
    playsOnWaking = false;
    sync();
    if (store.state.step === null) player.pause();
    host.dispatchEvent(new Event('statechange'));
  }

  /** @type {(frame: Frame, before: Frame | null) => void} */
  function onFrame(frame, before) {
    if (frame.fit) markOnce('first-frame');
    views.onFrame(frame, before);
    shell.refresh();
    plot.paintNewFrame();
    if (frame.progress) return;
    if (plot.handleIndex !== null && views.onPlot && views.frame)
      shell.announce(views.onPlot.describe(lab, views.frame));
    announceFit();
    host.dispatchEvent(new CustomEvent('result', { detail: frame.fit?.result ?? null }));
  }

  /** Tells a screen reader how the fit stands, unless it is on the move or out of sight. */
  function announceFit() {
    if (!run.frame || gesture.isActive || player.isPlaying) return;
    const { text } = summarise(run.frame, run);
    if (run.isIdle) shell.announcer.passOver(text);
    else shell.announcer.found(text);
  }

  /** An element out of sight stops playing and puts off a long fit, and takes both up again. @param {boolean} isVisible */
  function onVisibilityChange(isVisible) {
    if (run.isIdle !== isVisible) return;
    run.isIdle = !isVisible;
    if (!isVisible) {
      playsOnWaking = player.isPlaying;
      player.pause();
    } else if (playsOnWaking) player.play();
    sync();
  }

  /** @param {Connection} connection */
  function connect(connection) {
    markOnce('start');
    const stops = [onSystemColoursChange(sync), watchVisibility(host, onVisibilityChange)];
    run.connect(connection);
    sync();
    return () => {
      playsOnWaking = false;
      shell.showDialog(null);
      player.pause();
      shell.announcer.stop();
      run.disconnect();
      for (const stop of stops) stop();
    };
  }

  /** @param {Language} language */
  function setLanguage(language) {
    if (language === shell.language) return;
    shell.language = language;
    // Its words are in the old language.
    shell.announcer.clear();
    sync();
  }

  return { lab, connect, setLanguage };
}
