/** A scene is current once its top has risen past this share of the space left for the text. */
const READING_LINE = 0.45;

/** Works out which scene the learner is reading, so that its figure can be the one in view. */
export class Follower {
  /** @type {Element | undefined} */
  #root;
  #scrollTop = 0;
  /** What the learner last touched in the text. Its scene stays current while it is in sight. @type {Element | null} */
  #held = null;
  #onChange;
  current = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** For Lit's `ref`. A lesson that comes back from the playground opens where it was left. @param {Element} [root] */
  attach = (root) => {
    const [isNew, scrollTop] = [root && root !== this.#root, this.#scrollTop];
    this.#root = root ?? this.#root;
    if (isNew && scrollTop > 0) requestAnimationFrame(() => root?.scrollTo(0, scrollTop));
  };

  follow = () => {
    const root = this.#root;
    const sections = [...(root?.querySelectorAll('section') ?? [])];
    const figure = sections[0]?.querySelector('figure');
    if (!root?.isConnected || !figure || getComputedStyle(figure).position !== 'sticky') return;
    this.#scrollTop = root.scrollTop;
    const [frame, picture, text] = [root, figure, sections[0]].map((each) => each.getBoundingClientRect());
    const isOwnScroller = root.scrollHeight > root.clientHeight + 1;
    const [edge, bottom] = isOwnScroller ? [frame.top, frame.bottom] : [0, innerHeight];
    const top = edge + (picture.left < text.right - 1 ? picture.height : 0);
    const held = this.#held?.getBoundingClientRect();
    if (held && held.bottom > top && held.top < bottom) return;
    this.#held = null;
    const line = top + READING_LINE * (bottom - top);
    this.#show(
      Math.max(
        sections.findLastIndex((section) => section.getBoundingClientRect().top < line),
        0,
      ),
    );
  };

  /** @type {(index: number, event: Event) => void} */
  hold(index, { target }) {
    // A finger that lands on plain text is only scrolling.
    const control = /** @type {Element} */ (target).closest('.bench, .attempt, .unfold');
    if (!control) return;
    this.#held = control;
    this.#show(index);
  }

  /** @param {number} index */
  #show(index) {
    if (index === this.current) return;
    this.current = index;
    this.#onChange();
  }
}
