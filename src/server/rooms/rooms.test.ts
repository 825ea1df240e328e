import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { freePort } from '../../../test/free-port.ts';
import { letPass, serve, startGame } from '../../../test/online/harness.ts';
import { builtServer } from '../../../test/online/process.ts';
import { pushService } from '../../../test/online/push-service.ts';
import { behindPgBouncer } from '../../../test/pgbouncer.ts';
import { startPostgres, type Postgres } from '../../../test/postgres.ts';
import { toyRegistry } from '../../../test/toy/start.ts';
import { games } from '../../catalog/index.ts';
import { readSave, rerunMatches } from '../../kernel/index.ts';
import { RoomApi } from '../../protocol/index.ts';

let postgres: Postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

/** A game whose players are split between two servers on one database. */
async function splitGame(options = {}) {
  const storage = { data: '', database: await postgres.newDatabase() };
  const servers = [await serve({ storage, ...options }), await serve({ storage, ...options })] as const;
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

test('two processes share their keys, and send each push message once', async () => {
  const service = await pushService();
  const { servers, devices } = await splitGame({ pushServices: [service.origin] });
  const [first, second] = await Promise.all(servers.map(({ api }) => api.push()));
  const [ann, bo, cy] = devices;
  const { subscription, inbox } = service.newBrowser();
  await cy.must({ type: 'subscribe', subscription });
  for (const device of [ann, bo]) await device.choose();
  await ann.must({ type: 'undo' });
  await cy.until(({ called }) => called);
  letPass(10);
  await Promise.all([ann, bo, ann, bo].map((device) => device.must({ type: 'chat', text: 'Well?' })));
  await vi.waitUntil(() => inbox.length, { timeout: 60_000 });
  await Promise.all([ann, bo].map((device) => device.must({ type: 'chat', text: 'Well?' })));
  expect([second, inbox]).toMatchObject([first, [{ about: 'undo', signer: first.key }]]);
});

test.each(['session', 'transaction'])(
  'two processes start together behind PgBouncer in %s mode, and their players see one game',
  async (mode) => {
    const database = await behindPgBouncer(await postgres.newDatabase(), mode);
    const ports = [await freePort(), await freePort()];
    const servers = ports.map((port) => builtServer(port, ['--database', database, '--log-level', 'error']));
    onTestFinished(() => Promise.all(servers.map((server) => server.stop('SIGKILL'))));
    await Promise.all(servers.map((server) => server.start()));
    const bases = ports.map((port) => `http://127.0.0.1:${port}/`);
    const [ann, bo] = await startGame(bases, {
      game: 'slagpit',
      proposal: { seats: ['human', 'human'], rules: 'none' },
    });
    for (const device of [ann, bo, ann]) {
      do await device.choose();
      while (device.state.view.decisions.length > 0);
    }
    await bo.must({ type: 'input', input: { type: 'concede', seat: 1 } });
    expect((await ann.until(({ view }) => view.outcome)).winners).toEqual([0]);
    const match = await readSave(await new RoomApi(bases[1]).export(ann.ticket), games);
    expect([ann, bo].map(({ state }) => state.log)).toEqual([match.log(0), match.log(1)]);
  },
);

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
