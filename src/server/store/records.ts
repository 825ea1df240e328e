import type {
  Counters,
  Deadlines,
  Entry,
  Message,
  RuleSet,
  Seat,
  SeatSetup,
  Setup,
  State,
} from '../../kernel/index.ts';
import type { ChatLine, Election, Pace, RoomKind, Series, Subscription, UndoRequest } from '../../protocol/index.ts';

// These are stored as JSON. A change that old rows do not fit needs a migration.

export interface Member {
  readonly id: number;
  name: string;
  /** The token itself is never stored. */
  tokenHash: string;
  /** The hash of their first token, once that has been replaced. It says who they are in a rematch. */
  firstHash?: string;
  seat: Seat | null;
  /** The terms that they last agreed to. */
  agreed: number | null;
  /** The id of their one live connection, on whichever process it is. It begins with that process's id. */
  connection: string | null;
  /** When they were last connected. It means nothing while they are. */
  awaySince?: number;
  /** It holds only while they have no seat. */
  muted?: boolean;
  /** They were replaced as host while away, so nobody may take their seat or its secrets. */
  sealed?: boolean;
  subscriptions?: readonly Subscription[];
}

/** The people and terms of a room. A choice in the game does not rewrite it. */
export interface Lobby {
  revision: number;
  readonly kind: RoomKind;
  readonly game: string;
  mode: string;
  rules: RuleSet;
  base?: Setup['base'];
  own?: Setup['own'];
  settings: Readonly<Record<string, unknown>>;
  seats: SeatSetup[];
  /** Why the game would refuse these seats, if it would. */
  problem: string | Message | null;
  pace: Pace;
  terms: number;
  members: Member[];
  nextMember: number;
  host: number;
  undo: UndoRequest | null;
  rematch: string | null;
  shut?: boolean;
  /** The code of the room whose rematch this is. */
  previous?: string;
  chat: ChatLine[];
  election?: Election;
  /** With the code of the last room that it counts. */
  series?: Series & { readonly last: string };
  /** The hashes of the tokens of spectators who have been removed. */
  removed?: readonly string[];
  /** Whether spectators begin muted. They do once the host has had to deal with one, who could come back as another. */
  wary?: boolean;
}

/** One seat's clock, where time is given for each turn. All times are in milliseconds. */
export interface SeatClock {
  readonly reserve: number;
  /** How much of each of its latest turns it has used, the latest last. */
  readonly used: readonly (readonly [turn: number, time: number])[];
  /** Time since then has yet to be taken from the other two. */
  readonly running?: { readonly turn: number; readonly since: number };
}

/** For each thing that a member is wanted for, when to send them a push message, or `null` if they have been told. */
export type Calls = Record<string, number | null>;

export interface Position {
  readonly state: State;
  readonly counters: Counters;
  readonly deadlines: Deadlines;
  readonly clocks?: readonly SeatClock[];
  /** The seats that have a decision, so that a list of rooms need not load their games. */
  readonly waiting: readonly Seat[];
}

/** What every change rewrites. */
export interface Live {
  /** The ids of each member's latest commands. */
  readonly receipts: Record<number, string[]>;
  readonly position: Position | null;
  /** By the id of each member who has subscribed. */
  readonly calls?: Record<number, Calls>;
  /** The watchdog's fingerprint when a rule ran away here. While a server's is the same, it runs no rule for this room. */
  readonly haltedBy?: string;
}

export interface RoomHead {
  readonly code: string;
  readonly version: number;
  readonly usedAt: number;
  readonly lobby: Lobby;
  readonly live: Live;
}

export interface StoredRoom extends RoomHead {
  readonly setup: Setup | null;
  /** The end of the history. */
  readonly recent: readonly Entry[];
}

/** One step of one room. It is stored whole or not at all. */
export interface Change {
  readonly code: string;
  /** One more than the version that it was made from. Version 1 makes the room. */
  readonly version: number;
  readonly usedAt: number;
  /** When the room needs a server even if nobody is connected. */
  readonly wakeAt: number | null;
  readonly live: Live;
  readonly lobby?: Lobby;
  readonly setup?: Setup;
  /** Entries after the one with this id have been undone. */
  readonly cutAfter?: number;
  readonly entries: readonly Entry[];
  /** Who made the room, in version 1. */
  readonly creator?: string;
}
