import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { currentLanguage, message } from '../../../wasm/base/messages.js';
import { focusOn } from '../../ui/focus.js';
import { installMathFont } from '../../ui/math-font.js';
import { solverIn } from './ask-solver.js';
import { handIn, identity, saveReminder } from './assignment.js';
import { Challenge } from './challenge.js';
import { BUILT_IN } from './course.js';
import { Figure } from './figure.js';
import { glossary, toggleDefinition } from './glossary.js';
import { linkClicked, settleLinks } from './links.js';
import { lessonList, neighbours } from './navigation.js';
import { derivation, goals, problem, prose } from './parts.js';
import { isOnSite, openInPlayground, pageOf } from './playground.js';
import { practiceAfter } from './practice/contents.js';
import { Presenter } from './presenter.js';
import { drawsFor, mayRedraw } from './questions/draws.js';
import { worded } from './questions/wording.js';
import { reopenMismarked } from './remarking.js';
import { Scroller } from './scroller.js';

/** @import { Lab } from '../../lab/lab.js' */
/** @import { Course } from './course.js' */
/** @import { ChallengeSpec, Derivation, Lesson, Markup, Scene } from './types.js' */

/** @typedef {{ figure?: Figure, challenge?: Challenge }} Live */

/** @type {Scene} */
const NO_TEXT = { lead: [], rest: [] };

/** @type {(figure: Figure, challenge?: Challenge) => void} */
function reset(figure, challenge) {
  figure.reset();
  challenge?.reset();
}

/** @type {(lesson: Lesson, lessons: Lesson[]) => string} */
function eyebrowOf(lesson, lessons) {
  if (lessons.length > 1) {
    const values = { number: lessons.indexOf(lesson) + 1, count: lessons.length };
    return message({ defaultMessage: 'Lesson {number} of {count}' }, values);
  }
  return lesson.assignment ? message({ defaultMessage: 'Assignment' }) : message({ defaultMessage: 'Lesson' });
}

/** One lesson inside one element, with all that the learner has done to it. */
export class Reader {
  #slug;
  /** How many lines of each derivation are unfolded, by its scene and its place there. @type {Map<string, number>} */
  #unfolded = new Map();
  /** What is live in each scene. Until it has the student's numbers, it is only a header. @type {Live[]} */
  #scenes = [{}];
  /** @type {'closed' | 'searching' | 'failed' | 'open'} */
  #stage = 'closed';
  /** The figure that was last opened in the playground. @type {Figure | undefined} */
  #opened;
  #scroller = new Scroller();
  #wantsGlossary = false;

  /**
   * @param {Lab} lab
   * @param {Course} course
   * @param {Lesson} lesson
   */
  constructor(lab, course, lesson) {
    const { progress } = course;
    installMathFont();
    this.lab = lab;
    this.course = course;
    this.#slug = lesson.slug;
    this.student = progress.student;
    this.filesOpened = progress.filesOpened;
    this.presenter = new Presenter(lab.shell, []);
    if (!this.#waitsForId && !mayRedraw(lesson)) this.#open([]);
  }

  /** It is found again each time, since a built-in lesson's text is in the language of the moment. */
  get lesson() {
    return /** @type {Lesson} */ (this.course.pack.lessons.find(({ slug }) => slug === this.#slug));
  }

  /** @param {number[]} draws One for each scene. */
  #open(draws) {
    const { lab, lesson } = this;
    const { progress } = this.course;
    const refresh = () => lab.shell.refresh();
    this.#scenes = lesson.scenes.map((scene, at) => {
      const spec = scene.challenge;
      const use = { seed: progress.seed, draw: draws[at], question: spec?.question };
      const figure = scene.figure && new Figure(scene.figure, use);
      const shown = () => /** @type {ChallengeSpec} */ (worded(this.lesson.scenes[at]).challenge);
      const challenge = spec && new Challenge({ progress, slug: lesson.slug, spec, shown, figure, refresh });
      return { figure, challenge };
    });
    const slides = this.#scenes.flatMap(({ figure, challenge }) =>
      figure ? { reset: () => reset(figure, challenge) } : [],
    );
    this.presenter = new Presenter(lab.shell, slides);
    this.#stage = 'open';
    // If the solver stops, this is tried again when the lesson is next opened.
    reopenMismarked(progress, lesson.slug, solverIn(lab.run)).then(refresh, () => {});
  }

  /** The solver finds the student's first points that suit the questions. */
  async #findNumbers() {
    const { lab, lesson, course } = this;
    this.#stage = 'searching';
    try {
      this.#open(await drawsFor(lesson, course.progress.seed, solverIn(lab.run)));
    } catch {
      // An element that has left its document tries again when it is back.
      this.#stage = lab.shell.host.isConnected ? 'failed' : 'closed';
    }
    lab.shell.refresh();
  }

  #stageNote() {
    if (this.#stage === 'searching') {
      return html`<p class="note" role="status">${message({ defaultMessage: 'Making your numbers…' })}</p>`;
    }
    if (this.#stage !== 'failed') return nothing;
    return problem(message({ defaultMessage: 'The solver stopped before your numbers were made. Reload the page.' }));
  }

  /** Another student, or a hand-in that has been opened, needs a new reader. */
  get isCurrent() {
    const { student, filesOpened } = this.course.progress;
    return this.student === student && this.filesOpened === filesOpened;
  }

  get #waitsForId() {
    return this.lesson.assignment && !this.student;
  }

  get figures() {
    return this.#scenes.flatMap(({ figure }) => figure ?? []);
  }

  render() {
    const { presenter } = this;
    if (this.#stage === 'closed' && !this.#waitsForId) this.#findNumbers();
    for (const figure of this.figures) figure.setTheme(this.lab.store.state.theme);
    this.lab.shell.host.updateComplete.then(
      () => this.#scroller.element && settleLinks(this.#scroller.element, this.course),
    );
    return html`
      <div class="reader course ${this.lesson.assignment ? 'assignment' : ''} ${presenter.at < 0 ? '' : 'presenting'}" aria-busy=${this.#stage === 'searching'} tabindex=${presenter.at < 0 ? nothing : -1} ${ref(this.#attach)} @scroll=${this.#scroller.noteScroll}
        @click=${this.#followLink} @keydown=${presenter.onKey} @fullscreenchange=${presenter.onFullscreenChange}>
        <article class="scenes">${this.#scenes.map((parts, index) => this.#scene(parts, index))}</article>
        ${presenter.bar(this.lesson.title)}
      </div>`;
  }

  /** A lesson comes back into the page as text to read. @param {Element} [element] */
  #attach = (element) => {
    this.#scroller.attach(element);
    if (!element) this.presenter.end();
  };

  /** Another site's address is not ours to change, so there the element itself turns to the lesson. @param {Event} event */
  #followLink = (event) => {
    const { course, lab } = this;
    toggleDefinition(event, course);
    const lesson = linkClicked(event, 'lesson')?.name;
    if (lesson === undefined || isOnSite(lab)) return;
    event.preventDefault();
    this.#scroller.forgetPlace();
    lab.store.set({ lesson });
    focusOn(lab.shell, 'h1');
  };

  #header() {
    const { lesson, course, lab } = this;
    const { lessons } = course.pack;
    const at = lessons.indexOf(lesson);
    const present = html`<button type="button" class="button present" @click=${() => this.presenter.start()}>${message({ defaultMessage: 'Present', description: 'Show the figures as slides' })}</button>`;
    return html`
      <header>
        ${lesson.assignment || !lesson.scenes.some(({ figure }) => figure) ? nothing : present}
        <p class="eyebrow">${eyebrowOf(lesson, lessons)}</p>
        <h1 tabindex="-1">${lesson.title}</h1>
        <p class="standfirst">${lesson.question ? prose(lesson.question) : lesson.summary}</p>
        ${goals(lesson)}
        ${lesson.assignment ? identity(course, lab) : nothing} ${this.#stageNote()}
        ${pageOf(lab.shell) || lessons.length === 1 ? nothing : lessonList(course, at)}
      </header>`;
  }

  /** It has as many formulas as a lesson, so it is written out only once it is opened. */
  #glossary() {
    const onToggle = () => {
      this.#wantsGlossary = true;
      this.lab.shell.refresh();
    };
    const terms = () => (this.#wantsGlossary ? glossary(this.course.glossary) : nothing);
    return html`
      <details @toggle=${onToggle}>
        <summary>${message({ defaultMessage: 'Glossary' })}</summary>
        ${guard([this.#wantsGlossary, currentLanguage()], terms)}
      </details>`;
  }

  #footer() {
    const { lesson, course, lab } = this;
    const { lessons } = course.pack;
    const { solved, total } = course.progress.summary(lesson.slug);
    const standing = message(
      { defaultMessage: 'You have solved {solved} of this lesson’s {total} challenges.' },
      { solved, total },
    );
    const tally = total > 0 ? html`<p class="note">${standing}</p>` : nothing;
    const ending = () => (lesson.assignment ? handIn(course, lesson.slug, lab.shell) : tally);
    return html`
      <footer>
        ${this.#stage === 'open' ? ending() : nothing}
        ${course === BUILT_IN && isOnSite(lab) ? practiceAfter(lesson.slug) : nothing}
        ${lessons.length > 1 ? neighbours(course, lessons.indexOf(lesson), isOnSite(lab)) : nothing}
        ${course.glossary.length > 0 ? this.#glossary() : nothing}
        <details><summary>${message({ defaultMessage: 'Notation' })}</summary>${prose(course.notation)}</details>
      </footer>`;
  }

  /**
   * The first scene holds the header and the last the footer, so that their figures are whole at each end of the page.
   * @type {(parts: Live, index: number) => unknown}
   */
  #scene({ figure, challenge }, index) {
    const scene = this.#stage === 'open' ? worded(this.lesson.scenes[index]) : NO_TEXT;
    const isFirstChallenge = index === this.#scenes.findIndex((each) => each.challenge);
    return html`
      <section class=${!figure ? 'plain' : figure === this.figures[this.presenter.at] ? 'shown' : ''} tabindex="-1" data-challenge=${challenge?.spec.id ?? nothing}>
        ${index === 0 ? this.#header() : nothing}
        ${isFirstChallenge ? this.#challengesHeading() : nothing} ${challenge?.heading()} ${prose(scene.lead)}
        ${figure ? this.#figure(figure, scene.figure?.caption, challenge) : nothing}
        <div class="after">
          ${challenge?.form()}
          ${challenge && this.lesson.assignment ? saveReminder(this.course, this.lesson.slug, challenge.spec, this.lab.shell) : nothing}
          ${scene.rest.map((part, at) => (Array.isArray(part) ? prose(part) : this.#derivation(part, `${index} ${at}`)))}
          ${index === this.#scenes.length - 1 ? this.#footer() : nothing}
        </div>
      </section>`;
  }

  /** An assignment is little but its questions, so there it is only for a screen reader. */
  #challengesHeading() {
    if (this.lesson.assignment)
      return html`<h2 class="visually-hidden">${message({ defaultMessage: 'Questions' })}</h2>`;
    return html`<h2>${message({ defaultMessage: 'Challenges' })}</h2>`;
  }

  /** @type {(figure: Figure, caption?: Markup, challenge?: Challenge) => unknown} */
  #figure(figure, caption, challenge) {
    /** @param {Event} event */
    const open = ({ currentTarget }) => {
      this.#opened = figure;
      this.#scroller.leaveBy(/** @type {Element} */ (currentTarget));
      openInPlayground(this.lab, figure.element.state);
    };
    const canOpen = this.course.offersSolver && !(challenge && this.lesson.assignment);
    return html`
      <div class="bench">
        ${figure.controls}
        <div class="leave">
          <button type="button" @click=${() => reset(figure, challenge)}>${message({ defaultMessage: 'Reset the figure' })}</button>
          ${canOpen ? html`<button type="button" class=${figure === this.#opened ? 'opened' : ''} @click=${open}>${message({ defaultMessage: 'Open in the playground' })}</button>` : nothing}
        </div>
      </div>
      <div class="rail">
        <figure>${figure.picture}<figcaption>${prose(caption)}</figcaption></figure>
      </div>`;
  }

  /** @type {(part: Derivation, place: string) => unknown} */
  #derivation(part, place) {
    return derivation(part, this.#unfolded.get(place) ?? 1, (shown) => {
      this.#unfolded.set(place, shown);
      this.lab.shell.refresh();
    });
  }
}
