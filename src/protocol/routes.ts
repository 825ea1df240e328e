import * as z from 'zod/mini';
import { SETUP_LIMITS, type HasMessages, type LogEntry, type Schema, type Seat, type View } from '../kernel/index.ts';
import { nameSchema, paceSchema, proposalSchema, type Pace, type Proposal } from './client-messages.ts';
import { codeSchema, tokenSchema } from './code.ts';
import { LIMITS } from './limits.ts';
import { ROOM_KINDS, type PublicSetup, type RoomKind } from './server-messages.ts';

/** Each is relative to the app's own address. */
export const ROUTES = {
  server: 'api/server',
  rooms: 'api/rooms',
  summaries: 'api/summaries',
  push: 'api/push',
  commands: (code: string) => `api/rooms/${code}/commands`,
  socket: (code: string) => `api/rooms/${code}/socket`,
  export: (code: string) => `api/rooms/${code}/export`,
} as const;

/** The body of any answer that is no success. */
export interface Failure extends HasMessages {
  readonly error: string;
}

export interface PushInfo {
  /** The `applicationServerKey` to subscribe with, in base64url, or `null` if this server sends no push messages. */
  readonly key: string | null;
}

export interface ServerInfo {
  readonly protocol: number;
  /** Where other devices reach the app, if the server knows. */
  readonly address: string | null;
  /** How long a room is kept after it was last used; 0 is for ever. */
  readonly keepDays: number;
}

export interface NewRoom {
  readonly game: string;
  readonly kind?: RoomKind;
  readonly proposal: Proposal;
  readonly pace?: Pace;
  /** The host's name. */
  readonly name: string;
  /** The host's seat: by default the first that is a person's, and with `null` none. */
  readonly seat?: Seat | null;
  /** For a table, a save to go on from, as `linkCode` packs it. Its set-up takes the place of the proposal. */
  readonly save?: string;
}

export const newRoomSchema: Schema<NewRoom> = z.object({
  game: z.string().check(z.maxLength(100)),
  kind: z.optional(z.enum(ROOM_KINDS)),
  proposal: proposalSchema,
  pace: z.optional(paceSchema),
  name: nameSchema,
  save: z.optional(z.string()),
  seat: z.optional(z.nullable(z.int().check(z.minimum(0), z.maximum(SETUP_LIMITS.seats - 1)))),
});

/** What lets a device into a room as one of its members. */
export interface Ticket {
  readonly code: string;
  readonly token: string;
}

export interface SummaryRequest extends Ticket {
  /** The id of the last line of chat that its holder has read. */
  readonly read?: number;
}

export const ticketsSchema: Schema<readonly SummaryRequest[]> = z
  .array(z.object({ code: codeSchema, token: tokenSchema, read: z.optional(z.int()) }))
  .check(z.maxLength(LIMITS.summaries));

export interface RoomSummary {
  /** The place of its ticket in the request. */
  readonly ticket: number;
  readonly code: string;
  readonly kind: RoomKind;
  readonly game: string;
  readonly mode: string;
  readonly names: readonly string[];
  readonly stage: 'lobby' | 'playing' | 'finished';
  readonly seat: Seat | null;
  /** Whether the room is waiting for this ticket's holder. */
  readonly yourTurn: boolean;
  /** The names of the seats that the game is waiting for. */
  readonly waitingFor: readonly string[];
  /** How many lines other people have written since `read`. */
  readonly unread: number;
  /** The code of the room's rematch. */
  readonly rematch: string | null;
  /** For the host of a room that is not finished, the players who could take over. */
  readonly heirs: readonly { readonly seat: Seat; readonly holder: number; readonly name: string }[];
  readonly usedAt: number;
}

/** The export of a game that has not ended. That of a finished game is a save. */
export interface SeatExport {
  readonly format: 'overrule-seat-log';
  readonly version: 1;
  readonly setup: PublicSetup;
  readonly view?: View;
  readonly log: readonly LogEntry[];
}
