import { Game, sum, type Match, type Seat } from '../../../kernel/index.ts';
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
}

/** How the game's own bot rates each position of a match, with every secret known. Without such a bot there are no sides. */
export function chancesOf({ game: last, record }: Match): Chances {
  const { edition, seats } = last;
  const { definition } = edition;
  const { heuristic } = definition;
  const foresight = heuristic?.foresight;
  if (!heuristic || !foresight) return { sides: [], rounds: [] };
  const alliesOf = (seat: Seat): readonly Seat[] => heuristic.allies?.(last, seat) ?? [seat];
  const sides = seats.filter((seat) => alliesOf(seat)[0] === seat).map(alliesOf);

  function rate(game: Game, side: readonly Seat[]): number {
    const { outcome } = game;
    if (outcome) return Number(side.some((seat) => outcome.winners.includes(seat)));
    const playing = side.filter((seat) => !game.seat(seat).conceded);
    return sum(playing.map((seat) => foresight?.appraise(game, seat) ?? 0)) / Math.max(playing.length, 1);
  }

  const points: { round: number; rated: number[] }[] = [];
  let state = rewind(record.state, []);
  for (const entry of record.history.toReversed()) {
    const game = new Game(edition, state);
    points.unshift({ round: definition.round(game), rated: sides.map((side) => rate(game, side)) });
    state = rewind(state, [entry]);
  }
  return {
    sides: sides.map((side, index) => ({ seats: side, chances: points.map(({ rated }) => rated[index] ?? 0) })),
    rounds: points.map(({ round }) => round),
  };
}
