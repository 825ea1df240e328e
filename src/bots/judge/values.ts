import type { Choice, Decision, Game, GameTypes, Seat } from '../../kernel/index.ts';

/** What a game tells the judge of its positions. It names no house rule, and all of it is in the unit of the game's hints. */
export interface Values<T extends GameTypes> {
  /** The kind of question that offers a turn's actions. A choice has run its course when the next is put. */
  readonly turn: string;
  /** What winning is worth. */
  readonly stake: number;
  /** A seat's chance of winning by the base game alone, from 0 to 1. */
  chance(game: Game<T>, seat: Seat): number;
  /** How much better off a seat is in one position than in another, leaving aside who has won. */
  gain(before: Game<T>, after: Game<T>, seat: Seat): number;
  /** A quick guess at each choice's worth, where its preview allows one. It picks which to try. */
  guesses(game: Game<T>, decision: Decision, choices: readonly Choice[]): (number | undefined)[];
  /** The place on the board that a marker is on, if it is on one. */
  placeOf(marked: T['place']): number | undefined;
  /** The other places that a seat knows of and could be in, in which something `holds` while it is put there. */
  placesWhere(game: Game<T>, seat: Seat, holds: () => boolean): number[];
  /** Queues the work of a seat's arriving in a place. */
  send(game: Game<T>, seat: Seat, place: number): void;
}

/** What a seat has gained, a win or a loss included. */
export function gainOf<T extends GameTypes>(values: Values<T>, before: Game<T>, after: Game<T>, seat: Seat): number {
  const result = ({ outcome }: Game<T>): number => (outcome ? (outcome.winners.includes(seat) ? 1 : -1) : 0);
  const decided = values.stake * (result(after) - result(before));
  return before.outcome || after.outcome ? decided : values.gain(before, after, seat);
}
