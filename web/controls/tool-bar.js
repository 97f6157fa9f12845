import { html, nothing } from 'lit';
import { canPlacePoints, editSelected } from '../plot/gestures.js';
import { MODEL } from '../state/models.js';
import { classIcon, ICONS } from './icons.js';
import { iconButton, segmented } from './widgets.js';

/** @import { Lab } from '../types.js' */

/** @param {Lab} lab */
function adder(lab) {
  const { state, table, newLabel } = lab;
  if (!canPlacePoints(lab)) return nothing;
  if (!MODEL[state.model].labelled) return html`<span class="hint">Click or tap to add</span>`;
  /** @type {[1 | -1, unknown][]} */
  const options = [
    [1, html`${classIcon(1)}<span>${table.classNames[1]}</span>`],
    [-1, html`${classIcon(-1)}<span>${table.classNames[0]}</span>`],
  ];
  return html`
    <span class="hint optional">Click to add</span>
    ${segmented({ label: 'Class of new points', value: newLabel, options, onChoose: (to) => lab.chooseNewLabel(to) })}`;
}

/** @param {Lab} lab */
export function toolBar(lab) {
  const { state, store } = lab;
  /** @type {(label: string, type: 'relabel' | 'remove') => unknown} */
  const edit = (label, type) =>
    iconButton({ label, path: ICONS[type], disabled: lab.selected === null, onPress: () => editSelected(lab, type) });
  return html`
    <div class="tools">
      ${adder(lab)}
      <div class="buttons">
        ${!state.locked && MODEL[state.model].labelled ? edit('Relabel the selected point', 'relabel') : nothing}
        ${state.locked ? nothing : edit('Delete the selected point', 'remove')}
        ${iconButton({ label: 'Undo', path: ICONS.undo, disabled: !store.canUndo, onPress: () => lab.travel('undo') })}
        ${iconButton({ label: 'Redo', path: ICONS.redo, disabled: !store.canRedo, onPress: () => lab.travel('redo') })}
      </div>
    </div>`;
}
