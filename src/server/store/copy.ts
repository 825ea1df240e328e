import { setImmediate } from 'node:timers/promises';
import { sql, type Selectable, type SqlBool } from 'kysely';
import type { Database } from './database.ts';
import { isDamage } from './faults.ts';
import type { Live } from './records.ts';
import { checkRelease, type Tables } from './schema.ts';
import { chunks, ROWS_PER_INSERT } from './write.ts';

const PARTS = ['lobbies', 'setups', 'entries'] as const;

export interface Copied {
  readonly rooms: number;
  /** Rooms that were left as they are, because their codes were already in use. */
  readonly skipped: number;
  /** The codes of the rooms that could not be read whole, if there are any. */
  readonly damaged?: readonly string[];
}

export interface CopyOptions {
  /** When the rooms count as last used, in place of their own times. */
  readonly usedAt?: number;
  readonly signal?: AbortSignal;
}

type Rows = { [Table in 'rooms' | (typeof PARTS)[number]]: Selectable<Tables[Table]>[] };

export class NoRooms extends Error {}

const DAMAGED = Symbol('damaged');

function unlessDamaged<V>(reading: Promise<V>): Promise<V | typeof DAMAGED> {
  return reading.catch((error: unknown) => {
    if (isDamage(error)) return DAMAGED;
    throw error;
  });
}

/** Every room's code. Two tables and their indexes each hold them all, so damage to some hides none. */
export async function listRooms({ db }: Database): Promise<string[]> {
  const tables = await unlessDamaged(db.introspection.getTables());
  const lists = [];
  if (tables !== DAMAGED && tables.some(({ name }) => name === 'room_migrations')) {
    await unlessDamaged(checkRelease(db));
    const [rooms, lobbies] = [db.selectFrom('rooms').select('code'), db.selectFrom('lobbies').select('code')];
    // A condition on a column that the index lacks has the table itself read.
    for (const query of [rooms, lobbies, rooms.where('version', '>', 0), lobbies.where('body', '<>', '')]) {
      const rows = await unlessDamaged(query.execute());
      if (rows !== DAMAGED) lists.push(rows.map(({ code }) => code));
    }
  }
  if (lists.length === 0) throw new NoRooms('it has no list of rooms that can be read');
  return [...new Set(lists.flat())].sort();
}

/** Rooms are independent, so each is read at a moment of its own, and no long transaction holds a server up. */
export async function copyRooms(
  codes: readonly string[],
  source: Database,
  target: Database,
  { usedAt, signal }: CopyOptions,
): Promise<Copied> {
  const copied = { rooms: 0, skipped: 0 };
  const damaged: string[] = [];
  for (const code of codes) {
    await setImmediate();
    signal?.throwIfAborted();
    const rows = (await readSound(source, code, 'index')) ?? (await readSound(source, code, 'scan'));
    if (!rows) damaged.push(code);
    // A room that has been deleted since it was listed has no rows.
    else if (rows.rooms.length > 0) copied[(await addRoom(target, rows, usedAt)) ? 'rooms' : 'skipped']++;
  }
  return damaged.length > 0 ? { ...copied, damaged } : copied;
}

/** The keys that subscriptions were made with go with their rooms, unless the target has its own. */
export async function copySettings({ db: source }: Database, { db: target }: Database): Promise<void> {
  const tables = await source.introspection.getTables();
  if (!tables.some(({ name }) => name === 'settings')) return;
  const rows = await unlessDamaged(source.selectFrom('settings').selectAll().execute());
  if (rows === DAMAGED || rows.length === 0) return;
  await target
    .insertInto('settings')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A room's rows, unless they are damaged. A scan finds those that only a damaged index hides. */
async function readSound(source: Database, code: string, by: 'index' | 'scan'): Promise<Rows | undefined> {
  const isOfRoom = by === 'index' ? sql<SqlBool>`code = ${code}` : sql<SqlBool>`code || '' = ${code}`;
  const rows = await unlessDamaged(
    source.snapshot(async (trx) => ({
      rooms: await trx.selectFrom('rooms').selectAll().where(isOfRoom).execute(),
      lobbies: await trx.selectFrom('lobbies').selectAll().where(isOfRoom).execute(),
      setups: await trx.selectFrom('setups').selectAll().where(isOfRoom).execute(),
      entries: await trx.selectFrom('entries').selectAll().where(isOfRoom).execute(),
    })),
  );
  return rows !== DAMAGED && isWhole(rows) ? rows : undefined;
}

/** A database notices damage to its own structure, but not to the text that it holds. */
function isWhole({ rooms: [room], lobbies, setups, entries }: Rows): boolean {
  const parts = [...lobbies, ...setups, ...entries];
  if (!room) return parts.length === 0;
  try {
    const { position } = JSON.parse(room.live) as Live;
    for (const { body } of parts) if (JSON.parse(body) === null) return false;
    return lobbies.length === 1 && (!position || (setups.length === 1 && entries.some(({ id }) => id === 0)));
  } catch {
    return false;
  }
}

function addRoom({ db }: Database, rows: Rows, usedAt: number | undefined): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    const insert = trx
      .insertInto('rooms')
      .values(rows.rooms.map((room) => ({ ...room, used_at: usedAt ?? room.used_at })))
      .returning('code');
    if (!(await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst())) return false;
    for (const table of PARTS) {
      for (const some of chunks(rows[table], ROWS_PER_INSERT)) await trx.insertInto(table).values(some).execute();
    }
    return true;
  });
}
