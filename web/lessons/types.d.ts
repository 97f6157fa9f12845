// A lesson as the build compiles it. docs/lessons.md describes the file that it comes from.

import type { State, StateInput } from '../state/schema.js';
import type { CONTROLS } from './format.js';

/** HTML whose formulas are packed. `markup` in markup.js unpacks it. */
export type Packed = string;

export interface FigureSpec {
  caption: Packed;
  show: (typeof CONTROLS)[number][];
  /** False hides the view's panel. */
  panel?: boolean;
  state: StateInput;
}

/** A compiled expression. It is given the helpers, the facts that it needs, `versus` and the learner's answer. */
export type Condition = (scope: Record<string, unknown>) => unknown;

export interface ChallengeSpec {
  id: string;
  title: string;
  ask?: 'number';
  /** The facts that the conditions read. */
  needs: string[];
  /** Changes to the opening figure, which give the facts in `versus`. */
  versus?: Partial<State>;
  pass: Condition;
  /** The first that applies is given. The last has no condition. */
  hints: { when?: Condition; say: Packed }[];
  done: Packed;
  /** Changes that show the solution, once it has been found. */
  reveal?: Partial<State>;
}

export interface Derivation {
  title: Packed;
  lines: Packed[];
}

/** A figure and the text that it stays beside. Its controls go between `lead` and `rest`. */
export interface Scene {
  figure: FigureSpec;
  lead: Packed;
  rest: (Packed | Derivation)[];
  challenge?: ChallengeSpec;
}

export interface Lesson {
  slug: string;
  title: string;
  summary: string;
  scenes: Scene[];
}
