import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { serve } from '../../../test/online/harness.ts';
import { LAST_BELL, OTHER_BELL } from '../../../test/own-rules.ts';
import { games } from '../../catalog/index.ts';
import { readSave } from '../../kernel/index.ts';
import { FAREWELLS, PROTOCOL, ROUTES } from '../../protocol/index.ts';
import { watchdogFor } from '../watchdog.ts';

const seats = ['human', 'random'];
const options = { 'last-bell': { bellsToWin: 2 }, base: { heat: 3 } };
const proposal = { seats, rules: ['last-bell'], options, own: [LAST_BELL] };

test('a room plays the rule that was last proposed, through a restart, an export and a rematch', async () => {
  const first = await serve({ registry: games });
  const [host] = await first.gather({ game: 'slagpit', proposal: { seats, rules: ['last-bell'], own: [OTHER_BELL] } });
  await host.must({ type: 'propose', proposal });
  expect(host.state.room).toMatchObject({ own: [LAST_BELL], base: { heat: 3 } });
  await host.must({ type: 'start' });
  await host.choose();
  host.close();

  const server = await first.restart();
  const again = server.open(host.ticket);
  await again.playOut();
  expect(again.state.view).toMatchObject({ round: 2, numbers: { heat: 3 } });
  expect(again.state.view.outcome.reason).toContain('by “Last bell”');
  expect((await readSave(await server.api.export(host.ticket), games)).setup.own).toEqual([LAST_BELL]);

  await again.must({ type: 'rematch' });
  const rematch = server.open({ ...host.ticket, code: again.state.room.rematch });
  await rematch.must({ type: 'start' });
  expect(await rematch.until(({ setup }) => setup)).toMatchObject({ own: [LAST_BELL], base: { heat: 3 } });
});

test('a bot learns a data rule under the watchdog, and uses it', async () => {
  const server = await serve({ registry: games });
  const then = [{ word: 'score', how: 'raise', who: 'player', amount: 1 }];
  const boast = { word: 'action', name: 'Boast', cost: 0, limit: { word: 'times-per', times: 1, per: 'turn' }, then };
  const own = [{ ...LAST_BELL, options: [], clauses: [boast] }];
  const boasting = { seats: ['human', 'heuristic'], rules: ['last-bell'], own, options: { base: { rounds: 2 } } };
  const [host] = await server.gather({ game: 'slagpit', proposal: boasting });
  await host.must({ type: 'start' });
  await host.playOut();
  const { history } = await readSave(await server.api.export(host.ticket), games);
  const boasts = history.filter(({ input }) => input?.seat === 1 && input.choice?.type === 'last-bell:0');
  expect(boasts).not.toEqual([]);
  expect(server.logged.join()).not.toContain('a bot failed');
});

test('a proposal with a faulty rule is refused with its place, and one without the workshop clears it', async () => {
  const [host] = await (await serve({ registry: games })).gather({ game: 'slagpit', proposal });
  const own = [{ ...LAST_BELL, clauses: ['whem'] }];
  expect(await host.refusal({ type: 'propose', proposal: { ...proposal, own } })).toContain('at clauses[0]');
  await host.must({ type: 'propose', proposal: { seats, rules: 'none' } });
  expect([host.state.room.own, host.state.room.base]).toEqual([undefined, undefined]);
});

test.each([
  ['a data rule', { rules: ['last-bell'], own: [LAST_BELL] }],
  ['a changed number', { options: { base: { heat: 3 } } }],
])('a client that cannot show %s is served until one is proposed', async (_name, change) => {
  const server = await serve({ registry: games });
  const [host] = await server.gather({ game: 'slagpit', proposal: { seats } });
  const socket = new WebSocket(new URL(ROUTES.socket(host.code), server.url));
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', protocol: PROTOCOL }));
  await once(socket, 'message');
  const closed = once(socket, 'close');
  await host.must({ type: 'propose', proposal: { seats, ...change } });
  expect((await closed)[0]).toBe(FAREWELLS.outdated);
});

test('data rules are timed, even on a server with no plug-in', async () => {
  const { limitFor } = await watchdogFor(games, { registry: games, sources: [] }, 1000);
  const terms = { game: 'slagpit', rules: { 'last-bell': {} }, own: [LAST_BELL] };
  expect([limitFor(terms), limitFor({ game: 'slagpit', rules: { cliffs: {} } })]).toEqual([1000, undefined]);
});
