import { afterAll, beforeAll, expect, test } from 'vitest';
import { serve, startGame } from '../../../test/online/harness.ts';
import { startPostgres, type Postgres } from '../../../test/postgres.ts';
import { toyRegistry } from '../../../test/toy/start.ts';
import { readSave, rerunMatches } from '../../kernel/index.ts';

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

/** A game whose players are split between two servers on one database. */
async function splitGame() {
  const storage = { data: '', database: await postgres.newDatabase() };
  const servers = [await serve({ storage }), await serve({ storage })] as const;
  const proposal = { mode: 'long', seats: ['human', 'human', 'human', 'random'] } as const;
  const devices = await startGame(
    servers.map(({ url }) => url),
    { game: 'tithe', proposal },
  );
  async function expectOneGame() {
    await Promise.all(devices.map((device) => device.playOut()));
    const match = await readSave(await servers[1].api.export(devices[0].ticket), toyRegistry);
    expect(rerunMatches(match)).toBe(true);
    devices.forEach(({ state }, seat) => expect(state.log).toEqual(match.log(seat)));
  }
  return { servers, devices, expectOneGame };
}

test('players on different processes bid at the same moment, and all see one game', async () => {
  const { devices, expectOneGame } = await splitGame();
  await expectOneGame();
  expect(devices.flatMap(({ received }) => received).join()).not.toContain('refused');
});

test('chat and undo cross between processes', async () => {
  const { devices, expectOneGame } = await splitGame();
  const [ann, bo, cy] = devices;
  await Promise.all(devices.map((device, seat) => device.must({ type: 'chat', text: `Line ${seat}` })));
  await Promise.all(devices.map((device) => device.until(({ chat }) => chat.length === 3)));
  expect(bo.state.chat).toEqual(ann.state.chat);

  for (const device of devices) await device.choose();
  await ann.must({ type: 'undo' });
  for (const device of [bo, cy])
    await device.must({ type: 'consent', request: ann.state.room!.undo!.id, agreed: true });
  await ann.until(({ room }) => !room?.undo);
  await expectOneGame();
});

test('a device that returns to another process replaces its old connection', async () => {
  const { servers, devices } = await splitGame();
  const moved = servers[1].open(devices[0].ticket);
  expect((await devices[0].until(({ farewell }) => farewell)).kind).toBe('replaced');
  expect((await moved.choose()).refused).toBeUndefined();
});

test('choices made while PostgreSQL is down are applied once when it is back', async () => {
  const { servers, devices, expectOneGame } = await splitGame();
  const health = async () => (await fetch(new URL('healthz', servers[0].url))).status;
  await postgres.crash();
  const choices = devices.map((device) => device.choose());
  expect(await health()).toBe(503);
  await devices[0].until(({ link }) => link === 'connecting');
  await postgres.recover();
  expect((await Promise.all(choices)).filter(({ refused }) => refused)).toEqual([]);
  await expectOneGame();
  expect(await health()).toBe(200);
});
