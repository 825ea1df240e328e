import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { DUEL, serve } from '../../test/online/harness.ts';

const DISK_FULL = 'The server’s disk is full, so nothing can be saved until its owner makes room.';

test('the players and /healthz hear of a full disk, and what was sent meanwhile is stored once there is room', async () => {
  const server = await serve();
  const [ann] = await server.play();
  const health = () => fetch(`${server.url}healthz`).then(async (reply) => [reply.status, await reply.json()]);
  const limitPages = (count: number) => sql.raw(`pragma max_page_count = ${count}`).execute(server.database.db);
  const closing = new Promise((resolve) => ann.socket.once('close', (code, why) => resolve([code, String(why)])));
  // SQLite takes a limit below its present size to mean that size.
  await limitPages(1);
  const lines = Array.from({ length: 12 }, (_, index) => `${index}`.padEnd(500, '.'));
  const sent = Promise.all(lines.map((text) => ann.must({ type: 'chat', text })));

  expect(await closing).toEqual([1013, DISK_FULL]);
  expect(await health()).toEqual([503, { status: 'the disk is full' }]);
  const create = async () => {
    for (;;) await server.api.create({ ...DUEL, name: 'Cy' });
  };
  await expect(create()).rejects.toThrow(DISK_FULL);

  await limitPages(1e6);
  expect(await health()).toEqual([200, { status: 'ok' }]);
  await sent;
  expect(ann.state.chat.filter(({ author }) => author).map(({ text }) => text)).toEqual(lines);
});
