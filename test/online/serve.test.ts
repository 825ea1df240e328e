// The built program, with its real threads and signals.
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { expect, onTestFinished, test } from 'vitest';
import { RoomApi } from '../../src/protocol/index.ts';
import { scratch } from '../cli.ts';
import { freePort } from '../free-port.ts';
import { startGame } from './harness.ts';
import { builtServer } from './process.ts';

async function serveBuilt(...flags: string[]) {
  const [port, data] = [await freePort(), scratch()];
  const server = await builtServer(port, ['--data', data, '--log-level', 'error', ...flags]).start();
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return { server, data, url: `http://127.0.0.1:${port}/` };
}

test('--lan prints the address and its QR code, and SIGTERM leaves one whole file', async () => {
  const { server, data, url } = await serveBuilt('--lan');
  await expect
    .poll(() => server.output)
    .toContain(`On this network: ${url}\n${renderUnicodeCompact(url, { border: 2 })}`);
  await startGame([url], { game: 'slagpit', proposal: { seats: ['human', 'search'] } });
  expect(await (await fetch(`${url}metrics`)).text()).toMatch(/^overrule_sockets 1$.*^process_resident_memory/ms);
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(readdirSync(data).filter((name) => name.endsWith('-wal') && statSync(join(data, name)).size > 0)).toEqual([]);
});

test('bots think in threads that have the plug-ins, and play on after a SIGKILL with nobody connected', async () => {
  const plugin = join(scratch(), 'rule.js');
  writeFileSync(
    plugin,
    `import { defineRule } from 'overrule';
     import { slagpit } from 'overrule/slagpit';
     export const idle = defineRule(slagpit, { id: 'idle', title: 'Idle', text: 'Does nothing.', credit: 'A test' });`,
  );
  const { server, url } = await serveBuilt('--plugin', plugin);
  const seats = ['heuristic', 'heuristic'] as const;
  const [host] = await startGame([url], {
    game: 'slagpit',
    proposal: { seats, rules: ['idle'], settings: { map: 'tap-hole' } },
  });
  await host.until(({ log }) => log.length > 3);
  host.close();
  await server.stop('SIGKILL');
  await server.start();

  const api = new RoomApi(url);
  const stage = async () => (await api.summaries([host.ticket]))[0].stage;
  await expect.poll(stage, { timeout: 240_000, interval: 250 }).toBe('finished');
  // A bot that failed would take each default, and never attack.
  expect(await api.export(host.ticket)).toMatch(/ frags /);
});
