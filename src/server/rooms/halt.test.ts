import { expect, test } from 'vitest';
import { serve } from '../../../test/online/harness.ts';
import { toyRegistry } from '../../../test/toy/start.ts';
import { pay, tithe, titheGame } from '../../../test/toy/tithe.ts';
import { anyGame, defineRule, english, Registry, withRules } from '../../kernel/index.ts';
import { localBots } from '../bots/bots.ts';
import { watchdogFor } from '../watchdog.ts';
import * as errors from './errors.ts';

const HALTED = english(errors.HALTED);
const RULE_MS = 500;
let runs = 0;

function spin(): never {
  runs++;
  for (;;);
}

const FAULTS = {
  'loops in a hook': { on: { paid: spin } },
  'adds work for ever': {
    on: {
      paid({ seat }, { game }) {
        runs++;
        for (;;) game.push(pay({ seat, coins: 1 }));
      },
    },
  },
  'loops in a view': {
    state: () => ({ paid: false }),
    on: { paid: (_args, { state }) => void (state.paid = true) },
    markers: ({ state }) => (state.paid ? spin() : []),
  },
};

function withPlugin(source: string, code: object) {
  const rule = defineRule(tithe, { id: 'faulty', title: 'Faulty', text: 'Runs away.', credit: 'A test', ...code });
  const registry = new Registry({ tithe: async () => anyGame(withRules(titheGame, [rule])) });
  return { registry, bots: localBots(registry), plugins: [source], limits: { 'rule-ms': RULE_MS } };
}

const room = (...seats: string[]) => ({ game: 'tithe', proposal: { seats, rules: ['faulty'] } });
const halted = (device) => device.until(({ room, view }) => room?.obstacle === HALTED && !view);

test.each(Object.entries(FAULTS))('a rule that %s halts its room until it is fixed', async (_name, code) => {
  runs = 0;
  const server = await serve(withPlugin('faulty', code));
  const [ann, bo] = await server.play(room('human', 'human'));
  for (const device of [ann, bo]) void device.playOut();
  await Promise.all([ann, bo].map(halted));
  expect(ann.state.chat.at(-1).text).toBe(HALTED);
  const neighbours = await server.play();
  await Promise.all(neighbours.map((device) => device.playOut()));

  const tickets = [ann.ticket, bo.ticket];
  for (const device of [ann, bo, ...neighbours]) device.close();
  const restarted = await server.restart();
  const back = restarted.open(tickets[0]);
  expect(await back.refusal({ type: 'undo' })).toBe(HALTED);
  await back.must({ type: 'chat', text: 'Still here.' });
  expect(JSON.parse(await restarted.api.export(tickets[0])).log).toEqual(ann.state.log);
  expect(runs).toBe(1);

  back.close();
  const fixed = await restarted.restart(withPlugin('fixed', {}));
  const devices = tickets.map((ticket) => fixed.open(ticket));
  await Promise.all(devices.map((device) => device.playOut()));
  expect(devices[0].state.room.obstacle).toBeNull();
});

test.each(['heuristic', 'search'])('a room of %s bots that meets such a rule is not woken again', async (bot) => {
  runs = 0;
  const server = await serve(withPlugin('faulty', FAULTS['loops in a hook']));
  const [host] = await server.gather(room(bot, bot));
  await host.must({ type: 'start' });
  await halted(host);
  expect(await server.store.claimDue(Number.MAX_SAFE_INTEGER, 0)).toEqual([]);
  expect(runs).toBe(1);
  expect(server.logged.join()).toContain(`still running after ${RULE_MS} ms`);
});

test.each(['hints', 'redeal'])('a loop in %s, which only bots call, halts the room too', async (hook) => {
  const server = await serve(withPlugin('faulty', { [hook]: spin }));
  const [host] = await server.gather(room('random', 'random'));
  await host.must({ type: 'start' });
  await halted(host);
  expect(server.logged.join()).toContain(`still running after ${RULE_MS} ms`);
});

test('only a room that uses a plug-in is timed', async () => {
  const { registry, plugins } = withPlugin('faulty', {});
  const { limitFor } = await watchdogFor(toyRegistry, { registry, sources: plugins }, RULE_MS);
  expect([{ faulty: {} }, {}].map((rules) => limitFor({ game: 'tithe', rules }))).toEqual([RULE_MS, undefined]);
  const ownGame = await watchdogFor(new Registry({}), { registry, sources: plugins }, RULE_MS);
  expect(ownGame.limitFor({ game: 'tithe', rules: {} })).toBe(RULE_MS);
});

test('a rule that loops in the set-up halts the lobby', async () => {
  runs = 0;
  const [ann] = await (await serve(withPlugin('faulty', { state: spin }))).gather(room('human', 'human'));
  expect([await ann.refusal({ type: 'start' }), await ann.refusal({ type: 'start' })]).toEqual([HALTED, HALTED]);
  expect([ann.state.room.obstacle, runs]).toEqual([HALTED, 1]);
});
