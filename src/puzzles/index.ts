export { cellAt, COLUMNS, offsetOf, ROWS, type Cell } from './box.ts';
export type { Chance } from './chance.ts';
export * from './deck.ts';
export { ATTEMPTS, candidates, LIKENESSES, makeDeduction, type Deduction, type Guess } from './deduction.ts';
export {
  hackClock,
  hackMoveSchema,
  hackObstacle,
  openHack,
  playHack,
  redealHack,
  solutionOf,
  startIn,
  type Hack,
  type HackMove,
  type HackOutcome,
} from './hack.ts';
export {
  cardVisibility,
  DEFAULT_SETTINGS,
  DIFFICULTIES,
  PUZZLES,
  SECONDS,
  timeLimit,
  TIMINGS,
  type HackSettings,
  type Timing,
} from './settings.ts';
export { viewHack, type HackView } from './view.ts';
export { makeWordSearch, type WordSearch } from './word-search.ts';
export { hasOwnWords, wordsOf } from './words/index.ts';
