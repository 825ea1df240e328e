import { once } from 'node:events';
import { get, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { overrule, scratch } from '../../test/cli.ts';
import { DUEL, serve } from '../../test/online/harness.ts';
import { LIMITS } from '../protocol/index.ts';
import { lanHosts, tidyBasePath, tidyPublicUrl } from './addresses.ts';

const ann = { ...DUEL, name: 'Ann' };

test('the app, its plug-ins and its rooms are all under the base path', async () => {
  const server = await serve({ basePath: '/games/overrule', plugins: ['export {};'] });
  const get = (path: string) => fetch(new URL(path, server.url), { redirect: 'manual' });
  const page = await get('');
  expect([await page.text(), page.headers.get('cache-control')]).toEqual([
    expect.stringMatching('The app'),
    'no-cache',
  ]);
  expect(page.headers.get('content-security-policy')).toMatch(/script-src 'self' 'wasm-unsafe-eval'(;|$)/);
  expect(page.headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
  expect(await (await get('plugins.json')).json()).toEqual(['plugins/0.js']);
  expect(await (await get('plugins/0.js')).text()).toBe('export {};');
  for (const path of ['/', '/games/overrule'])
    expect((await get(path)).headers.get('location')).toBe('/games/overrule/');
  for (const path of ['/healthz', 'healthz']) expect((await get(path)).status).toBe(200);
  for (const path of ['/index.html', '/api/server']) expect((await get(path)).status).toBe(404);
  const [host] = await server.play();
  await host.choose();
  expect(await server.metric('commands_total{type="input",result="applied"}')).toBe(1);
});

test('a client that offers to speak HTTP/2, as Java and `curl --http2` do, is answered in HTTP/1.1', async () => {
  const server = await serve();
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  const [response] = await once(get(new URL('healthz', server.url), { headers }), 'response');
  expect([response.statusCode, await json(response)]).toEqual([200, { status: 'ok' }]);

  const options = { method: 'POST', headers: { ...headers, 'content-type': 'application/json' } };
  const post = request(new URL('api/rooms', server.url), options).end(JSON.stringify(ann).padEnd(200_000));
  const [created] = await once(post, 'response');
  expect(await json(created)).toEqual({ code: expect.any(String), token: expect.any(String) });
});

test('a client cannot choose the seed', async () => {
  const server = await serve();
  const proposal = { ...DUEL.proposal, seed: 'mine' };
  const rooms = await Promise.all([1, 2].map(() => server.play({ ...DUEL, proposal })));
  const seeds = await Promise.all(rooms.map(async ([{ code }]) => (await server.store.load(code, 1))?.setup?.seed));
  expect(new Set([...seeds, 'mine']).size).toBe(3);
});

test('requests have limits of size, rate and rooms, and the app itself has none', async () => {
  const server = await serve({ limits: { 'rooms-per-day': 2, 'requests-per-minute': 6 } });
  const map = 'x'.repeat(LIMITS.messageBytes);
  await expect(server.api.create({ ...ann, proposal: { settings: { map } } })).rejects.toThrow('The limit is 256 KB.');
  const post = (body: string, type: string) =>
    fetch(new URL('api/rooms', server.url), { method: 'POST', body, headers: { 'content-type': type } });
  expect(await (await post('{"game":', 'application/json')).json()).toMatchObject({
    error: expect.stringMatching('Line 1'),
  });
  expect((await post(JSON.stringify(ann), 'text/plain')).status).toBe(415);
  await server.api.create(ann);
  await server.api.create(ann);
  await expect(server.api.create(ann)).rejects.toThrow('One address can make 2 rooms a day.');
  await expect(server.api.info()).rejects.toThrow('Try again in a moment');
  expect((await (await fetch(new URL('api/server', server.url))).json()).error).toMatch(/^Rate limit exceeded, retry/);
  expect((await fetch(server.url)).status).toBe(200);
});

test('an export needs a room and a game', async () => {
  const server = await serve();
  await expect(server.api.export({ code: 'BBBBBB', token: 'x' })).rejects.toThrow('There is no room');
  await expect(server.api.export(await server.api.create(ann))).rejects.toThrow('The game has not started.');
});

test('addresses are taken as people type them', () => {
  expect(['', '/', 'a/b/', '//a'].map(tidyBasePath)).toEqual(['', '', '/a/b', '/a']);
  expect(tidyPublicUrl('HTTPS://Games.test/x')).toBe('https://games.test/x/');
  const card = (address: string, internal = false) => [{ address, internal, family: 'IPv4' }];
  const cards = { a: card('127.0.0.1', true), b: card('172.17.0.1'), c: card('192.168.1.5'), d: card('169.254.1.1') };
  expect(lanHosts(cards)).toEqual(['192.168.1.5', '172.17.0.1']);
});

test.each([
  ['--port 70000', /from 0 to 65535/],
  ['--base-path /a/../b', /may hold only/],
  ['--public-url games.test', /should look like/],
  ['--limit room-per-day=3', /Did you mean "rooms-per-day"/],
  ['--limit rooms-per-day', /name=number/],
])('serve %s is bad input', async (flags, message) => {
  expect(await overrule(`serve --data ${scratch()} ${flags}`)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});

test('a port that is in use is named', async () => {
  const { port } = new URL((await serve()).url);
  const { code, stderr } = await overrule(`serve --data ${scratch()} --port ${port}`);
  expect([code, stderr]).toEqual([2, expect.stringContaining(`127.0.0.1:${port}: that port is in use`)]);
});

test('a database that hangs is reported as unhealthy', async () => {
  const { url, store } = await serve();
  vi.spyOn(store, 'ping').mockReturnValue(new Promise(() => undefined));
  expect((await fetch(new URL('healthz', url))).status).toBe(503);
});
