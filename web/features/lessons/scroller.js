import { holdWhileLoading } from './place.js';

/** @type {(box: Element, part: Element) => number} */
const shareDown = (box, part) =>
  (part.getBoundingClientRect().top - box.getBoundingClientRect().top) / box.clientHeight;

/** @type {(box: Element, share: number, signal: AbortSignal) => void} */
function holdExit(box, share, signal) {
  function goToExit() {
    const exit = box.querySelector('.leave .opened');
    if (!exit) return;
    // In a narrow box, the figure is pinned over the top of the text.
    const covered = Number.parseFloat(getComputedStyle(exit).scrollMarginTop) / box.clientHeight;
    box.scrollBy(0, (shareDown(box, exit) - Math.max(share, covered)) * box.clientHeight);
  }
  holdWhileLoading(goToExit, /** @type {Element} */ (box.firstElementChild), signal);
}

/** The box in which an embedded lesson scrolls. A lesson that comes back into the page opens where it was left. */
export class Scroller {
  /** @type {Element | undefined} */
  element;
  #top = 0;
  /** How far down the box the button that led away stood, as a share of its height. @type {number | undefined} */
  #exitAt;
  /** @type {AbortController | undefined} */
  #attached;

  /** @param {Element} [element] */
  attach(element) {
    const [top, exitAt] = [this.#top, this.#exitAt];
    this.element = element;
    this.#attached?.abort();
    if (!element) return;
    this.#attached = new AbortController();
    this.#exitAt = undefined;
    // The text may have moved meanwhile, as when a phone is turned, so a button is a surer mark than a distance.
    if (exitAt !== undefined) holdExit(element, exitAt, this.#attached.signal);
    else if (top > 0) requestAnimationFrame(() => element.scrollTo(0, top));
  }

  noteScroll = () => {
    this.#top = this.element?.scrollTop ?? this.#top;
  };

  /** @param {Element} button The one that leads to the playground. */
  leaveBy(button) {
    this.#exitAt = this.element && shareDown(this.element, button);
  }

  forgetPlace() {
    this.#top = 0;
  }
}
