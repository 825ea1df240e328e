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
  /** A quick guess at each choice's worth. It picks the few to try, when there are many. */
  guesses(game: Game<T>, decision: Decision, choices: readonly Choice[]): number[];
  /** The seats that win or lose with this one, itself included. */
  allies(game: Game<T>, seat: Seat): readonly Seat[];
}

/** What a seat has gained, a win or a loss included. */
export function gainOf<T extends GameTypes>(values: Values<T>, before: Game<T>, after: Game<T>, seat: Seat): number {
  const result = ({ outcome }: Game<T>): number => (outcome ? (outcome.winners.includes(seat) ? 1 : -1) : 0);
  const decided = values.stake * (result(after) - result(before));
  return before.outcome || after.outcome ? decided : values.gain(before, after, seat);
}
