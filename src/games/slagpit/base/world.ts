import type { Deck, Seat } from '../../../kernel/index.ts';
import type { Square, Team } from '../arena/index.ts';
import type { Build, Card } from '../content/content.ts';

/** Who a score belongs to: a team, or in a free-for-all a seat. */
export type Side = number;

export interface HeldWeapon {
  readonly card: Card;
  /** `null` if it never runs dry. */
  ammo: number | null;
}

export interface Fighter {
  /** `null` for points shared by hand. */
  readonly frame: string | null;
  build: Build;
  readonly team: Team | null;
  /** `null` while off the board. */
  square: Square | null;
  health: number;
  /** Speed lost to darts. */
  slowed: number;
  /** The rivet gun is first. A choice names a weapon by its slot in this list. */
  weapons: HeldWeapon[];
  gear: Card[];
  /** Hot rounds and bore rounds that have been played, and wait for a shot. */
  loaded: Card[];
  frags: number;
  deaths: number;
  /** A house rule has put them out of the game for good. */
  out?: true;
}

export interface Turn {
  /** Counts every turn of the bout, from 1. */
  number: number;
  seat: Seat;
  /** Movement points left. */
  points: number;
  heat: number;
  overheated: boolean;
  /** Whether the fighter has done anything since the movement roll. */
  acted: boolean;
  /** Whether the fighter has used a carried weapon. */
  fired: boolean;
  /** A house rule has ended it. */
  over?: true;
}

/** A weapon or a blood counter on the floor. */
export interface Loot extends HeldWeapon {
  readonly square: Square;
  /** The turn in which its holder put it down, if they did. */
  readonly dropped?: number;
}

export interface Mine {
  readonly square: Square;
  readonly layer: Seat;
  /** The weapon that laid it. */
  readonly card: Card;
}

export interface Flag {
  readonly team: Team;
  readonly base: Square;
  /** Where it is, carried or not. */
  square: Square;
  carrier: Seat | null;
  /** The turn in which it was last taken or dropped. */
  since: number;
}

export interface Refill {
  readonly square: Square;
  readonly turn: number;
}

export interface World {
  round: number;
  turn: Turn;
  /** By seat. */
  fighters: Fighter[];
  /** By side. */
  scores: number[];
  deck: Deck<Card>;
  /** The cards that the fighter whose turn it is sees in a crate. Nobody else does. */
  crate: Card[];
  /** The crates that are empty. */
  emptied: Square[];
  /** The turn after which each is refilled. One that is not listed is refilled between rounds. */
  refills?: Refill[];
  /** The barrels that still stand. */
  barrels: Square[];
  loot: Loot[];
  mines: Mine[];
  /** By team, in capture the flag. */
  flags: Flag[];
  /** Whether the channels are lava in this round. */
  pouring: boolean;
  /** Who has pulled a lever in this round. */
  lever: Seat | null;
  /** How many of each card house rules have handed out beside the deck's own. As many vanish when discarded. */
  spares?: Record<Card, number>;
}
