import { once } from 'node:events';
import { copyFileSync, readdirSync, readFileSync, readlinkSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { overrule, scratch } from '../../../test/cli.ts';
import { startOverrule } from '../../../test/process.ts';
import { Rng } from '../../kernel/index.ts';
import { backUp } from './backup.ts';
import { openStorage } from './open.ts';
import { Store } from './store.ts';

const PAGE = 4096;
const CODES = Array.from({ length: 8 }, (_, index) => `ROOM${index}`);

/** A running server's database. Each room has a text that runs over more than a page. */
async function filled() {
  const data = scratch();
  const database = await openStorage({ data });
  const store = new Store(database);
  onTestFinished(() => store.close());
  for (const code of CODES) {
    const entries = [0, 1, 2].map((id) => ({ id, text: code.repeat(100) }));
    const live = { receipts: {}, position: { state: `state of ${code}`.repeat(400) } };
    const rest = { version: 1, usedAt: 1, wakeAt: 5, creator: 'home', lobby: { code }, setup: { seed: code } };
    await store.commit({ code, entries, live, ...rest });
  }
  return { data, store, checkpoint: () => sql`pragma wal_checkpoint(truncate)`.execute(database.db) };
}

const contentsOf = (folder: string) =>
  readdirSync(folder).map((name) => [
    name,
    readFileSync(join(folder, name), 'hex'),
    statSync(join(folder, name)).mtimeMs,
  ]);

async function roomsIn(file: string) {
  const data = scratch();
  copyFileSync(file, join(data, 'rooms.db'));
  const store = new Store(await openStorage({ data }));
  return Promise.all(CODES.map((code) => store.load(code, 9))).finally(() => store.close());
}

test.each([
  ['stopped', ['rooms.db']],
  ['killed', ['rooms.db', 'rooms.db-wal', 'rooms.db-shm']],
  ['copied without its index', ['rooms.db', 'rooms.db-wal']],
])('a backup of a server that was %s writes nothing to its folder', async (state, names) => {
  const { data, store, checkpoint } = await filled();
  if (state === 'stopped') await checkpoint();
  const [source, folder] = [scratch(), scratch()];
  for (const name of names) copyFileSync(join(data, name), join(source, name));
  const before = contentsOf(source);
  expect(await backUp({ data: source }, join(folder, "it's #1.db"))).toEqual({ rooms: CODES.length, skipped: 0 });
  expect(contentsOf(source)).toEqual(before);
  expect(readdirSync(folder)).toEqual(["it's #1.db"]);
  expect(await roomsIn(join(folder, "it's #1.db"))).toEqual(
    await Promise.all(CODES.map((code) => store.load(code, 9))),
  );
});

test.each(['zeros', 'noise'])(
  'with any page turned to %s, each room is either saved exactly or named',
  async (kind) => {
    const { data, checkpoint } = await filled();
    await checkpoint();
    const sound = readFileSync(join(data, 'rooms.db'));
    const rooms = await roomsIn(join(data, 'rooms.db'));
    const rng = Rng.from(1);
    const losses = [];
    // The first page holds the schema, without which nothing can be found.
    for (let start = PAGE; start < sound.length; start += PAGE) {
      const source = scratch();
      const damage = Buffer.alloc(PAGE).map(() => (kind === 'noise' ? rng.int(256) : 0));
      writeFileSync(join(source, 'rooms.db'), Buffer.from(sound).fill(damage, start, start + PAGE));
      const { damaged = [] } = await backUp({ data: source }, join(source, 'backup.db'));
      const expected = rooms.map((room) => (damaged.includes(room.code) ? undefined : room));
      expect(await roomsIn(join(source, 'backup.db'))).toEqual(expected);
      losses.push(damaged.length);
    }
    // Only the top page of each of the four tables leads to every room.
    expect(losses.filter((count) => count === CODES.length)).toHaveLength(4);
    expect(losses).toContain(1);
  },
);

test('bytes that are no text fail their own room alone, and backup and restore name it', async () => {
  const { data, checkpoint } = await filled();
  await checkpoint();
  const [source, file] = [scratch(), join(scratch(), 'backup.db')];
  const bytes = readFileSync(join(data, 'rooms.db'), 'latin1').replaceAll('of ROOM3', 'of \xff\xff\xff\xff\xff');
  writeFileSync(join(source, 'rooms.db'), bytes, 'latin1');
  const error = 'error: These rooms are damaged, and were left out: ROOM3.\n';
  expect(await overrule(['backup', '-o', file, '--data', source])).toMatchObject({
    code: 2,
    stdout: `Backed up 7 rooms to ${file}.\n`,
    stderr: error,
  });
  const restored = await overrule(['restore', join(source, 'rooms.db'), '--json', '--data', scratch()]);
  expect([restored.json(), restored.stderr]).toEqual([{ rooms: 7, skipped: 0, damaged: ['ROOM3'] }, error]);

  const store = new Store(await openStorage({ data: source }));
  onTestFinished(() => store.close());
  await expect(store.load('ROOM3', 1)).rejects.toThrow('not valid');
  expect(await store.load('ROOM4', 1)).toMatchObject({ code: 'ROOM4' });
});

test('a backup that is stopped leaves no file', async () => {
  const { data } = await filled();
  const folder = scratch();
  const stopped = backUp({ data }, join(folder, 'backup.db'), AbortSignal.abort(new Error('it was stopped')));
  await expect(stopped).rejects.toThrow(/^Cannot back up .*: it was stopped\.$/);
  expect(readdirSync(folder)).toEqual([]);
});

test('nor does one that waits for its database, and is stopped by Ctrl-C after Ctrl-C', async () => {
  const frozen = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void frozen.close());
  await once(frozen, 'listening');
  const folder = scratch();
  const { child, ended } = startOverrule(
    `backup --database postgres://127.0.0.1:${frozen.address().port} -o ${folder}/b.db`,
  );
  await once(frozen, 'connection');
  expect(readdirSync(folder)).toEqual([`b.db.${child.pid}.partial`]);
  const presses = setInterval(() => child.kill('SIGINT'), 50);
  await ended.finally(() => clearInterval(presses));
  expect(readdirSync(folder)).toEqual([]);
});

test.runIf(process.platform === 'linux')('a backup is closed by the end, as Windows needs to rename it', async () => {
  const folder = scratch();
  await backUp(await filled(), join(folder, 'backup.db'));
  const handles = readdirSync('/proc/self/fd').map((fd) => `/proc/self/fd/${fd}`);
  const held = handles.filter((path) => statSync(path, { throwIfNoEntry: false })).map((path) => readlinkSync(path));
  expect(held.filter((path) => path.startsWith(folder))).toEqual([]);
});
