// What this device keeps of each online room. A key for each room lets tabs in different rooms write at once.
import * as z from 'zod/mini';
import { checkFormat, parseWith, type StoredFormat } from '../../kernel/index.ts';
import { commandSchema, tokenSchema, type CommandMessage, type RoomState, type Ticket } from '../../protocol/index.ts';

const FORMAT: StoredFormat = { format: 'overrule-room', name: 'a remembered room', version: 1 };
const PREFIX = `${FORMAT.format}-`;

export interface Memory {
  readonly token?: string;
  /** The id of the last entry that was on screen. */
  readonly seen?: number;
  /** Entries after the first id and up to the second came while it was away, and have not been read. */
  readonly missed?: readonly [after: number, until: number];
  /** The id of the last line of chat that was on screen. */
  readonly read?: number;
  /** Commands that the server had not answered, so that a reload loses none. */
  readonly unsent?: readonly CommandMessage[];
}

const schema = z.object({
  token: z.optional(tokenSchema),
  seen: z.optional(z.int()),
  missed: z.optional(z.tuple([z.int(), z.int()])),
  read: z.optional(z.int()),
  unsent: z.catch(
    z.optional(z.array(z.object({ type: z.literal('command'), id: z.string(), command: commandSchema }))),
    [],
  ),
});

/** Where storage is full or forbidden, a room still works until the page is closed. */
const unstored = new Map<string, Memory>();

export function recall(code: string): Memory {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(PREFIX + code) ?? '');
    checkFormat(stored, FORMAT);
    return unstored.get(code) ?? parseWith(schema, stored);
  } catch {
    return unstored.get(code) ?? {};
  }
}

export function remember(code: string, fields: Memory): void {
  const memory = { ...recall(code), ...fields };
  try {
    localStorage.setItem(PREFIX + code, JSON.stringify({ format: FORMAT.format, version: FORMAT.version, ...memory }));
    unstored.delete(code);
  } catch {
    unstored.set(code, memory);
  }
}

const isSeated = ({ me }: RoomState): boolean => typeof me?.seat === 'number';

/**
 * Returns what stores a page's token and unanswered commands as its state changes. A token that another page has stored
 * meanwhile gives way only to a seat just taken, so that a forgotten tab cannot cost this browser its seat.
 */
export function keeperOf(code: string, first: RoomState): (state: RoomState) => void {
  let last = first;
  let own = first.token;
  return (state) => {
    const { token, unsent } = state;
    const hasJustSat = isSeated(state) && !isSeated(last);
    // A visitor is given a new token on each socket, and a join that is waiting will be made with that one.
    const isNews = unsent !== last.unsent || (token !== last.token && unsent.length > 0);
    last = state;
    if (!hasJustSat && !(isNews && [own, undefined].includes(recall(code).token))) return;
    own = token;
    remember(code, { token, unsent });
  };
}

export function forget(code: string): void {
  unstored.delete(code);
  if (storedCodes().includes(code)) localStorage.removeItem(PREFIX + code);
}

export function listTickets(): Ticket[] {
  return [...new Set([...storedCodes(), ...unstored.keys()])].flatMap((code) => {
    const { token } = recall(code);
    return token === undefined ? [] : [{ code, token }];
  });
}

function storedCodes(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    // Where storage is forbidden, merely naming it throws.
    return [];
  }
}
