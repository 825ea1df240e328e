import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { overrule, scratch } from '../../../test/cli.ts';
import { behindPgBouncer } from '../../../test/pgbouncer.ts';
import { startPostgres, type Postgres } from '../../../test/postgres.ts';
import { relayTo } from '../../../test/relay.ts';
import type { Change } from './records.ts';
import { openStorage, openToServe, type Storage } from './open.ts';
import { openPostgres } from './postgres.ts';
import { readSqlite } from './sqlite-files.ts';
import { Store } from './store.ts';

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

const STORAGES = {
  SQLite: async (): Promise<Storage> => ({ data: scratch() }),
  PostgreSQL: async (): Promise<Storage> => ({ data: '', database: await postgres.newDatabase() }),
};

const flagsOf = ({ data, database }: Storage) => (database ? ['--database', database] : ['--data', data]);

async function open(storage: Storage): Promise<Store> {
  const store = new Store(await openStorage(storage));
  onTestFinished(() => store.close());
  return store;
}

const entry = (id: number) => ({ id, input: null, events: [], fired: [], revealed: false, undo: [] });
const ids = (entries: readonly { id: number }[]) => entries.map(({ id }) => id);

function change(code: string, version: number, fields: object = {}): Change {
  const founding = version === 1 && { creator: 'home', lobby: { revision: 1 } };
  const live = { receipts: {}, position: null };
  return { code, version, usedAt: 1000, wakeAt: null, live, entries: [], ...founding, ...fields } as Change;
}

describe.each(Object.entries(STORAGES))('%s', (_name, newStorage) => {
  test('what is committed is there for the next process, whatever text it holds', async () => {
    const storage = await newStorage();
    const lobby = { text: `'; drop table rooms; -- \0 \ud800 😀 "` };
    const fields = { lobby, setup: { seed: 's' }, entries: [0, 1, 2].map(entry), usedAt: 2 ** 42 };
    expect(await (await open(storage)).commit(change('A', 1, fields))).toBe(true);

    const later = await open(storage);
    const room = await later.load('A', 2);
    expect(room).toMatchObject({ code: 'A', version: 1, usedAt: 2 ** 42, lobby, setup: { seed: 's' } });
    expect(ids(room!.recent)).toEqual([1, 2]);
    expect(await later.load('B', 2)).toBeUndefined();
  });

  test('of two changes made from one version, one is stored whole and the other not at all', async () => {
    const storage = await newStorage();
    const [one, other] = [await open(storage), await open(storage)];
    await one.commit(change('A', 1));
    expect(await one.commit(change('A', 2, { entries: [entry(1)] }))).toBe(true);
    expect(await other.commit(change('A', 2, { entries: [entry(2)], lobby: { revision: 9 } }))).toBe(false);
    expect(await other.commit(change('A', 4))).toBe(false);
    expect(await other.commit(change('A', 1))).toBe(false);
    expect(await other.load('A', 9)).toMatchObject({ version: 2, lobby: { revision: 1 }, recent: [{ id: 1 }] });
  });

  test('hundreds of changes at once are all stored, and those to one room stay in order', async () => {
    const store = await open(await newStorage());
    const codes = Array.from({ length: 250 }, (_, index) => `R${index}`);
    const changes = codes.flatMap((code) => [change(code, 1), change(code, 2, { entries: [entry(0)] })]);
    expect(await Promise.all(changes.map((each) => store.commit(each)))).not.toContain(false);
    expect((await store.heads(codes)).filter(({ version }) => version === 2)).toHaveLength(250);
  });

  test('a change that fails part way leaves nothing behind', async () => {
    const store = await open(await newStorage());
    await store.commit(change('A', 1, { entries: [entry(0)] }));
    await expect(store.commit(change('A', 2, { entries: [entry(1), entry(0)] }))).rejects.toThrow();
    expect(await store.load('A', 9)).toMatchObject({ version: 1, recent: [{ id: 0 }] });
  });

  test('an undo cuts the history of its own room only', async () => {
    const store = await open(await newStorage());
    for (const code of 'AB') await store.commit(change(code, 1, { entries: [0, 1, 2, 3].map(entry) }));
    await store.commit(change('A', 2, { cutAfter: 1, entries: [entry(4)] }));
    expect(ids(await store.history('A'))).toEqual([0, 1, 4]);
    expect(ids(await store.history('B'))).toEqual([0, 1, 2, 3]);
  });

  test('a room that is due is claimed once, until its retry', async () => {
    const store = await open(await newStorage());
    await store.commit(change('A', 1, { wakeAt: 50 }));
    await store.commit(change('B', 1, { wakeAt: 500 }));
    await store.commit(change('C', 1));
    expect((await Promise.all([store.claimDue(100, 200), store.claimDue(100, 200)])).flat()).toEqual(['A']);
    expect(await store.claimDue(200, 300)).toEqual(['A']);
  });

  test('old rooms are deleted with their history, and a late change does not bring one back', async () => {
    const store = await open(await newStorage());
    await store.commit(change('OLD', 1, { entries: [entry(0)] }));
    await store.commit(change('USED', 1));
    await store.commit(change('USED', 2, { usedAt: 3000 }));
    expect(await store.deleteUnused(2000)).toEqual(['OLD']);
    expect(await store.history('OLD')).toEqual([]);
    expect(await store.commit(change('OLD', 2, { lobby: {} }))).toBe(false);
    expect((await store.heads(['OLD', 'USED'])).map(({ code }) => code)).toEqual(['USED']);
  });

  test('rooms are counted by who made them, and when', async () => {
    const store = await open(await newStorage());
    await store.commit(change('A', 1));
    await store.commit(change('A', 2, { usedAt: 9000 }));
    await store.commit(change('B', 1, { usedAt: 5000 }));
    await store.commit(change('C', 1, { usedAt: 5000, creator: 'away' }));
    expect([await store.countCreated('home', 0), await store.countCreated('home', 2000)]).toEqual([2, 1]);
  });

  test('a database from a later release is refused, with the reason', async () => {
    const storage = await newStorage();
    const database = await openStorage(storage);
    await sql`insert into room_migrations values ('999-future', '2999-01-01T00:00:00.000Z')`.execute(database.db);
    await database.close();
    await expect(openStorage(storage)).rejects.toThrow(/later release. Update Overrule/);
  });

  test.each(Object.entries(STORAGES))('a backup made while it is open restores to %s', async (_name, newTarget) => {
    const [storage, target] = [await newStorage(), await newTarget()];
    const store = await open(storage);
    const entries = Array.from({ length: 250 }, (_, id) => entry(id));
    await store.commit(change('A', 1, { entries, setup: { seed: 's' }, wakeAt: 7 }));
    const file = join(scratch(), 'backup.db');
    expect((await overrule(['backup', '-o', file, '--json', ...flagsOf(storage)])).json().rooms).toBe(1);
    const bytes = readFileSync(file);

    const restore = async () => (await overrule(['restore', file, '--json', ...flagsOf(target)])).json();
    expect(await restore()).toEqual({ rooms: 1, skipped: 0 });
    expect(await restore()).toEqual({ rooms: 0, skipped: 1 });
    const restored = await open(target);
    expect(await restored.load('A', 999)).toEqual({ ...(await store.load('A', 999)), usedAt: expect.any(Number) });
    expect(await restored.deleteUnused(2000)).toEqual([]);
    expect(await restored.claimDue(7, 8)).toEqual(['A']);
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });
});

test('processes that start together on an empty PostgreSQL all open it, and race fairly', async () => {
  const storage = await STORAGES.PostgreSQL();
  const stores = await Promise.all([open(storage), open(storage), open(storage)]);
  const codes = Array.from({ length: 40 }, (_, index) => `R${index}`);
  const won = await Promise.all(
    stores.flatMap((store, index) => (index ? codes.toReversed() : codes).map((code) => store.commit(change(code, 1)))),
  );
  expect(won.filter(Boolean)).toHaveLength(codes.length);
});

test('the limit on an idle transaction is set after connecting, since PgBouncer refuses it at start-up', async () => {
  const database = await openStorage(await STORAGES.PostgreSQL());
  onTestFinished(() => database.close());
  const query = sql`select setting, source from pg_settings where name = 'idle_in_transaction_session_timeout'`;
  expect((await query.execute(database.db)).rows).toEqual([{ setting: '30000', source: 'session' }]);
});

/** A store that reaches PostgreSQL through a relay. `silence` stops the connections that the relay has so far. */
async function openByRelay(storage: Storage): Promise<{ store: Store; silence: () => void }> {
  const { url, silence } = await relayTo(storage.database);
  const store = new Store(openPostgres(url, () => undefined, 2000));
  onTestFinished(() => store.close());
  return { store, silence };
}

test('a connection to PostgreSQL that goes silent is given up, and the next change is stored', async () => {
  const storage = await STORAGES.PostgreSQL();
  await open(storage);
  const { store, silence } = await openByRelay(storage);
  expect(await store.commit(change('A', 1))).toBe(true);
  silence();
  await expect(store.commit(change('A', 2))).rejects.toThrow('The database has stopped answering.');
  expect(await store.commit(change('A', 2))).toBe(true);
});

test('a process whose listening connection goes silent catches up, and hears of later changes', async () => {
  const storage = await STORAGES.PostgreSQL();
  const other = await open(storage);
  const { store, silence } = await openByRelay(storage);
  const watcher = { changed: vi.fn(), missed: vi.fn(), held: () => [] };
  await store.watch(watcher);
  silence();
  await expect.poll(() => watcher.missed.mock.calls.length, { timeout: 15_000 }).toBeGreaterThan(1);
  await other.commit(change('A', 1));
  await expect.poll(() => watcher.changed.mock.calls, { timeout: 15_000 }).toEqual([[{ code: 'A', version: 1 }]]);
});

test.each([
  ['a change', (store: Store) => store.commit(change('A', 2))],
  ['a claim', (store: Store) => store.claimDue(100, 200)],
])('after %s has found SQLite locked by another program, later changes are stored', async (_name, write) => {
  const data = scratch();
  const [ours, theirs] = [await openStorage({ data }), await openStorage({ data })];
  const [store, other] = [new Store(ours), new Store(theirs)];
  onTestFinished(() => store.close().then(() => other.close()));
  await sql`pragma busy_timeout = 10`.execute(ours.db);
  await store.commit(change('A', 1, { wakeAt: 50 }));
  await theirs.db.transaction().execute(async (trx) => {
    await trx.updateTable('rooms').set({ used_at: 0 }).execute();
    await expect(write(store)).rejects.toThrow('database is locked');
    expect(await store.load('A', 1)).toMatchObject({ version: 1 });
  });
  expect(await Promise.all([store.commit(change('B', 1)), store.commit(change('C', 1))])).toEqual([true, true]);
  expect(await other.heads(['B', 'C'])).toHaveLength(2);
});

test('a server is warned that another has its folder, until that one stops', async () => {
  const [data, log] = [scratch(), { warn: vi.fn() }];
  const first = await openToServe({ data }, log);
  expect(log.warn).not.toHaveBeenCalled();
  await (await openToServe({ data }, log)).close();
  await first.close();
  await (await openToServe({ data }, log)).close();
  expect(log.warn).toHaveBeenCalledExactlyOnceWith({ data }, expect.stringContaining('another server'));
});

test('a database that cannot be opened is named, without its password', async () => {
  const url = (await postgres.newDatabase()).replace('overrule@', 'overrule:hunter2@');
  const { code, stderr } = await overrule(['serve', '--port', '0', '--database', `${url}_missing`]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/Cannot open the database 127.*does not exist/)]);
  expect(stderr).not.toContain('hunter2');
  expect((await overrule('serve --database mysql://x')).stderr).toMatch(/must be given as postgres:/);
});

test('backup and restore refuse what is not theirs, and replace nothing', async () => {
  const folder = scratch();
  const [text, empty, cut] = ['notes.txt', 'empty.db', 'cut.db'].map((name) => join(folder, name));
  writeFileSync(text, 'Not a database, but long enough to be read as the header of one.'.repeat(9));
  writeFileSync(empty, '');
  writeFileSync(cut, readFileSync('test/fixtures/database/v1.db').subarray(0, 20_000));
  for (const file of [text, empty, cut]) {
    expect((await overrule(['restore', file, '--data', folder])).stderr).toMatch(/is not a backup/);
  }
  expect((await overrule(['restore', join(folder, 'no.db')])).stderr).toMatch(/no such file/);
  expect((await overrule(['backup', '-o', join(folder, 'a.db'), '--data', folder])).stderr).toMatch(/no database in/);
  expect((await overrule(['backup', '-o', text, '--data', folder])).stderr).toMatch(/already exists/);
  copyFileSync(text, join(folder, 'rooms.db'));
  expect((await overrule(['serve', '--data', folder])).stderr).toMatch(
    /Cannot open .*rooms.db: file is not a database/,
  );
});

test.skipIf(process.platform === 'win32')('only its owner can read a database, its log or a backup', async () => {
  const data = scratch();
  await (await open({ data })).commit(change('A', 1));
  await overrule(['backup', '-o', join(data, 'backup.db'), '--data', data]);
  const modes = Object.fromEntries(readdirSync(data).map((name) => [name, statSync(join(data, name)).mode & 0o777]));
  expect(modes).toMatchObject({ 'rooms.db': 0o600, 'rooms.db-wal': 0o600, 'backup.db': 0o600 });
});

test('restore refuses a database whose latest moves are still in its log', async () => {
  const data = scratch();
  const earlier = new Store(await openStorage({ data }));
  await earlier.commit(change('A', 1));
  await earlier.close();
  await (await open({ data })).commit(change('A', 2));
  const { code, stderr } = await overrule(['restore', join(data, 'rooms.db'), '--data', scratch()]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('lacks its latest moves')]);
});

test.each(Object.keys(STORAGES))(
  'on %s, the first release’s backup restores, and its schema migrates',
  async (kind) => {
    const storage = await STORAGES[kind]();
    await overrule(['restore', 'test/fixtures/database/v1.db', ...flagsOf(storage)]);
    const released = await openStorage(storage);
    for (const table of ['processes', 'settings']) await released.db.schema.dropTable(table).execute();
    await sql`delete from room_migrations where name <> '001-rooms'`.execute(released.db);
    await released.close();

    const source = new Store(await readSqlite('test/fixtures/database/v1.db'));
    const { usedAt, ...room } = await source.load('5WZX7C', 1000).finally(() => source.close());
    const migrated = await open(storage);
    expect(await migrated.load('5WZX7C', 1000)).toEqual({ ...room, usedAt: expect.any(Number) });
    expect([await migrated.setting('a', () => 1), await migrated.setting('a', () => 2)]).toEqual([1, 1]);
  },
);

test('processes that start together behind PgBouncer migrate once, and leave no lock on its connections', async () => {
  const { database } = await STORAGES.PostgreSQL();
  const storage = { data: '', database: await behindPgBouncer(database, 'transaction') };
  const databases = await Promise.all([1, 2, 3, 4].map(() => openStorage(storage)));
  const { rows } = await sql`select 1 from pg_locks where locktype = 'advisory'`.execute(databases[0].db);
  await Promise.all(databases.map((each) => each.close()));
  expect(rows).toEqual([]);
});

test('--data is used even when the environment names a PostgreSQL', async () => {
  const [data, shared] = [scratch(), await STORAGES.PostgreSQL()];
  vi.stubEnv('OVERRULE_DATABASE', shared.database);
  onTestFinished(() => void vi.unstubAllEnvs());
  const restore = async (...flags: string[]) =>
    (await overrule(['restore', 'test/fixtures/database/v1.db', '--json', ...flags])).json();
  const added = { rooms: 1, skipped: 0 };
  expect([await restore('--data', data), await restore()]).toEqual([added, added]);
  expect(readdirSync(data)).toContain('rooms.db');
});
