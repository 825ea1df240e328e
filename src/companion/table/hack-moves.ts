// A move of a deep-hack as a tap, for whatever offers a hack at a table.
import type { Timer } from '../../kernel/index.ts';
import { COLUMNS, hackClock, ROWS, SECONDS, type Hack, type HackMove } from '../../puzzles/index.ts';
import type { Deed } from './deed.ts';
import { field, type Fields } from './field.ts';
import type { Tap } from './types.ts';
import { labelsOf } from './words.ts';

/** A `HackMove` as fields. Its row is `line`, since a tap's `row` is a ledger's. */
export interface Move {
  move: HackMove['type'];
  line: number;
  column: number;
  word: string;
}

export const MOVE_FIELDS: Fields<Move> = {
  move: field.pick('Move', labelsOf(['start', 'hide', 'answer', 'guess', 'give-up', 'time-up'])),
  line: field.integer('Row', 1, 1, ROWS),
  column: field.integer('Column', 1, 1, COLUMNS),
  word: field.text('Word'),
};

/** At Start, `word` names the language of the words. */
export const moveOf = ({ move: type, line: row, column, word }: Move): HackMove =>
  type === 'start' ? { type, language: word } : { type, row, column, word };

export function valuesOf(move: HackMove): Partial<Move> {
  if (move.type === 'answer') return { move: move.type, line: move.row, column: move.column };
  if (move.type === 'start' && move.language) return { move: move.type, word: move.language };
  return move.type === 'guess' ? { move: move.type, word: move.word } : { move: move.type };
}

/** The clock of a hack that has an id of its own, while that runs. */
export function clockOf(id: number, hack: Hack, play: Deed<Move>): { timer: Timer; timeUp: Tap } | undefined {
  const seconds = hackClock(hack);
  if (seconds === undefined) return undefined;
  return { timer: { seconds, key: `hack ${id} ${hack.phase}`, grace: SECONDS.lag }, timeUp: play({ move: 'time-up' }) };
}
