import type { RngState } from '../data/rng.ts';
import type { Frame } from '../parts/frame.ts';
import type { GameTypes, Player, Seat } from '../parts/types.ts';
import type { Message } from '../text/message.ts';

export interface SeatState {
  player: Player;
  conceded: boolean;
  /** What it is called, if that has changed since the set-up. */
  name?: string;
  /** The standing orders that differ from the default, by the kind of question. */
  orders: Record<string, string>;
}

export interface Outcome {
  /** Empty for a draw, or a game that everyone lost. */
  readonly winners: readonly Seat[];
  /** One sentence for the end screen. */
  readonly reason: string;
}

export interface Chance {
  /** Each stream starts from this key and its own name. */
  key: RngState;
  streams: Record<string, RngState>;
  /** Where dice are keyed, how many rolls each seat has made for each purpose in this round. */
  rolls?: { round: number; made: Record<string, number> };
}

/** All of a game that changes, pending work included, as plain JSON. */
export interface State<T extends GameTypes = GameTypes> {
  world: T['world'];
  /** Each rule's own state, by its id. */
  rules: Record<string, unknown>;
  /** The frame on top is last. */
  stack: Frame[];
  seats: SeatState[];
  chance: Chance;
  outcome: Outcome | null;
  /** The message behind the outcome's English. */
  ending?: Message;
}
