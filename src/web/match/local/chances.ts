// A bot's rating of a position is quick and notices each swing, but its level can be far out, and it knows no house rule.
// Playouts are true to the game, but slow and noisy. So playouts fix the level at a few positions, and the rating gives
// the shape between them.
import { playOut } from '../../../bots/play.ts';
import { clone, Game, must, Rng, sum, type Match, type Seat } from '../../../kernel/index.ts';
import { rewind } from '../../../kernel/match/history.ts';

/** Seats that win or lose together. */
export interface Side {
  readonly seats: readonly Seat[];
  /** Its chance of winning after each entry of the log. */
  readonly chances: readonly number[];
}

export interface Chances {
  readonly sides: readonly Side[];
  /** The round after each entry. */
  readonly rounds: readonly number[];
  /** How many games were played out in all. */
  readonly playouts: number;
}

/** How many positions are played out, and how often each is at most. */
const ANCHORS = 9;
const PLAYOUTS = 40;
/** The rating counts for as much as this many playouts. */
const PRIOR = 2;
const MOST_DECISIONS = 5000;
const LEAST_CHANCE = 0.001;
const QUIET_MOVE = 0.01 ** 2;

const clamped = (chance: number): number => Math.min(Math.max(chance, LEAST_CHANCE), 1 - LEAST_CHANCE);
const logit = (chance: number): number => Math.log(clamped(chance) / (1 - clamped(chance)));

/** The winners when bots play on from a position, on new dice. Nothing, if the game does not come to an end. */
function winnersFrom(position: Game, rng: Rng): readonly Seat[] | undefined {
  const state = clone(position.state);
  // A search would think too long.
  for (const seat of state.seats) if (seat.player !== 'random') seat.player = 'heuristic';
  const game = new Game(position.edition, state);
  game.reseed(rng.key());
  try {
    playOut(game, rng, MOST_DECISIONS);
  } catch {
    // A rule failed, in a game that never happened.
  }
  return game.outcome?.winners;
}

/** The value at `x`, on straight lines between points that are in order of it. */
function between(points: readonly { x: number; value: number }[], x: number): number {
  const to = points.find((point) => point.x >= x) ?? must(points.at(-1));
  const from = points.findLast((point) => point.x <= x) ?? to;
  return from === to ? to.value : from.value + ((to.value - from.value) * (x - from.x)) / (to.x - from.x);
}

/** How much has happened by each step. What playouts find to have changed is put down to the moves that stirred the rating. */
function stirOf(ratings: readonly number[]): number[] {
  let total = 0;
  return ratings.map((rating, step) => (total += QUIET_MOVE + (rating - (ratings[step - 1] ?? rating)) ** 2));
}

function positionsOf({ game: { edition }, record }: Match): Game[] {
  let state = clone(record.state);
  const positions = record.history.toReversed().map((entry) => {
    const game = new Game(edition, state);
    state = rewind(state, [entry]);
    return game;
  });
  return positions.reverse();
}

/** Each side's chance through a finished match, with every secret known. Playouts stop early once `hasTime` says no. */
export function chancesOf(match: Match, hasTime: () => boolean): Chances {
  const { definition } = match.game.edition;
  const { heuristic } = definition;
  const alliesOf = (seat: Seat): readonly Seat[] => heuristic?.allies?.(match.game, seat) ?? [seat];
  const sides = match.game.seats.filter((seat) => alliesOf(seat)[0] === seat).map(alliesOf);
  const positions = positionsOf(match);

  const lastOpen = Math.max(positions.length - 2, 0);
  const steps = new Set(Array.from({ length: ANCHORS }, (_, index) => Math.round((index * lastOpen) / (ANCHORS - 1))));
  const anchors = [...steps].map((step) => ({ step, results: [] as (readonly Seat[])[] }));
  for (let playouts = 0; playouts < PLAYOUTS && hasTime(); playouts++) {
    for (const { step, results } of anchors) {
      const winners = winnersFrom(must(positions[step]), Rng.from(`chances/${playouts}`));
      if (winners) results.push(winners);
    }
  }

  function lineOf(side: readonly Seat[]): number[] {
    const isWin = (winners: readonly Seat[]): number => Number(side.some((seat) => winners.includes(seat)));
    const ratings = positions.map((game) => heuristic?.foresight?.appraise(game, must(side[0])) ?? 1 / sides.length);
    const stir = stirOf(ratings);
    const corrections = anchors.map(({ step, results }) => {
      const rating = must(ratings[step]);
      const found = (sum(results.map(isWin)) + PRIOR * rating) / (results.length + PRIOR);
      return { x: must(stir[step]), value: logit(found) - logit(rating) };
    });
    return positions.map((game, step) => {
      if (game.outcome) return isWin(game.outcome.winners);
      if (side.every((seat) => game.seat(seat).conceded)) return 0;
      return 1 / (1 + Math.exp(-logit(must(ratings[step])) - between(corrections, must(stir[step]))));
    });
  }

  return {
    sides: sides.map((seats) => ({ seats, chances: lineOf(seats) })),
    rounds: positions.map((game) => definition.round(game)),
    playouts: sum(anchors.map(({ results }) => results.length)),
  };
}
