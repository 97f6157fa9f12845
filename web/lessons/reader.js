import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { COURSE, NOTATION } from '#lessons';
import { Challenge } from './challenge.js';
import { Figure } from './figure.js';
import { Follower } from './follower.js';
import { derivation, prose } from './parts.js';
import { openInPlayground, pageOf } from './playground.js';
import { progress } from './progress.js';

/** @import { Lab } from '../types.js' */
/** @import { Derivation, Lesson, Packed, Scene } from './types.js' */

/** One lesson inside one element, with all that the learner has done to it. */
export class Reader {
  /** How many lines of each are unfolded. @type {Map<Derivation, number>} */
  #unfolded = new Map();
  #scenes;
  #isOnPage;

  /**
   * @param {Lab} lab
   * @param {Lesson} lesson
   */
  constructor(lab, lesson) {
    const refresh = () => lab.refresh();
    this.lab = lab;
    this.lesson = lesson;
    this.follower = new Follower(refresh);
    this.#isOnPage = pageOf(lab) !== undefined;
    this.#scenes = lesson.scenes.map((scene) => {
      const figure = new Figure(scene.figure);
      const challenge = scene.challenge && new Challenge({ slug: lesson.slug, spec: scene.challenge, figure, refresh });
      return { scene, figure, challenge };
    });
  }

  get figures() {
    return this.#scenes.map(({ figure }) => figure);
  }

  render() {
    const { lesson, follower } = this;
    const at = COURSE.indexOf(lesson);
    const { solved, total } = progress.summary(lesson.slug);
    for (const figure of this.figures) figure.setTheme(this.lab.state.theme);
    return html`
      <div class="reader course" lang="en-GB" ${ref(follower.attach)} @scroll=${follower.follow}>
        <article>
          <header>
            <p class="eyebrow">Lesson ${at + 1} of ${COURSE.length}</p>
            <h1 tabindex="-1">${lesson.title}</h1>
            <p class="standfirst">${lesson.summary}</p>
          </header>
          <div class="scenes">
            ${this.#scenes.map((parts, index) => this.#scene(parts, index))}
          </div>
          <footer>
            ${total > 0 ? html`<p class="note">You have solved ${solved} of this lesson’s ${total} challenges.</p>` : nothing}
            ${this.#isOnPage ? neighbours(at) : nothing}
            <details><summary>Notation</summary>${this.#prose(NOTATION)}</details>
          </footer>
        </article>
      </div>`;
  }

  /**
   * Focus on a control brings its figure into view, so the figure comes after the controls, where Tab can reach it.
   * @type {(parts: { scene: Scene, figure: Figure, challenge?: Challenge }, index: number) => unknown}
   */
  #scene({ scene, figure, challenge }, index) {
    const { follower } = this;
    const isFirstChallenge = index === this.#scenes.findIndex((each) => each.challenge);
    /** @param {Event} event */
    const hold = (event) => follower.hold(index, event);
    const reset = () => {
      figure.reset();
      challenge?.reset();
    };
    return html`
      <section class=${index === follower.current ? 'current' : ''} data-challenge=${challenge?.spec.id ?? nothing}
        @focusin=${hold} @pointerdown=${hold}>
        ${isFirstChallenge ? html`<h2>Challenges</h2>` : nothing} ${challenge?.heading()} ${this.#prose(scene.lead)}
        <div class="bench">
          ${figure.controls}
          <div class="leave">
            <button type="button" @click=${reset}>Reset the figure</button>
            <button type="button" @click=${() => openInPlayground(this.lab, figure.element.state)}>Open in the playground</button>
          </div>
        </div>
        <div class="rail">
          <figure>${figure.picture}<figcaption>${this.#prose(scene.figure.caption)}</figcaption></figure>
        </div>
        ${challenge?.form()}
        ${scene.rest.map((part) => (typeof part === 'string' ? this.#prose(part) : this.#derivation(part)))}
      </section>`;
  }

  /** @param {Derivation} part */
  #derivation(part) {
    const lines = part.lines.map((line) => this.#linked(line));
    return derivation({ ...part, lines }, this.#unfolded.get(part) ?? 1, (shown) => {
      this.#unfolded.set(part, shown);
      this.lab.refresh();
    });
  }

  /** @param {Packed} packed */
  #prose(packed) {
    return prose(this.#linked(packed));
  }

  /** In another site's page, a link to a lesson would change that page's address. @param {Packed} packed */
  #linked(packed) {
    return this.#isOnPage ? packed : packed.replace(/<a href="#[^>]*>(.*?)<\/a>/g, '$1');
  }
}

/** @param {number} at */
function neighbours(at) {
  /** @type {(lesson: Lesson | undefined, rel: string, lead: string) => unknown} */
  const link = (lesson, rel, lead) =>
    lesson
      ? html`<a rel=${rel} href="#lesson=${lesson.slug}"><small>${lead}</small> ${lesson.title}</a>`
      : html`<a href="#lessons"><small>Index</small> All lessons</a>`;
  return html`
    <nav aria-label="Lessons">${link(COURSE[at - 1], 'prev', 'Previous')}${link(COURSE[at + 1], 'next', 'Next')}</nav>`;
}
