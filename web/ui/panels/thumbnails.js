import { html, svg } from 'lit';
import { defineMessages, message } from '../../../wasm/base/messages.js';
import { memoised } from '../../base/memoised.js';
import { paddedRange } from '../../base/viewport.js';
import { PRESET_NAMES } from '../../state/data/presets.js';
import { REAL_DEFAULTS } from '../../state/data/real.js';
import { storedPoints } from '../../state/data/table.js';
import { hasTargets, PRESET_SCALES, valuesOf } from '../../state/data/targets.js';
import { DATA_TITLES } from '../../words/data.js';
import { colourClass } from '../widgets/icons.js';

/** @import { State } from '../../state/schema.js' */
/** @import { Store } from '../../state/store.js' */
/** @typedef {Exclude<State['data'], { kind: 'table' }>} NamedData */

/** @param {NamedData} data */
function drawing(data) {
  const points = storedPoints(data);
  const { y, window } = points;
  const x = y.map((_, row) => valuesOf(points, row));
  const [[left, right], [bottom, top]] = window ?? [0, 1].map((axis) => paddedRange(x.map((point) => point[axis])));
  const stride = Math.ceil(x.length / 80);
  /** @param {number} label */
  const dots = (label) =>
    x
      .filter((_, row) => y[row] === label && row % stride === 0)
      .map(
        ([s, t]) =>
          `M${((40 * (s - left)) / (right - left)).toFixed(1)} ${((40 * (top - t)) / (top - bottom)).toFixed(1)}h0`,
      )
      .join('');
  return html`
    <svg viewBox="0 0 40 40" aria-hidden="true">
      ${[...new Set([1, ...y])].map((label) => svg`<path class=${colourClass(label)} d=${dots(label)} />`)}
    </svg>`;
}

/** @type {NamedData[]} */
const CHOICES = [
  ...PRESET_NAMES.map((name) => /** @type {const} */ ({ kind: 'preset', name, size: 60, noise: 0.15, seed: 1 })),
  ...Object.values(REAL_DEFAULTS),
];
const drawingOf = memoised(drawing);
const CAPTIONS = defineMessages({
  penguins: { defaultMessage: 'penguins', description: 'Under the small picture of a data set' },
  iris: { defaultMessage: 'iris', description: 'Under the small picture of a data set' },
});

/**
 * A preset keeps the size, noise and seed of the one before. Measurements in mixed units start standardised.
 * @type {(store: Store, choice: NamedData) => void}
 */
function choose(store, choice) {
  const { data } = store.state;
  if (choice.kind === 'real') store.set({ data: choice, standardise: true });
  else if (data.kind === 'preset') store.set({ data: { ...data, name: choice.name } });
  else store.set({ data: { ...choice, noise: 0.3 }, standardise: false, ...(hasTargets(choice) && PRESET_SCALES) });
}

/** @param {Store} store */
export function thumbnails(store) {
  const { data } = store.state;
  return html`
    <div class="thumbnails" role="group" aria-label=${message({ defaultMessage: 'Data sets' })}>
      ${CHOICES.map((choice) =>
        hasTargets(choice) !== hasTargets(data)
          ? ''
          : html`
          <button type="button" aria-label=${DATA_TITLES[choice.name]} title=${DATA_TITLES[choice.name]}
            aria-pressed=${data.kind !== 'table' && data.name === choice.name} @click=${() => choose(store, choice)}>
            ${drawingOf(choice)}${choice.kind === 'real' ? html`<span>${CAPTIONS[choice.name]}</span>` : ''}
          </button>`,
      )}
    </div>`;
}
