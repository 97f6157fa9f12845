import { range } from 'd3-array';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { classIcon, ICONS } from '../../controls/icons.js';
import { iconButton } from '../../controls/widgets.js';
import { editPoint } from '../../plot/gestures.js';
import { MODEL } from '../../state/models.js';
import { pointFigures } from '../../words/figures.js';
import { count } from '../../words/numbers.js';
import { describePoint } from '../../words/plot.js';
import { parseTypedNumber } from './typed-number.js';

/** @import { Lab } from '../../types.js' */
/** @typedef {(news: string) => void} Say */

export const MOST_FEATURES = 12;

/** @type {(lab: Lab, row: number, feature: number, say: Say) => unknown} */
function valueCell(lab, row, feature, say) {
  const text = String(Number(lab.table.x[row][feature].toPrecision(12)));
  if (lab.state.locked) return html`<td>${text}</td>`;
  /** @param {{ target: HTMLInputElement }} event */
  const onChange = ({ target }) => {
    const typed = parseTypedNumber(target.value);
    if (typeof typed === 'string') {
      target.value = text;
      return lab.notify(typed);
    }
    lab.dispatch({ type: 'move', row, point: lab.table.x[row].map((value, at) => (at === feature ? typed : value)) });
    say(`Moved ${describePoint(lab, row)}.`);
  };
  const label = `${lab.table.featureNames[feature]} of point ${count(row + 1)}`;
  return html`<td>${guard([lab.table.x[row]], () => html`<input type="text" aria-label=${label} .value=${live(text)} @change=${onChange} />`)}</td>`;
}

/** @type {(lab: Lab, row: number, say: Say) => unknown} */
function classCell(lab, row, say) {
  const label = lab.table.y[row];
  const name = html`${classIcon(label)}<span>${lab.table.classNames[label > 0 ? 1 : 0]}</span>`;
  if (lab.state.locked) return html`<td><span class="class-name">${name}</span></td>`;
  const onPress = () => say(editPoint(lab, 'relabel', row));
  return html`<td><button type="button" class="class-name" title="Change the class" @click=${onPress}>${name}</button></td>`;
}

/** @type {(lab: Lab, row: number, say: Say) => unknown} */
function deleteCell(lab, row, say) {
  const onPress = () => say(editPoint(lab, 'remove', row));
  return html`<td>${iconButton({ label: `Delete point ${count(row + 1)}`, path: ICONS.remove, onPress })}</td>`;
}

/**
 * The data rows from `from` up to `to`, each with what the fit makes of it.
 * @type {(lab: Lab, page: { from: number, to: number, say: Say }) => unknown}
 */
export function pointsTable(lab, { from, to, say }) {
  const { frame, table, state } = lab;
  const { labelled } = MODEL[state.model];
  const features = range(Math.min(table.featureNames.length, MOST_FEATURES));
  /** @param {number} row */
  const figuresAt = (row) => (frame ? pointFigures(frame, row) : { figures: [], verdict: '' });
  const names = figuresAt(frame?.trainRows[0] ?? 0).figures.map(([name]) => name);
  /** @param {number} row */
  const tableRow = (row) => {
    // The frame may be a moment behind an edit, and its rows then stand for other points.
    const { figures, verdict } = frame?.table === table ? figuresAt(row) : { figures: [], verdict: '' };
    const isSelected = row === lab.selected;
    return html`
      <tr data-row=${row}>
        <th scope="row">
          <button type="button" aria-label="Select point ${count(row + 1)}" aria-pressed=${isSelected}
            @click=${() => lab.set({ selected: isSelected ? null : row })}>${count(row + 1)}</button>
        </th>
        ${labelled ? classCell(lab, row, say) : nothing} ${features.map((feature) => valueCell(lab, row, feature, say))}
        ${names.map((_, at) => html`<td>${figures[at]?.[1]}</td>`)}
        <td class="verdict">${verdict}</td>
        ${state.locked ? nothing : deleteCell(lab, row, say)}
      </tr>`;
  };
  const headings = ['Point', ...(labelled ? ['Class'] : []), ...features.map((at) => table.featureNames[at]), ...names];
  return html`
    <div class="scroller" role="group" aria-label="Points" tabindex="0">
      <table>
        <thead>
          <tr>
            ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
            <th scope="col" class="verdict">In the fit</th>
            ${state.locked ? nothing : html`<th scope="col"><span class="visually-hidden">Delete</span></th>`}
          </tr>
        </thead>
        <tbody>${range(from, to).map(tableRow)}</tbody>
      </table>
    </div>`;
}
