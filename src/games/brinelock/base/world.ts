import type { Deck, Seat } from '../../../kernel/index.ts';
import type { Colour, Deed, IntruderKind, RoomKind } from '../content/schema.ts';

/** 0 to 15, in reading order: level 1 is rooms 0 to 3. */
export type RoomId = number;
export type CardId = string;
export type ItemId = string;
/** A set of seats, one bit each. */
export type SeatSet = number;

/** What a turret can be set to. */
export const STATUSES = ['green', 'yellow', 'red'] as const;
/** Of a turret or a trap: green is off, yellow is for intruders only, and red is for crew too. */
export type Status = (typeof STATUSES)[number];

export const CAUSES = [
  'intruder',
  'melee',
  'shot',
  'turret',
  'blast',
  'fire',
  'water',
  'slime',
  'surgery',
  'rule',
] as const;
export type Cause = (typeof CAUSES)[number];
export type CauseOfDeath = Cause | 'larva' | 'station';

export interface Item {
  id: ItemId;
  ammo: number;
  /** Who knows what it is. */
  known: SeatSet;
  /** A house rule made it, so it leaves the game where another copy would be discarded. */
  extra?: true;
}

/** An item on a room's floor. */
export interface Lying {
  item: Item;
  /** The turn in which it was put there. */
  turn: number;
  /** The marker that it lies under. */
  marker?: string;
}

export interface Turret {
  status: Status;
  damage: number;
}

export interface Room {
  kind: RoomKind;
  /** Its exploration token, as an index into the content's, while the room is face down; then `null`. */
  token: number | null;
  /** Who has looked at it while it was face down. */
  known: SeatSet;
  searches: number;
  /** How often its action has been taken. */
  used: number;
  noise: number;
  fire: boolean;
  malfunction: boolean;
  slime: boolean;
  turret: Turret | null;
  floor: Lying[];
}

/** Something that a bot has been asked to do, and that takes it some turns. */
export type Task =
  | { type: 'winch' | 'leave' }
  | { type: 'pursue'; objective: string }
  | { type: 'go'; room: RoomId }
  | { type: 'give'; item: ItemId };

/** What a person may ask of a bot: a task, to show its items, or to forget its task. */
export type Favour = Task | { type: 'show' | 'never-mind' };

export interface Crew {
  role: string;
  state: 'inside' | 'aboard' | 'escaped' | 'dead';
  /** Where they are while inside, and otherwise where they last were. */
  room: RoomId;
  passed: boolean;
  wounds: number;
  slimed: boolean;
  /** The tides until the larva inside them hatches; 0 without one. */
  larva: number;
  hand: CardId[];
  /** The cards that they have still to pay for an action. */
  owes: number;
  /** Its discards are face up. */
  deck: Deck<CardId>;
  items: Item[];
  /** What a search has turned up, until they have chosen. */
  found: ItemId[];
  deeds: Partial<Record<Deed, number>>;
  /** Their secret objective, in semi co-op. */
  objective: string | null;
  /** Which rising of the bell took them up, counted from 1; 0 if none has. */
  bell: number;
  death: CauseOfDeath | null;
  /** A bot's task, and who set it. One that was sent to a room has `arrived` once it has been there. */
  asked?: { task: Task; by: Seat; arrived?: true };
  /** The round in which a person last turned down this bot's offer. */
  rebuffed?: number;
}

export interface Intruder {
  id: number;
  kind: IntruderKind;
  room: RoomId;
  damage: number;
  /** Whether it has retreated this round. */
  retreated: boolean;
  /** One that hatched, or that a rule placed, has no card to go back to the brood deck. */
  hatched: boolean;
}

export interface World {
  round: number;
  /** Counts every turn of the dive. */
  turn: number;
  firstSeat: Seat;
  /** Whose turn it is; `null` during the tide. */
  active: Seat | null;
  /** One bit for each pair of adjacent rooms. Read it through `exitsOf` and `distance`. */
  passages: number;
  rooms: Room[];
  crew: Crew[];
  /** In order of arrival. */
  intruders: Intruder[];
  nextIntruder: number;
  /** The brood deck is shuffled whenever it changes, so it has counts and no order. */
  brood: Record<IntruderKind, number>;
  /** Their discards are face up. */
  decks: Record<Colour, Deck<ItemId>>;
  /** Item cards that a house rule has laid face down, under keys of its own. No seat sees them. */
  aside: Record<string, ItemId[]>;
  gauge: number;
  floods: number;
  bell: { winchFree: boolean; risings: number; backInRound: number };
  /** The shared objectives, in solo and co-op. */
  objectives: string[];
}
