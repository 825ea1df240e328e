// The hints for squares that a house rule makes it worth being on, or not.
import type { Lure } from '../../../bots/judge/judge.ts';
import type { Seat } from '../../../kernel/index.ts';
import type { Square } from '../arena/index.ts';
import { fighterOf, sideOf } from '../base/fighters.ts';
import type { Hint } from '../base/hints.ts';
import type { Bout } from '../base/kit.ts';

/** The most squares of one kind that are made goals. */
const MOST_GOALS = 9;

export function toVisit(squares: readonly Square[], worth: number): Hint[] {
  return squares.slice(0, MOST_GOALS).map((square) => ({ type: 'goal', square, worth }));
}

/** What a square pays is the less sure, the more opponents have yet to take their turns in the round. */
export function toHold(squares: readonly Square[], worth: number, game: Bout, seat: Seat): Hint[] {
  if (worth < 0) return [{ type: 'stand', squares, worth }];
  const rivals = game.seats.filter((other) => other > seat && sideOf(game, other) !== sideOf(game, seat));
  const likely = worth / (2 + 2 * rivals.length);
  const isThere = squares.includes(fighterOf(game, seat).square ?? -1);
  return [{ type: 'stand', squares, worth: likely }, ...(isThere ? [] : toVisit(squares, likely))];
}

export function hintsOf(game: Bout, seat: Seat, { places, worth, isHeld }: Lure): Hint[] {
  const here = fighterOf(game, seat).square;
  const away = (square: Square): number => game.derived.distance(here ?? square, square);
  const nearest = places.toSorted((a, b) => away(a) - away(b));
  return isHeld ? toHold(nearest, worth, game, seat) : toVisit(nearest, worth);
}
