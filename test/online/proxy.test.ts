// The manual's own Caddyfile, with Caddy's local authority in place of a public one.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { findCaddy } from '../../scripts/setup/hosting.js';
import { scratch } from '../cli.ts';
import { freePort } from '../free-port.ts';
import { start } from '../process.ts';
import { DUEL, serve } from './harness.ts';

const ON_LOOPBACK_ALONE = `{
  admin off
  local_certs
  skip_install_trust
  ocsp_stapling off
  auto_https disable_redirects
  default_bind 127.0.0.1
}
`;

/** Resolves to the certificate of its authority. */
async function startCaddy(site: string, backend: string): Promise<Buffer> {
  const [, recipe] = /```caddyfile\n([^]*?)```/.exec(readFileSync('docs/hosting.md', 'utf8'));
  const home = scratch();
  writeFileSync(
    join(home, 'Caddyfile'),
    ON_LOOPBACK_ALONE + recipe.replace('games.example.org', site).replace('127.0.0.1:4747', backend),
  );
  const env = { HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  await start(findCaddy(), ['run'], { cwd: home, env }).printed(/certificate obtained successfully/);
  return readFileSync(join(home, 'caddy/pki/authorities/local/root.crt'));
}

test('behind Caddy, the app is served and a game is played over https, through a restart', async () => {
  const origin = `https://127.0.0.1:${await freePort()}`;
  const base = `${origin}/`;
  const server = await serve({ publicUrl: base, proxies: 1 });
  const ca = await startCaddy(origin, new URL(server.url).host);
  async function read(path: string) {
    const [response] = await once(get(base + path, { ca, agent: false }), 'response');
    return [response.statusCode, await text(response)];
  }
  // Caddy says that it has the certificate just before it takes it up.
  await expect.poll(() => read(''), { timeout: 60_000 }).toEqual([200, expect.stringContaining('The app')]);
  expect(JSON.parse((await read('api/server'))[1]).address).toBe(base);
  expect(await read('metrics')).toEqual([404, '']);

  const direct = await server.play(DUEL);
  const devices = direct.map(({ ticket }) => server.open({ ...ticket, base, socket: { ca, origin } }));
  await devices[0].choose();
  await server.restart();
  await Promise.all(devices.map((device) => device.playOut()));
  expect(devices.map(({ socket }) => new URL(socket.url).protocol)).toEqual(['wss:', 'wss:']);
  expect(devices[0].state.view.outcome).toEqual(devices[1].state.view.outcome);
});
