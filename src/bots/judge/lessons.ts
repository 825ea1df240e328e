import type { RuleStates } from './measures.ts';

/** What self-play has shown of a set-up's rules. */
export interface Lessons {
  readonly opening: RuleStates;
  /** By a measure's name, and by a sort of choice for whatever it leaves behind that no measure shows. */
  readonly weights: ReadonlyMap<string, number>;
  /** The sorts of choice that can pay off within a round though everyone passes. They are followed that far. */
  readonly ripening: ReadonlySet<string>;
  /** The sorts of choice that seldom did any good where the game guessed that they would not. They are not tried there. */
  readonly guessable: ReadonlySet<string>;
  /** By type, what the actions that are worth a journey gain. */
  readonly errands: ReadonlyMap<string, number>;
  /** By kind of marker, what a round on it gains. */
  readonly markers: ReadonlyMap<string, number>;
}

export const NO_LESSONS: Lessons = {
  opening: {},
  weights: new Map(),
  ripening: new Set(),
  guessable: new Set(),
  errands: new Map(),
  markers: new Map(),
};
