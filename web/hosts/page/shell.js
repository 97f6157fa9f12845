import { render } from 'lit';
import { isFramed, PLAYGROUND_HASH } from '../../base/location.js';
import { applyPalette, onSystemColoursChange, paletteOf } from '../../base/palette.js';
import { createLabElement } from '../../element/margin-lab.js';
import { focusOn } from '../../ui/focus.js';
import { installOffline } from '../offline/register.js';
import { routeNamed } from './address.js';
import { listenToClicker } from './clicker.js';
import { liveInFrame } from './frame.js';
import { masthead } from './masthead.js';
import styles from './page.css';
import { Work } from './work.js';

/** @import { MarginLab } from '../../element/margin-lab.js' */
/** @import { Contributions, Route } from '../../element/types.js' */

/** How long the panels wait for a first picture that is slow to come. */
const PANELS_PATIENCE_MS = 400;

/** The panels take longer to make than the plot, so they are made once it is on the screen. @param {MarginLab} playground */
function showPlotFirst(playground) {
  const { shell } = playground.lab;
  shell.isPlotAlone = true;
  const patience = setTimeout(showPanels, PANELS_PATIENCE_MS);
  playground.addEventListener('result', () => requestAnimationFrame(() => setTimeout(showPanels)), { once: true });
  function showPanels() {
    clearTimeout(patience);
    shell.isPlotAlone = false;
    shell.refresh();
  }
}

/** @param {MarginLab} playground */
function applyStyles(playground) {
  let theme = playground.state.theme;
  const followTheme = () => applyPalette(document.documentElement, paletteOf(theme));
  playground.addEventListener('statechange', () => {
    if (theme === playground.state.theme) return;
    theme = playground.state.theme;
    followTheme();
  });
  onSystemColoursChange(followTheme);
  followTheme();

  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/**
 * @param {MarginLab} playground
 * @param {Route[]} routes
 * @returns {() => void} Shows the route that the address names, or else the playground.
 */
function router(playground, routes) {
  const main = /** @type {HTMLElement} */ (document.querySelector('main'));
  const heading = Object.assign(document.createElement('div'), { className: 'masthead', slot: 'heading' });
  /** @type {(() => void) | undefined} */
  let leaveRoute;
  function showRoute() {
    const { route, hash } = routeNamed(routes);
    const wasAway = leaveRoute !== undefined;
    leaveRoute?.();
    leaveRoute = undefined;
    render(masthead(routes, route, PLAYGROUND_HASH, onSwitch), heading);
    if (route) {
      const outlet = document.createElement('div');
      main.replaceChildren(heading, outlet);
      leaveRoute = route.show(outlet, hash, playground);
    } else if (!playground.isConnected) {
      document.title = 'Margin Lab';
      playground.append(heading);
      main.replaceChildren(playground);
      if (wasAway) focusOn(playground.lab.shell, 'canvas');
    }
  }
  function onSwitch() {
    const top = scrollY;
    showRoute();
    heading.querySelector('button')?.focus({ preventScroll: true });
    scrollTo(0, top);
  }
  return showRoute;
}

/** @param {Contributions} contributions */
export async function openPage({ routes, onPageOpen }) {
  const playground = createLabElement();
  const [work, showRoute] = [new Work(playground, routes), router(playground, routes)];
  applyStyles(playground);
  // A frame needs its panels at once, to know its height.
  if (!isFramed()) showPlotFirst(playground);
  for (const hook of onPageOpen) hook(playground);
  addEventListener('hashchange', () => work.followAddress().finally(showRoute));
  // Two entries in the history may have one address and different work.
  addEventListener('popstate', () => work.followAddress());
  await work.followAddress().finally(showRoute);
  if (isFramed()) liveInFrame(playground);
  else listenToClicker(playground);
  installOffline();
}
