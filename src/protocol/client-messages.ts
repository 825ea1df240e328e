import * as z from 'zod/mini';
import {
  LEVELS,
  PLAYERS,
  SETUP_LIMITS,
  setupRequestSchema,
  type Level,
  type Player,
  type Schema,
  type Seat,
  type SeatInput,
  type SetupRequest,
  type Viewer,
} from '../kernel/index.ts';
import { tokenSchema } from './code.ts';
import { LIMITS } from './limits.ts';
import { endpointSchema, subscriptionSchema, type Subscription } from './push.ts';

/** It changes only when an older client could no longer be served. Fields and commands are added freely. */
export const PROTOCOL = 1;

/** A game as its host asks for it. The server draws the seed. */
export type Proposal = Omit<SetupRequest, 'seed'>;

export interface Pace {
  /** How long a person has for each decision, if there is a limit. */
  readonly turnSeconds: number | null;
  /** With this, `turnSeconds` is for all of a person's decisions in one turn, and they have this much more for the game. */
  readonly reserveSeconds?: number;
  /** The least time that a bot takes over a decision. */
  readonly botPauseMs: number;
}

/** Who the sender saw in a seat: a member's id, or `null` for nobody. If that has changed, the command is refused. */
interface AboutSeat {
  readonly seat: Seat;
  readonly holder?: number | null;
}

/** The seat that a proposed one was made from, and its picks at that time. Its holder and any later picks move too. */
export interface SeatOrigin {
  readonly seat: Seat;
  readonly picks?: Readonly<Record<string, unknown>>;
}

export type Command =
  /** Becomes a member, or changes name. With a seat, sits there too; with `null`, stands up. */
  | { readonly type: 'join'; readonly name: string; readonly seat?: Seat | null }
  | { readonly type: 'pick'; readonly seat: Seat; readonly picks: Readonly<Record<string, unknown>> }
  | { readonly type: 'agree'; readonly terms: number; readonly agreed: boolean }
  | { readonly type: 'chat'; readonly text: string }
  | { readonly type: 'input'; readonly input: SeatInput }
  /** `last` is the id of the last entry that the sender saw. */
  | { readonly type: 'undo'; readonly last?: number }
  /** `request` and `at` are the `id` and `at` of the request that the sender saw. */
  | { readonly type: 'consent'; readonly request: number; readonly at?: number; readonly agreed: boolean }
  | { readonly type: 'rematch' }
  /** For or against `member` taking over from a host who is away. A member who names themselves puts the question. */
  | { readonly type: 'elect'; readonly member: number; readonly agreed: boolean }
  | { readonly type: 'subscribe'; readonly subscription: Subscription }
  | { readonly type: 'unsubscribe'; readonly endpoint: string }
  /** The sender is looking at the room, and so needs no push message about it. */
  | { readonly type: 'seen' }
  // The rest are the host's.
  | {
      readonly type: 'propose';
      readonly proposal: Proposal;
      /** The terms that it was made from. */
      readonly terms?: number;
      /** One for each seat proposed, with `null` for a new seat. Without them, people keep their seats' numbers. */
      readonly origins?: readonly (SeatOrigin | null)[];
    }
  | { readonly type: 'pace'; readonly pace: Pace }
  /** Gives a seat to a bot, or with `human` frees it. `name` is the seat's new one, in the sender's language. */
  | (AboutSeat & { readonly type: 'fill'; readonly player: Player; readonly level?: Level; readonly name?: string })
  | { readonly type: 'start' }
  /** Changes the players or the rules of a table in play. It keeps its settings, and every seat. */
  | { readonly type: 'revise'; readonly proposal: Proposal; readonly terms?: number }
  /** Stops a table from taking taps while it is on the host's own device, or lets it take them again. */
  | { readonly type: 'shut'; readonly shut: boolean }
  | (AboutSeat & { readonly type: 'reissue' })
  | (AboutSeat & { readonly type: 'host' })
  | { readonly type: 'mute'; readonly member: number; readonly muted: boolean }
  | { readonly type: 'remove'; readonly member: number };

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export interface Hello {
  readonly type: 'hello';
  readonly protocol: number;
  /** Whether the client shows a room's `own` and `base`. One that does not is kept out of a room that has either. */
  readonly workshop?: boolean;
  /** Whether the client takes views as patches. */
  readonly deltas?: boolean;
  /** Whether the client takes a `closing` message. */
  readonly closing?: boolean;
  readonly token?: string;
  /** The log that the client already has, so that it is sent only the rest. */
  readonly log?: { readonly viewer: Viewer; readonly last: number };
}

export interface CommandMessage {
  readonly type: 'command';
  /** Unique to this command. Sent again with the same id, it applies once. */
  readonly id: string;
  readonly command: Command;
}

export type ClientMessage = Hello | CommandMessage | { readonly type: 'ping' };

const seat = z.int().check(z.minimum(0), z.maximum(SETUP_LIMITS.seats - 1));
const word = z.string().check(z.maxLength(100));
const small = z.refine((value) => JSON.stringify(value ?? null).length <= LIMITS.choiceBytes, {
  error: `the most allowed is ${LIMITS.choiceBytes} bytes.`,
});

/** Text for other people to read: one line, not blank, with no control characters and no change of direction. */
function line(most: number): Schema<string> {
  const tidy = z.overwrite((text: string) => text.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, ' ').trim());
  return z.string().check(z.maxLength(most), tidy, z.minLength(1, 'this is blank.'));
}

export const nameSchema: Schema<string> = line(SETUP_LIMITS.nameLength);

/** A seed that a client sends is dropped. */
export const proposalSchema: Schema<Proposal> = z.pipe(
  z.pipe(
    z.transform((sent: unknown): unknown => (typeof sent === 'object' && sent ? { ...sent, seed: 0 } : sent)),
    setupRequestSchema,
  ),
  z.transform(({ seed, ...proposal }) => proposal),
);

export const paceSchema: Schema<Pace> = z.object({
  turnSeconds: z.nullable(z.int().check(z.minimum(LIMITS.turnSeconds.min), z.maximum(LIMITS.turnSeconds.max))),
  reserveSeconds: z.optional(z.int().check(z.minimum(0), z.maximum(LIMITS.reserveSeconds))),
  botPauseMs: z.int().check(z.minimum(0), z.maximum(LIMITS.botPauseMs)),
});

const inputSchema: Schema<SeatInput> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('choose'),
    seat,
    decision: z.int(),
    choice: z.unknown().check(small),
    followUps: z.optional(z.array(z.unknown()).check(z.maxLength(LIMITS.followUps), small)),
  }),
  z.object({ type: z.literal('tap'), seat, choice: z.unknown().check(small) }),
  z.object({ type: z.literal('concede'), seat }),
  z.object({ type: z.literal('control'), seat, player: z.enum(PLAYERS) }),
  z.object({ type: z.literal('order'), seat, question: word, policy: word }),
  z.object({ type: z.literal('favour'), seat, bot: seat, favour: z.unknown().check(small) }),
]);

const picks = z.record(z.string(), z.unknown()).check(small);
const holder = z.optional(z.nullable(z.int()));

export const seatOriginSchema: Schema<SeatOrigin> = z.object({ seat, picks: z.optional(picks) });

export const commandSchema: Schema<Command> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('join'), name: nameSchema, seat: z.optional(z.nullable(seat)) }),
  z.object({ type: z.literal('pick'), seat, picks }),
  z.object({ type: z.literal('agree'), terms: z.int(), agreed: z.boolean() }),
  z.object({ type: z.literal('chat'), text: line(LIMITS.chatLength) }),
  z.object({ type: z.literal('input'), input: inputSchema }),
  z.object({ type: z.literal('undo'), last: z.optional(z.int()) }),
  z.object({ type: z.literal('consent'), request: z.int(), at: z.optional(z.int()), agreed: z.boolean() }),
  z.object({ type: z.literal('rematch') }),
  z.object({ type: z.literal('elect'), member: z.int(), agreed: z.boolean() }),
  z.object({ type: z.literal('subscribe'), subscription: subscriptionSchema }),
  z.object({ type: z.literal('unsubscribe'), endpoint: endpointSchema }),
  z.object({ type: z.literal('seen') }),
  z.object({
    type: z.literal('propose'),
    proposal: proposalSchema,
    terms: z.optional(z.int()),
    origins: z.optional(z.array(z.nullable(seatOriginSchema)).check(z.maxLength(SETUP_LIMITS.seats))),
  }),
  z.object({ type: z.literal('pace'), pace: paceSchema }),
  z.object({
    type: z.literal('fill'),
    seat,
    holder,
    player: z.enum(PLAYERS),
    level: z.optional(z.enum(LEVELS)),
    name: z.optional(nameSchema),
  }),
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('revise'), proposal: proposalSchema, terms: z.optional(z.int()) }),
  z.object({ type: z.literal('shut'), shut: z.boolean() }),
  z.object({ type: z.literal('reissue'), seat, holder }),
  z.object({ type: z.literal('host'), seat, holder }),
  z.object({ type: z.literal('mute'), member: z.int(), muted: z.boolean() }),
  z.object({ type: z.literal('remove'), member: z.int() }),
]);

const commandId = z.string().check(z.minLength(1), z.maxLength(32));

/** A command that is posted, and not sent on a socket. */
export const postedSchema: Schema<Omit<CommandMessage, 'type'>> = z.object({ id: commandId, command: commandSchema });

/** A message whose command is still to be checked, so that a bad one can be refused by its id. */
export type Envelope =
  Exclude<ClientMessage, CommandMessage> | (Omit<CommandMessage, 'command'> & { command: unknown });

export const envelopeSchema: Schema<Envelope> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    protocol: z.int(),
    workshop: z.optional(z.boolean()),
    deltas: z.optional(z.boolean()),
    closing: z.optional(z.boolean()),
    token: z.optional(tokenSchema),
    log: z.optional(z.object({ viewer: z.union([seat, z.literal('public')]), last: z.int() })),
  }),
  z.object({ type: z.literal('command'), id: commandId, command: z.unknown() }),
  z.object({ type: z.literal('ping') }),
]);
