export { cellAt, COLUMNS, offsetOf, ROWS, type Cell } from './box.ts';
export type { Chance } from './chance.ts';
export * from './deck.ts';
export {
  ATTEMPTS,
  candidates,
  LIKENESSES,
  makeDeduction,
  type Deduction,
  type Guess,
  type Likeness,
} from './deduction.ts';
export {
  hackClock,
  hackMoveSchema,
  hackObstacle,
  hackRefusal,
  openHack,
  playHack,
  redealHack,
  solutionOf,
  type Hack,
  type HackMove,
  type HackOutcome,
  type HackPhase,
} from './hack.ts';
export {
  cardVisibility,
  DEFAULT_SETTINGS,
  DIFFICULTIES,
  PUZZLES,
  SECONDS,
  timeLimit,
  TIMINGS,
  type Difficulty,
  type HackSettings,
  type PuzzleKind,
  type Timing,
} from './settings.ts';
export { viewHack, type HackView } from './view.ts';
export { drawWord, findsWord, hideWord, makeWordSearch, type WordSearch } from './word-search.ts';
export { hasOwnWords, wordsOf } from './words/index.ts';
