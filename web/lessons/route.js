// The course on the site's own page: #lessons and #lesson=slug.

import { render } from 'lit';
import { focusOn } from '../element/focus.js';
import { PLAYGROUND_HASH } from '../page/location.js';
import { LESSONS } from './catalogue.js';
import contentsStyles from './contents.css';
import { contents } from './contents.js';
import { joinPage } from './playground.js';
import { progress } from './progress.js';
import textStyles from './text.css';

/** @import { MarginLab } from '../element/margin-lab.js' */
/** @import { Route } from '../types.js' */

/** Lessons that have been opened keep their attempts for as long as the page lasts. @type {Map<string, MarginLab>} */
const opened = new Map();
/** Where the learner was on leaving for the playground. @type {{ slug: string, top: number } | null} */
let bookmark = null;

/** @type {(outlet: HTMLElement, missing: string | null) => () => void} */
function showContents(outlet, missing) {
  const root = outlet.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(textStyles + contentsStyles);
  root.adoptedStyleSheets = [sheet];
  const draw = () => render(contents(missing), root);
  document.title = 'Lessons · Margin Lab';
  draw();
  scrollTo(0, 0);
  root.querySelector('h1')?.focus({ preventScroll: true });
  return progress.subscribe(draw);
}

/** @type {(outlet: HTMLElement, lesson: (typeof LESSONS)[number], playground: MarginLab) => () => void} */
function showLesson(outlet, { slug, title }, playground) {
  const element = opened.get(slug) ?? /** @type {MarginLab} */ (document.createElement('margin-lab'));
  const top = bookmark?.slug === slug ? bookmark.top : 0;
  opened.set(slug, element);
  joinPage(element.lab, playground);
  element.className = 'whole-page';
  element.state = { lesson: slug, theme: playground.state.theme };
  document.title = `${title} · Margin Lab`;
  outlet.append(element);
  focusOn(element.lab, top > 0 ? '.current .leave :last-child' : 'h1').then(() => scrollTo(0, top));
  let lastTop = top;
  // By the time the route is left, the browser may have scrolled to the next address.
  const note = () => {
    if (new URLSearchParams(location.hash.slice(1)).get('lesson') === slug) lastTop = scrollY;
  };
  addEventListener('scroll', note);
  return () => {
    removeEventListener('scroll', note);
    bookmark = { slug, top: location.hash === PLAYGROUND_HASH ? lastTop : 0 };
    scrollTo(0, 0);
  };
}

/** @type {Route} */
export const route = {
  title: 'Lessons',
  href: '#lessons',
  matches: (hash) => hash.has('lessons') || hash.has('lesson'),
  show(outlet, hash, playground) {
    const lesson = LESSONS.find(({ slug }) => slug === hash.get('lesson'));
    return lesson ? showLesson(outlet, lesson, playground) : showContents(outlet, hash.get('lesson'));
  },
};
