import type { Seat, SeatSetup } from '../../kernel/index.ts';
import type { Table } from './types.ts';

/** Whoever leaves a table keeps their seat, so that nobody's rows move, and they can come back to their own. */
export const hasLeft = ({ picks }: Pick<SeatSetup, 'picks'>): boolean => picks?.left === true;

/** The seats of those who are at the table now, in turn order. */
export const playing = ({ edition }: Table): Seat[] =>
  edition.seatSetups.flatMap((setup, seat) => (hasLeft(setup) ? [] : [seat]));
