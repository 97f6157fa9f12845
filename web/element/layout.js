import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { LANGUAGES } from '../../wasm/base/languages.js';
import { message } from '../../wasm/base/messages.js';
import { isBehind } from '../lab/views.js';
import { keyHelp } from '../plot/keyboard.js';
import { usesKernel } from '../state/training.js';
import { partBar } from '../ui/panels/class-controls.js';
import { dataPanel } from '../ui/panels/data-panel.js';
import { dialog, notice } from '../ui/panels/dialog.js';
import { header, modelTabs } from '../ui/panels/header.js';
import { kernelPanel } from '../ui/panels/kernel-panel.js';
import { morePanel, parameterPanel } from '../ui/panels/model-panel.js';
import { openPanel, panelBar } from '../ui/panels/panel-bar.js';
import { startTyping } from '../ui/panels/point-entry.js';
import { progress, summaryPanel } from '../ui/panels/summary-panel.js';
import { timeBar } from '../ui/panels/time-bar.js';
import { plotButtons, toolBar } from '../ui/panels/tool-bar.js';
import { hasSubTabs, viewPanel } from '../ui/panels/view-panel.js';
import { CONNECTION_ERRORS } from '../words/failures.js';
import { MODEL_TITLES } from '../words/models.js';
import { describePlot } from '../words/plot.js';
import { summarise } from '../words/summary.js';

/** @import { Lab } from '../lab/lab.js' */
/** @import { Shell } from '../lab/shell.js' */
/** @import { Part } from '../state/schema.js' */
/** @import { Panel } from '../ui/panels/panel-bar.js' */
/** @import { Contributions, Slot } from './types.js' */

/** @type {(slot: Slot[], lab: Lab) => unknown} */
const fill = (slot, lab) => slot.map((render) => render(lab));

/**
 * Words over the plot: why the solver cannot run, or why there is no model where no summary says so.
 * @param {Lab} lab
 * @param {Contributions} slots
 */
function plotMessage(lab, slots) {
  const { error, frame } = lab.run;
  const { state } = lab.store;
  if (error)
    return html`<p class="plot-message" role="alert">${CONNECTION_ERRORS[error]} ${fill(slots.connectionHelp, lab)}</p>`;
  const isUnexplained =
    frame?.contours.length === 0 && !frame.curve && !frame.progress && state.hidden.includes('summary');
  return isUnexplained ? html`<p class="plot-message">${summarise(frame).text}</p>` : nothing;
}

/** A dialog shows the notice itself. @param {Shell} shell */
const noticeOutsideDialog = (shell) => (shell.dialog ? nothing : notice(shell));

/** @type {(lab: Lab, part: Part) => boolean} */
const shows = (lab, part) => !lab.store.state.hidden.includes(part);

/** @type {(lab: Lab, part: Part, render: (lab: Lab) => unknown) => unknown} */
const ifShown = (lab, part, render) => (shows(lab, part) ? render(lab) : nothing);

/**
 * For a part that tells nothing of the fit, or of where the points are: it is drawn once while one is on the move.
 * @type {(lab: Lab, render: () => unknown) => unknown}
 */
function onceInDrag({ gesture, run }, render) {
  const isMoving = gesture.isActive && gesture.isPointMoving;
  return guard(isMoving ? [run.frame?.trainRows.length] : [Symbol('anew')], render);
}

/** @param {Lab} lab */
const hasKernel = (lab) => shows(lab, 'kernel') && usesKernel(lab.store.state);

/** The panels that the figure has. The first is open at the start. @type {(lab: Lab) => Panel[]} */
function panelsOf(lab) {
  /** @type {Panel[]} */
  const panels = [];
  if (shows(lab, 'views') && lab.views.offered.length > 0) panels.push('view');
  if (hasKernel(lab) || shows(lab, 'parameters') || shows(lab, 'solver')) panels.push('model');
  if (shows(lab, 'data') && !lab.store.state.locked) panels.push('data');
  return panels;
}

/** The way in for a first visit, where the Data panel is behind its tab. @type {(lab: Lab, panels: Panel[]) => unknown} */
function typingShortcut(lab, panels) {
  const { state, table, selected } = lab.store;
  const isFirstVisit = state.data.kind === 'preset' && table.classNames.length <= 2 && selected === null;
  if (!isFirstVisit || !panels.includes('data')) return nothing;
  return html`<button type="button" class="button shortcut" @click=${() => startTyping(lab)}>${message({ defaultMessage: 'Type points' })}</button>`;
}

/** @type {(lab: Lab, slots: Contributions, panels: Panel[]) => unknown} */
const stage = (lab, slots, panels) => html`
  <div class="card stage">
    ${shows(lab, 'tools') ? toolBar(lab, typingShortcut(lab, panels)) : nothing}
    ${shows(lab, 'tools') || panels.includes('view') ? partBar(lab) : nothing}
    <div class="plot">
      <canvas ${ref(lab.plot.attach)} tabindex="0" role="application" aria-label=${describePlot(lab.run.frame)}
        aria-describedby="key-help" aria-busy=${isBehind(lab)}></canvas>
      <p id="key-help">${keyHelp(lab)}</p>
      ${fill(slots.onPlot, lab)} ${plotButtons(lab)} ${plotMessage(lab, slots)} ${progress(lab)} ${noticeOutsideDialog(lab.shell)}
    </div>
    ${ifShown(lab, 'time', timeBar)}
  </div>`;

/** Where the models' tabs are inside their panel, the other panels say which is chosen. @param {Lab} lab */
const modelName = ({ store }) => html`<p class="model-name">${MODEL_TITLES[store.state.model]}</p>`;

/** On a short screen, this copy of the models' tabs stands in for the row at the top. @param {Lab} lab */
const modelPanel = (lab) => html`
  <div class="options">
    ${ifShown(lab, 'models', modelTabs)} ${hasKernel(lab) ? kernelPanel(lab) : nothing}
    ${ifShown(lab, 'parameters', parameterPanel)} ${ifShown(lab, 'solver', morePanel)}
  </div>`;

/** @param {Panel[]} panels */
const hasControls = (panels) => panels.includes('data') || panels.includes('model');

/** @type {(lab: Lab, slots: Contributions, panels: Panel[]) => unknown} */
const controls = (lab, slots, panels) => html`
  <div class="card controls">
    ${panels.includes('data') ? dataPanel(lab, fill(slots.dataPanel, lab)) : nothing}
    ${panels.includes('model') ? modelPanel(lab) : nothing}
  </div>`;

/** @param {Lab} lab */
const hasSummary = (lab) => shows(lab, 'summary') || shows(lab, 'point');

/** @type {(lab: Lab, slots: Contributions, panels: Panel[]) => unknown} */
function sheet(lab, slots, panels) {
  /** Ahead of the first picture a card is blank, so that the plot has its size. @type {(name: string, render: () => unknown) => unknown} */
  const card = (name, render) => (lab.shell.isPlotAlone ? html`<div class="card ${name}"></div>` : render());
  const allControls = () => onceInDrag(lab, () => controls(lab, slots, panels));
  const summary = () => summaryPanel(lab, { showsAnswer: true, extras: fill(slots.summary, lab) });
  return html`
    ${ifShown(lab, 'models', modelName)}
    ${hasControls(panels) ? card('controls', allControls) : nothing}
    ${hasSummary(lab) ? card('summary', summary) : nothing}
    ${panels.includes('view') ? card('views', () => viewPanel(lab)) : nothing}`;
}

/** @type {(lab: Lab, slots: Contributions, panels: Panel[]) => unknown} */
function playground(lab, slots, panels) {
  const hasViews = panels.includes('view');
  const isAlone = !hasSummary(lab) && panels.length === 0;
  const viewHasAnswer = hasViews && Boolean(lab.views.open?.statesAnswer);
  const bodyClasses = {
    alone: isAlone,
    'with-views': hasViews,
    'with-sub-tabs': hasViews && hasSubTabs(lab),
    enlarged: hasViews && lab.views.isEnlarged,
    'view-has-answer': viewHasAnswer,
    'at-step': lab.store.state.step !== null,
  };
  return html`
    ${onceInDrag(lab, () => (shows(lab, 'header') ? header(lab, slots.actions) : nothing))}
    ${onceInDrag(lab, () => ifShown(lab, 'models', modelTabs))}
    <div class="body ${classMap(bodyClasses)}">
      ${stage(lab, slots, panels)}
      <div class="side" ?hidden=${isAlone} data-panel=${openPanel(lab.shell, panels) ?? nothing}>
        ${panelBar(lab, panels)}
        <div class="sheet">${sheet(lab, slots, panels)}</div>
      </div>
    </div>`;
}

/**
 * @param {Lab} lab
 * @param {Contributions} slots
 * @param {string[]} problems What is wrong with the element's attributes.
 */
export function renderLab(lab, slots, problems) {
  const { lesson } = lab.store.state;
  const panels = lesson === null ? panelsOf(lab) : [];
  const classes = {
    'with-lesson': lesson !== null,
    'with-panels': panels.length > 0,
    'with-model-panel': panels.includes('model'),
  };
  // White space outside the `div` would show in a host that preserves it.
  return html`<div class="lab ${classMap(classes)}" lang=${LANGUAGES[lab.shell.language].locale}>
      ${problems.map((problem) => html`<p class="problem" role="alert">${problem}</p>`)}
      ${lesson !== null ? [fill(slots.lesson, lab), noticeOutsideDialog(lab.shell)] : playground(lab, slots, panels)}
      ${dialog(lab.shell)}
      <p class="visually-hidden" aria-live="polite">${lab.shell.announcer.text}</p>
    </div>`;
}
