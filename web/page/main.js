import '../element/define.js';
import { render } from 'lit';
import { MarginLab } from '../element/margin-lab.js';
import { registered } from '../element/registry.js';
import { installOffline } from '../offline/register.js';
import { applyPalette, onSystemColoursChange, paletteOf } from '../plot/palette.js';
import { masthead } from './masthead.js';
import styles from './page.css';

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
const playground = new MarginLab();
const heading = Object.assign(document.createElement('div'), { className: 'masthead', slot: 'heading' });
const routes = registered('routes');

/** @type {(() => void) | undefined} */
let leaveRoute;

/** Shows the route that the address names, or else the playground, which keeps its state while it is away. */
function navigate() {
  const hash = new URLSearchParams(location.hash.slice(1));
  const route = routes.find((each) => each.matches(hash));
  leaveRoute?.();
  leaveRoute = undefined;
  render(masthead(routes, route, '#playground'), heading);
  if (route) {
    const outlet = document.createElement('div');
    main.replaceChildren(heading, outlet);
    leaveRoute = route.show(outlet, hash, playground);
  } else if (!playground.isConnected) {
    document.title = 'Margin Lab';
    playground.append(heading);
    main.replaceChildren(playground);
  }
}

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

for (const hook of registered('onPageOpen')) hook(playground);
addEventListener('hashchange', navigate);
navigate();
installOffline();
