import { clone, equal, Game, Refusal } from '../../kernel/index.ts';
import type { Choice, Edition, GameEvent, Seat, Setup, State } from '../../kernel/index.ts';

export interface Move {
  readonly seat: Seat;
  readonly choice: Choice;
}

/** A point in a game, as plain data. */
export interface Position {
  readonly setup: Setup;
  /** Without it, the game is set up afresh. */
  readonly state?: State;
  /** What is played from there to reach the point. */
  readonly lead: readonly Move[];
}

/** Plays a move, and says whether it was legal. */
export function make(game: Game, { seat, choice }: Move): boolean {
  const decision = game.decisions.find((open) => open.seat === seat);
  return decision !== undefined && !(game.choose(decision, choice) instanceof Refusal);
}

/** What came of some moves. */
interface Sequel {
  readonly game: Game;
  readonly events: readonly GameEvent[];
}

/** Plays as many of the moves as are legal, on a copy. */
export function sequelOf(edition: Edition, state: State, moves: readonly Move[]): Sequel {
  const events: GameEvent[] = [];
  const game = new Game(edition, clone(state), { record: (event) => events.push(event) });
  for (const move of moves) make(game, move);
  return { game, events };
}

/** The choices of one list that another lacks. */
export function lacking(choices: readonly Choice[] = [], others: readonly Choice[] = []): Choice[] {
  if (equal(choices, others)) return [];
  const known = new Set(others.map((choice) => JSON.stringify(choice)));
  return choices.filter((choice) => !known.has(JSON.stringify(choice)));
}
