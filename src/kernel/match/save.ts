import * as z from 'zod/mini';
import { hash } from '../data/json.ts';
import type { Operation } from '../data/patch.ts';
import { inputSchema } from '../engine/input.ts';
import type { State } from '../engine/state.ts';
import { InputError, placed, within } from '../files/input-error.ts';
import { readJson, type FileLimits } from '../files/read-json.ts';
import { atPath, checkFormat, parseWith, type Schema, type StoredFormat } from '../files/schema.ts';
import { messageOf } from '../files/thrown.ts';
import { MOST_CARRIED_RULES } from '../setup/own-rules.ts';
import type { Registry } from '../setup/registry.ts';
import { checkSeatCount, findMode, seatSchema, seedSchema, SETUP_LIMITS } from '../setup/setup.ts';
import { msg, term } from '../text/message.ts';
import { messageSchema } from '../text/worded.ts';
import { rewind } from './history.ts';
import { Match, type MatchRecord } from './match.ts';
import { upgrade } from './upgrade.ts';

const FORMAT: StoredFormat = { format: 'overrule-save', name: msg('a save'), version: 2 };

/** A real save of the largest size has about 1.5 million lists and objects, and 5 million values. */
export const SAVE_LIMITS: FileLimits = { bytes: 64 * 1024 * 1024, depth: 64, elements: 2_500_000, values: 10_000_000 };

/** A record as it is exported. The checksums tell which part of a damaged file is at fault. */
export interface Save extends MatchRecord {
  readonly format: string;
  readonly version: number;
  readonly checksums: { readonly setup: string; readonly state: string; readonly history: string };
}

const anyFields = z.record(z.string(), z.unknown());
const count = z.int().check(z.minimum(0));

const eventSchema = z.object({
  type: z.string(),
  text: z.string(),
  data: anyFields,
  audience: z.optional(z.array(count)),
  rules: z.optional(z.array(z.string())),
  dice: z.optional(z.array(z.union([z.number(), z.string()]))),
  messages: z.optional(z.record(z.string(), messageSchema)),
});

const entrySchema = z.object({
  id: count,
  input: z.nullable(inputSchema),
  events: z.array(eventSchema),
  fired: z.array(z.string()),
  revealed: z.boolean(),
  undo: z.array(z.looseObject({ op: z.enum(['add', 'remove', 'replace']), path: z.string() }) as Schema<Operation>),
});

const optionValue = z.union([z.boolean(), z.number(), z.string(), z.array(z.string())]);

const numbers = z.optional(z.record(z.string(), z.int()));

const saveSchema = z.object({
  setup: z.object({
    game: z.string(),
    mode: z.string(),
    seed: seedSchema,
    seats: z.array(seatSchema).check(z.maxLength(SETUP_LIMITS.seats)),
    rules: z.record(z.string(), z.record(z.string(), optionValue)),
    own: z.optional(z.array(z.looseObject({ id: z.string() })).check(z.maxLength(MOST_CARRIED_RULES))),
    base: numbers,
    numbers,
    content: anyFields,
    revisions: z.optional(z.record(z.string(), count)),
  }),
  history: z.array(entrySchema).check(z.minLength(1)),
  state: anyFields as unknown as Schema<State>,
  counters: z.object({ decision: count, entry: count }),
  checksums: z.object({ setup: z.string(), state: z.string(), history: z.string() }),
});

export function saveOf(record: MatchRecord): Save {
  const checksums = { setup: hash(record.setup), state: hash(record.state), history: hash(record.history) };
  // Version 2 adds what the first release would play without, so a save that has none of it stays at 1.
  const version = (record.setup.own ?? record.setup.base) ? 2 : 1;
  return { format: FORMAT.format, version, ...record, checksums };
}

export function writeSave(record: MatchRecord): string {
  return `${JSON.stringify(saveOf(record))}\n`;
}

/** Opens a save file, or throws an `InputError` that says what is wrong with it. */
export async function readSave(file: string | Uint8Array, registry: Registry): Promise<Match> {
  return openSave(readJson(file, SAVE_LIMITS), registry);
}

/** The record in a save that has already been parsed. It runs no rule, and so does not vouch for the state. */
export function recordIn(data: unknown): MatchRecord {
  checkFormat(data, FORMAT);
  const { checksums, ...stored } = parseWith(saveSchema, data);
  for (const part of ['setup', 'state', 'history'] as const) {
    if (hash((data as Save)[part]) === checksums[part]) continue;
    throw new InputError(
      placed(atPath(part), msg('this part of the save is damaged, or was edited. It does not match its checksum.')),
    );
  }
  return stored;
}

/** Opens a save that has already been parsed. */
export async function openSave(data: unknown, registry: Registry): Promise<Match> {
  const stored = recordIn(data);
  const definition = await registry.load(stored.setup.game);
  checkSeatCount(definition, findMode(definition.modes, stored.setup.mode), stored.setup.seats);
  try {
    const { setup, ...record } = upgrade(definition, stored);
    const content = within(msg('In {path}', { path: 'setup.content' }), () =>
      parseWith(definition.contentSchema, setup.content),
    );
    const match = new Match(definition, { ...record, setup: { ...setup, content } });
    match.view('all');
    rewind(record.state, record.history, true);
    return match;
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const [why = ''] = messageOf(cause).split('\n');
    const fault = msg('this is not a position of {game} ({why}).', { game: term(definition.title), why });
    throw new InputError(placed(atPath('state'), fault), { cause });
  }
}
