// Where the reader is on the site's own page, kept for each entry in the tab's history.

/** @typedef {{ scene: number, offset: number }} Place How far the top of the window is into a scene, or the page. */

/** Browsers limit how often an entry may change. */
const WRITE_DELAY_MS = 300;
/** By this time after a load, the figures' panels have filled. */
const LOADING_MS = 5000;

/** These are newer than what the entries hold, but do not outlast the page. @type {Map<number, Place>} */
const latest = new Map();

/** @param {ParentNode} root */
const scenesIn = (root) => [...root.querySelectorAll('section')];
/** @param {Element} [scene] */
const topOf = (scene = document.documentElement) => scene.getBoundingClientRect().top;

/** @param {{ id: number, place?: Place }} reading */
function markEntry(reading) {
  try {
    history.replaceState({ ...history.state, reading }, '');
  } catch {
    // Some sandboxes forbid it. Back then leads to the top of the lesson.
  }
}

/**
 * Panels that fill after a load move the text, so the place is found again each time, until the reader takes over.
 * @type {(goToPlace: () => void, text: Element, signal: AbortSignal) => void}
 */
export function holdWhileLoading(goToPlace, text, signal) {
  const observer = new ResizeObserver(goToPlace);
  const release = () => observer.disconnect();
  observer.observe(text);
  for (const type of ['wheel', 'pointerdown', 'keydown']) addEventListener(type, release, { signal, once: true });
  signal.addEventListener('abort', release);
  setTimeout(release, LOADING_MS);
}

/**
 * Scrolls to where this entry was left, or to the top if it is new, and notes the place until `signal` aborts.
 * @param {ParentNode} root
 * @param {AbortSignal} signal
 * @returns {HTMLElement | undefined} The scene that the reader has come back to.
 */
export function keepPlace(root, signal) {
  const { id = Math.random(), place: written } = history.state?.reading ?? {};
  const { scene = -1, offset = 0 } = latest.get(id) ?? written ?? {};
  markEntry({ id, place: written });
  const goToPlace = () => scrollBy(0, topOf(scenesIn(root)[scene]) + offset);
  goToPlace();
  if (written && !latest.has(id)) holdWhileLoading(goToPlace, document.body, signal);

  // The browser may scroll for the next entry before this one's route is left.
  const isCurrent = () => history.state?.reading?.id === id;
  let timer = 0;
  function note() {
    if (!isCurrent()) return;
    const scenes = scenesIn(root);
    // Present hides all the scenes but one.
    const at = scenes.findLastIndex((each) => each.offsetHeight > 0 && topOf(each) <= 0);
    const place = { scene: at, offset: -topOf(scenes[at]) };
    latest.set(id, place);
    clearTimeout(timer);
    timer = window.setTimeout(() => isCurrent() && markEntry({ id, place }), WRITE_DELAY_MS);
  }
  addEventListener('scroll', note, { signal });
  // A click may lead away before the last scroll has been announced.
  addEventListener('click', note, { signal, capture: true });
  return scenesIn(root)[scene];
}
