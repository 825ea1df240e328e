import type {
  Deadlines,
  HasMessages,
  Operation,
  UndoTerms,
  LogEntry,
  NumberValues,
  Refusal,
  RuleData,
  RuleSet,
  Seat,
  SeatSetup,
  Setup,
  View,
} from '../kernel/index.ts';
import type { Pace } from './client-messages.ts';

/**
 * A `game` gathers its players in a lobby, and then its seats are fixed. A `table` is for people in one place: it
 * starts at once, a free seat can be taken or left at any time, and an undo needs nobody's consent.
 */
export const ROOM_KINDS = ['game', 'table'] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];

export interface MemberView {
  readonly id: number;
  readonly name: string;
  /** A spectator has none. */
  readonly seat: Seat | null;
  /** Whether they have agreed to the present terms. */
  readonly agreed: boolean;
  readonly online: boolean;
  /** When they left, on the server's clock, if they are not online. */
  readonly awaySince?: number;
  /** Whether they are a spectator who may not chat. */
  readonly muted?: boolean;
  /** Whether they were replaced as host, so that no host can replace their link. */
  readonly sealed?: boolean;
}

/** A member's offer to take over from a host who is away. */
export interface Election {
  readonly member: number;
  /** The members who have yet to agree. */
  readonly waiting: readonly number[];
}

/** The finished games of a room and of those that it is the rematch of. */
export interface Series {
  readonly games: number;
  /** Everyone who has played in it. A bot is no member, and is known by its name. */
  readonly scores: readonly { readonly member: number | null; readonly name: string; readonly wins: number }[];
}

export interface UndoRequest {
  /** The entry that would be taken back, with all that followed it. */
  readonly id: number;
  readonly seat: Seat;
  /** The seats that have yet to agree. */
  readonly waiting: readonly Seat[];
  /** When it was made, on the server's clock. One that an earlier release stored gains this when it is next read. */
  readonly at?: number;
}

/** What everyone who has a room's code may know of it. */
export interface RoomView extends HasMessages {
  readonly code: string;
  readonly kind: RoomKind;
  readonly game: string;
  readonly mode: string;
  readonly rules: RuleSet;
  /** The base numbers that the host has changed, if any. */
  readonly base?: NumberValues;
  /** Those of the rules that are data, if any. */
  readonly own?: readonly RuleData[];
  readonly settings: Readonly<Record<string, unknown>>;
  readonly pace: Pace;
  /** Goes up whenever the rules, settings or timer change, so that an agreement is to what was shown. */
  readonly terms: number;
  readonly seats: readonly SeatSetup[];
  readonly members: readonly MemberView[];
  /** A member's id. */
  readonly host: number;
  readonly started: boolean;
  /** Whether it is a table that its host has taken to their own device. */
  readonly shut?: boolean;
  /** Why the game cannot start yet, or once started, why it has been halted. */
  readonly obstacle: string | null;
  readonly undo: UndoRequest | null;
  /** The code of the rematch, in which every token of this room also works. */
  readonly rematch: string | null;
  readonly election?: Election;
  readonly series?: Series;
}

export interface ChatLine extends HasMessages {
  readonly id: number;
  readonly at: number;
  /** Who wrote it. A notice from the room itself has no author. */
  readonly author: { readonly id: number; readonly name: string } | null;
  readonly text: string;
}

export type PublicSetup = Omit<Setup, 'seed'>;

export interface PlayUpdate {
  /** It is missing if a rule failed to describe the position. Undo and export still work. */
  readonly view?: View;
  /** In place of `view`, for a client that takes deltas: the JSON Patch to the last view that this socket was sent. */
  readonly patch?: readonly Operation[];
  /** The receiver keeps its log up to the entry with this id, drops the rest, and adds `entries`. */
  readonly keep: number;
  readonly entries: readonly LogEntry[];
  /** On the server's clock. */
  readonly deadlines: Deadlines;
  /** In a room with a reserve, how many of the milliseconds to each seat's deadline are its reserve. */
  readonly reserves?: readonly number[];
  /** What it would take for the seat to take back its last choice, if it can. */
  readonly undo: Omit<UndoTerms, 'length'> | null;
}

export interface Refused extends HasMessages {
  readonly code: Refusal['code'] | 'invalid';
  readonly reason: string;
}

/** The answer to a command. Unless it was refused, the command is in the database. */
export interface Ack {
  readonly id: string;
  readonly refused?: Refused;
  /** The seat's new token, after `reissue`. */
  readonly token?: string;
}

/** What has changed for this connection. The first update of a connection holds everything. */
export interface Update {
  readonly type: 'update';
  /** The server's clock. */
  readonly now: number;
  /** A new token, for a visitor who came without a valid one. It becomes theirs when they join. */
  readonly token?: string;
  /** The receiver's member id, or `null` for a visitor. It comes with `room`. */
  readonly you?: number | null;
  readonly room?: RoomView;
  readonly chat?: readonly ChatLine[];
  readonly setup?: PublicSetup;
  readonly play?: PlayUpdate;
  readonly ack?: Ack;
  /** Whether the receiver will shortly be sent a push message, unless they answer `seen`. */
  readonly called?: boolean;
}

/** Why the socket is about to close for good, at more length than a close frame has room for. */
export interface Closing extends HasMessages {
  readonly type: 'closing';
  readonly farewell: Farewell;
  readonly reason: string;
}

export type ServerMessage = Update | Closing | { readonly type: 'pong'; readonly now: number };

/** The code with which the server closes a socket that it cannot serve just now. Any reason is fit to show. */
export const TRY_AGAIN_LATER = 1013;

/** The codes with which the server closes a socket for good. After any other, a client reconnects. */
export const FAREWELLS = {
  invalid: 4400,
  revoked: 4401,
  removed: 4401,
  missing: 4404,
  replaced: 4409,
  unplayable: 4422,
  outdated: 4426,
} as const;
export type Farewell = keyof typeof FAREWELLS;
