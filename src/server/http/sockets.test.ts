import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, type ClientOptions } from 'ws';
import { DUEL, serve } from '../../../test/online/harness.ts';
import { FAREWELLS, LIMITS, PROTOCOL, ROUTES } from '../../protocol/index.ts';
import { DEFAULT_LIMITS } from '../limits.ts';
import { clientOf } from './clients.ts';
import { Connection } from './connection.ts';

const HELLO = JSON.stringify({ type: 'hello', protocol: PROTOCOL });

async function withRoom(options?: Parameters<typeof serve>[0]) {
  const server = await serve(options);
  const ticket = await server.api.create({ ...DUEL, name: 'Ann' });
  async function dial(socketOptions?: ClientOptions): Promise<WebSocket> {
    const socket = new WebSocket(new URL(ROUTES.socket(ticket.code), server.url), socketOptions);
    await once(socket, 'open');
    onTestFinished(() => socket.terminate());
    return socket;
  }
  return { server, ticket, dial };
}

test.each([
  ['text that is not JSON', ['{"type":'], FAREWELLS.invalid],
  ['bytes that are not text', [Buffer.from([0xc3, 0x28])], FAREWELLS.invalid],
  ['an unknown message', ['{"type":"plugin","source":"process.exit()"}'], FAREWELLS.invalid],
  ['deep nesting', [HELLO, '['.repeat(100_000)], FAREWELLS.invalid],
  ['a command before hello', ['{"type":"command","id":"1","command":{"type":"undo"}}'], FAREWELLS.invalid],
  ['a second hello', [HELLO, HELLO], FAREWELLS.invalid],
  ['another protocol', ['{"type":"hello","protocol":0}'], FAREWELLS.outdated],
  ['a message over the limit', [' '.repeat(LIMITS.messageBytes + 1)], 1009],
  ['a flood', [HELLO, ...Array(2000).fill('{"type":"ping"}')], 1013],
])('%s closes that socket, and no other', async (_name, messages, code) => {
  const { server, ticket, dial } = await withRoom({ limits: DEFAULT_LIMITS });
  const host = server.open(ticket);
  const socket = await dial();
  for (const message of messages) socket.send(message);
  expect((await once(socket, 'close'))[0]).toBe(code);
  await host.must({ type: 'chat', text: 'Still here.' });
});

test('ping frames count against the rate, as messages do', async () => {
  const socket = await (await withRoom({ limits: { 'messages-per-second': 1 } })).dial();
  for (let sent = 0; sent < 200; sent++) socket.ping();
  expect((await once(socket, 'close'))[0]).toBe(1013);
});

test('a bad command is refused with its place and cause, and the socket stays open', async () => {
  const [ann] = await (await serve()).play();
  const input = { type: 'choose', seat: 0, decision: 1, choice: 'x'.repeat(LIMITS.choiceBytes) };
  expect(await ann.refusal({ type: 'input', input })).toBe('At input.choice: the most allowed is 16384 bytes.');
  expect(await ann.refusal({ type: 'host', seat: -1 })).toMatch(/^At seat: the least allowed is 0/);
  expect(await ann.refusal({ type: 'chat', text: 'x'.repeat(LIMITS.messageBytes) })).toMatch(/too large to send/);
  await ann.must({ type: 'chat', text: 'Still here.' });
});

test('only our own pages may open a socket', async () => {
  const { server, dial } = await withRoom({ publicUrl: 'https://games.test/overrule/' });
  for (const origin of [new URL(server.url).origin, 'https://games.test']) await dial({ origin });
  for (const origin of ['https://elsewhere.test', 'http://127.0.0.1:1', 'null']) {
    await expect(dial({ origin })).rejects.toThrow('403');
  }
});

test('sockets are counted by address, and a forwarded address is believed only behind a proxy', async () => {
  const from = (address: string) => ({ headers: { 'x-forwarded-for': address } });
  const direct = await withRoom({ limits: { 'sockets-per-address': 1 } });
  const first = await direct.dial(from('127.0.0.2'));
  await expect(direct.dial(from('127.0.0.3'))).rejects.toThrow('429');
  first.close();
  await expect.poll(() => direct.server.metric('sockets'), { timeout: 60_000 }).toBe(0);
  await direct.dial();

  const proxied = await withRoom({ proxies: 1, limits: { 'sockets-per-address': 1 } });
  await proxied.dial(from('127.0.0.2'));
  await proxied.dial(from('127.0.0.3'));
  await expect(proxied.dial(from('127.0.0.9, 127.0.0.3'))).rejects.toThrow('429');
});

test('an IPv6 household counts as one client', () => {
  const clients = ['2001:db8:0:7::1', '2001:0DB8::7:a:b:c:d', '::ffff:127.0.0.1', '::1'].map((ip) => clientOf({ ip }));
  expect(clients).toEqual(['2001:db8:0:7::', '2001:db8:0:7::', '127.0.0.1', '::']);
});

/** A spectator who has stopped reading, while the host makes 12 MB of changes. */
async function withStalledSpectator() {
  const send = vi.spyOn(Connection.prototype, 'send');
  onTestFinished(() => send.mockRestore());
  const { server, ticket, dial } = await withRoom({ limits: { 'backlog-kb': 1 } });
  const socket = await dial();
  socket.send(HELLO);
  await once(socket, 'message');
  socket.pause();
  const [connection] = send.mock.contexts;
  const host = server.open({ ...ticket, record: false });
  const proposal = { ...DUEL.proposal, settings: { ballast: 'x'.repeat(200_000) } };
  for (let sent = 0; sent < 60; sent++) await host.must({ type: 'propose', proposal });
  return { server, socket, host, connection };
}

test('nothing piles up for a client that stops reading, and it catches up when it reads again', async () => {
  const { socket, host, connection } = await withStalledSpectator();
  expect(connection.isBehind).toBe(true);
  expect(connection.socket.bufferedAmount).toBeLessThan(2 * 200_000);

  const updates = [];
  socket.on('message', (data) => updates.push(JSON.parse(data)));
  socket.resume();
  await expect.poll(() => updates.at(-1)?.room.terms, { timeout: 60_000 }).toBe(host.state.room.terms);
  expect(updates.flatMap(({ chat }) => chat)).toEqual(host.state.chat);
});

test('one that goes on asking without reading is dropped', async () => {
  const { server, socket } = await withStalledSpectator();
  for (let sent = 0; sent < 50; sent++) socket.send('{"type":"ping"}');
  await expect.poll(() => server.metric('sockets_dropped_total{reason="backlog"}'), { timeout: 60_000 }).toBe(1);
});

test('a heartbeat drops a socket that does not answer', async () => {
  const beat = vi.spyOn(Connection.prototype, 'send');
  onTestFinished(() => beat.mockRestore());
  const { dial } = await withRoom();
  const socket = await dial({ autoPong: false });
  socket.send(HELLO);
  await once(socket, 'message');
  const connection = beat.mock.contexts[0] as Connection;
  connection.check();
  await once(socket, 'ping');
  connection.check();
  expect((await once(socket, 'close'))[0]).toBe(1006);
});

test('sixteen phones behind one address play under the default limits', async () => {
  const server = await serve({ limits: DEFAULT_LIMITS });
  const room = { game: 'tithe', proposal: { seats: Array(4).fill('human') } };
  const devices = (await Promise.all([1, 2, 3, 4].map(() => server.play(room)))).flat();
  await Promise.all(devices.map((device) => server.api.summaries([device.ticket])));
  await Promise.all(devices.map((device) => device.playOut()));
  const metrics = await (await fetch(new URL('metrics', server.url))).text();
  const drops = metrics.match(/(?<=^overrule_sockets_dropped_total\S+ )\d+$/gm);
  expect(new Set(drops)).toEqual(new Set(['0']));
});
