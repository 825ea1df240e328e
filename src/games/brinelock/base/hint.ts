import * as z from 'zod/mini';
import { shape, type Schema } from '../../../kernel/index.ts';
import { diveShapes } from './shapes.ts';
import type { ItemId, RoomId } from './world.ts';

/** What a wound costs, in the unit of a hint's `worth`. A card well spent is worth about 10. */
export const WOUND = 15;

/** A type of choice, or some of a choice's fields. */
export type Pattern = string | Readonly<Record<string, unknown>>;

export type BotHint =
  /** A room to head for, and any choice to make there. A `vital` one holds up leaving. */
  | { type: 'goal'; room: RoomId; worth: number; choice?: Pattern; vital?: boolean }
  /** A room that it costs something to enter. */
  | { type: 'keep-off'; room: RoomId; worth: number }
  /** A choice to make wherever it is on offer. */
  | { type: 'choice'; choice: Pattern; worth: number }
  /** A choice to make just before boarding the bell, if there is a card to spare. */
  | { type: 'parting'; choice: Pattern }
  /** An item that is worth more than its card says. */
  | { type: 'item'; item: ItemId; worth: number }
  /** An objective needs more kills, or rooms that are still face down. */
  | { type: 'hunt' | 'explore' };

/** The same hints, as the first release spelt them. */
type KindOfHint =
  | { kind: 'do'; choice: Pattern; worth: number; room?: RoomId; vital?: boolean }
  | { kind: 'avoid'; room: RoomId; wounds: number }
  | { kind: 'want'; item: ItemId; worth: number }
  | { kind: 'hunt' | 'explore' };

/** What a house rule tells the heuristic bot. */
export type Hint = Readonly<BotHint | KindOfHint>;

export function botHint(hint: Hint): BotHint {
  if (!('kind' in hint)) return hint;
  if (hint.kind === 'avoid') return { type: 'keep-off', room: hint.room, worth: hint.wounds * WOUND };
  if (hint.kind === 'want') return { ...hint, type: 'item' };
  if (hint.kind !== 'do') return { type: hint.kind };
  return hint.room === undefined ? { ...hint, type: 'choice' } : { ...hint, type: 'goal', room: hint.room };
}

const { room } = diveShapes;
const worth = z.number();
const choice = z.union([z.string(), z.record(z.string(), z.unknown())]);

export const hintSchema: Schema<Hint> = shape<Hint>(
  'Hint',
  z.pipe(
    z.transform((hint: unknown) => (hint instanceof Object ? botHint(hint as Hint) : hint)),
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('goal'), room, worth, choice: z.optional(choice), vital: z.optional(z.boolean()) }),
      z.object({ type: z.literal('keep-off'), room, worth }),
      z.object({ type: z.literal('choice'), choice, worth }),
      z.object({ type: z.literal('parting'), choice }),
      z.object({ type: z.literal('item'), item: z.string(), worth }),
      z.object({ type: z.enum(['hunt', 'explore']) }),
    ]),
  ),
);
