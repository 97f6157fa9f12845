import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { offeredViews } from '../element/registry.js';
import { failureWords } from '../words/failures.js';
import { segmented } from './widgets.js';

/** @import { Lab, View } from '../types.js' */

/** @type {(lab: Lab, view: View) => unknown} */
function content(lab, view) {
  const { frame, viewFrame } = lab;
  if (viewFrame) {
    return html`${view.render(lab, viewFrame)}<p class="visually-hidden">${view.describe(lab, viewFrame)}</p>`;
  }
  if (frame?.failure) return html`<p class="note">This view needs a model to show.</p>`;
  const failure = frame?.analysis?.name === view.analysis && frame?.analysis?.failure;
  return failure ? html`<p class="note">${failureWords(failure, frame).text}</p>` : nothing;
}

/** @param {Lab} lab */
export function viewPanel(lab) {
  const { view } = lab;
  if (!view) return nothing;
  const options = offeredViews(lab.state).map(({ id, title }) => /** @type {[string, string]} */ ([id, title]));
  return html`
    <div class="card views">
      ${segmented({ label: 'View', kind: 'tabs', value: view.id, options, onChoose: (id) => lab.set({ view: id }) })}
      ${keyed(view.id, html`<div class="view" data-view=${view.id} role="group" aria-label=${view.title} tabindex="0">${content(lab, view)}</div>`)}
    </div>`;
}
