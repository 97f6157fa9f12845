import { InputError } from '../../../wasm/input-error.js';
import { MODEL } from '../../state/models.js';
import { chooseData } from '../read/choose.js';
import {
  classesIn,
  namesOf,
  needsStandardising,
  pointsOf,
  requireFewClasses,
  suggestColumns,
  suggestTestLabel,
  testPointsOf,
} from './points.js';

/** @import { Label } from '../../../wasm/types.js' */
/** @import { State, TableData } from '../../state/schema.js' */
/** @import { Table } from '../read/types.js' */
/** @import { Points, Sides } from './points.js' */

/** @type {[string, string]} */
const UNLABELLED = ['Class −1', 'Class +1'];

/** A file that has been read, the choices made about it so far, and what they come to. It never touches the state. */
export class Draft {
  /** @type {Label[]} */
  classes = [];
  /** Null with fewer than two classes. @type {Sides | null} */
  sides = null;
  /** One of these two is null. @type {Points | null} */
  points = null;
  /** @type {string | null} */
  problem = null;
  /** @type {boolean | null} */
  #standardise = null;

  /**
   * @param {string} source The file's name.
   * @param {Table} table
   * @param {TableData | null} training The data that the file is a test of, if it is one.
   */
  constructor(source, table, training) {
    this.source = source;
    this.table = table;
    this.training = training;
    const { label, features } = training
      ? { label: suggestTestLabel(table, training), features: training.featureNames }
      : suggestColumns(table);
    this.label = label;
    this.features = features;
    this.#update();
  }

  get classNames() {
    return this.training?.classNames ?? (this.sides ? namesOf(this.sides) : UNLABELLED);
  }

  /** Follows the chosen features until the learner sets it. */
  get standardise() {
    return this.#standardise ?? this.suggestsStandardising ?? false;
  }

  set standardise(isOn) {
    this.#standardise = isOn;
  }

  /**
   * Takes over the choices made in another draft of the same columns.
   * @param {Draft} other
   */
  follow(other) {
    [this.label, this.sides, this.#standardise] = [other.label, other.sides, other.#standardise];
    this.chooseFeatures(other.features);
  }

  /** @param {string | null} label */
  chooseLabel(label) {
    this.label = label;
    this.sides = null;
    this.chooseFeatures(this.features);
  }

  /** @param {string[]} names */
  chooseFeatures(names) {
    const wanted = new Set(names);
    if (!this.training) {
      this.features = this.table.columns
        .map(({ name }) => name)
        .filter((name) => wanted.has(name) && name !== this.label);
    }
    this.#update();
  }

  /**
   * Taking the other side's class swaps the two.
   * @param {Partial<Sides>} change
   */
  chooseSides(change) {
    if (!this.sides) return;
    const { negative, positive } = this.sides;
    const sides = { ...this.sides, ...change };
    if (sides.negative === sides.positive) {
      if ('positive' in change) sides.negative = positive;
      else sides.positive = negative ?? this.classes.find((label) => label !== positive) ?? positive;
    }
    this.sides = sides;
    this.#update();
  }

  /**
   * What taking the file changes in a state; null while there is a problem.
   * @param {State} state
   * @returns {Partial<State> | null}
   */
  changesTo(state) {
    if (!this.points) return null;
    const { x, y, skipped } = this.points;
    const rows = { x, y, source: this.source, ...(skipped.length > 0 && { skipped: skipped.length }) };
    if (this.training) return { data: { ...this.training, test: rows }, axes: state.axes, split: null };
    const { features: featureNames, classNames, standardise } = this;
    const model = !this.sides ? 'svdd' : MODEL[state.model].labelled ? state.model : 'soft-svm';
    const gamma = Number((1 / featureNames.length).toPrecision(2));
    return { data: { kind: 'table', ...rows, featureNames, classNames }, standardise, model, gamma };
  }

  #update() {
    [this.points, this.problem] = [null, null];
    try {
      this.points = this.training ? testPointsOf(this.table, this.label, this.training) : this.#trainingPoints();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = error.message;
    }
  }

  #trainingPoints() {
    const { table, label, features } = this;
    this.classes = [];
    this.suggestsStandardising = needsStandardising(table, features);
    const data = chooseData(table, { label, features });
    const classes = classesIn(data.y ?? []);
    requireFewClasses(classes, label ?? '');
    this.classes = classes;
    const isPresent = (/** @type {Label | null} */ side) => side === null || classes.includes(side);
    if (classes.length < 2) this.sides = null;
    else if (!this.sides || !Object.values(this.sides).every(isPresent))
      this.sides = { negative: classes[0], positive: classes[1] };
    return pointsOf(this.sides ? data : { ...data, y: undefined }, this.classNames);
  }
}
