import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { expect, onTestFinished, test, vi } from 'vitest';
import { answerTo } from '../../../test/online/devices.ts';
import { DUEL, serve } from '../../../test/online/harness.ts';
import { games } from '../../catalog/index.ts';
import { Edition, Match } from '../../kernel/index.ts';
import { toyRegistry } from '../../../test/toy/start.ts';
import { Connection } from '../http/connection.ts';
import { RECENT_ENTRIES } from './play.ts';

const step = fc.record({
  what: fc.constantFrom('choose', 'choose', 'choose', 'choose', 'undo', 'undo', 'reconnect', 'move'),
  who: fc.nat(2),
  pick: fc.nat(),
});

/** Checks that each patch is standard, and mentions nothing but what the view that it leads to holds. */
function viewFrom(received: readonly string[]) {
  let view;
  for (const { play } of received.map((text) => JSON.parse(text)).filter(({ play }) => play)) {
    if (!play.patch) view = play.view;
    else {
      const { viewer } = view;
      view = jsonPatch.applyPatch(view, play.patch, true, false).newDocument;
      expect(view.viewer).toBe(viewer);
      for (const { path, value } of play.patch.filter(({ op }) => op !== 'remove')) {
        expect(jsonPatch.getValueByPointer(view, path)).toEqual(value);
      }
    }
  }
  return view;
}

// A table's seats can change hands in play, and its undo asks nobody, whatever the game.
test.each([
  ['tithe', toyRegistry, 6, 'long'],
  ['brinelock', games, 1, 'semi-co-op'],
  ['slagpit', games, 1, 'free-for-all'],
])(
  'in %s, patched views equal whole ones through undo, reconnection and a change of seat',
  async (game, registry, numRuns, mode) => {
    const server = await serve({ registry });
    const definition = await registry.load(game);
    const property = fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 40 }), async (steps) => {
      const devices = await server.play({
        game,
        kind: 'table',
        proposal: { mode, seats: ['human', 'human', 'human'] },
      });
      const watcher = server.open({ code: devices[0].code });
      let edition;
      for (const { what, who, pick } of steps) {
        const [device, next] = [devices[who], devices[(who + 1) % 3]];
        const sit = (sitter, seat) => sitter.must({ type: 'join', name: sitter.state.me.name, seat });
        if (what === 'choose') {
          const mover = devices.find(({ state }) => state.view.decisions.length > 0);
          const decision = mover?.state.view.decisions[0];
          await mover?.must(answerTo(decision, decision.offers[pick % decision.offers.length]?.choice));
        } else if (what === 'undo') await device.send({ type: 'undo' });
        else if (what === 'reconnect') await (devices[who] = server.open(device.ticket)).until(({ view }) => view);
        else {
          const seats = [device, next].map(({ state }) => state.me.seat);
          await sit(device, null);
          await sit(next, seats[0]);
          await sit(device, seats[1]);
        }

        await devices[0].must({ type: 'chat', text: 'Over.' });
        const { id } = devices[0].state.chat.at(-1);
        const { setup, live, recent: history } = await server.store.load(watcher.code, 1);
        const match = new Match(
          definition,
          { ...live.position, setup, history },
          (edition ??= new Edition(definition, setup)),
        );
        for (const each of [...devices, watcher]) {
          await each.until(({ chat }) => chat.at(-1)?.id === id);
          expect(each.state.view).toEqual(match.view(each.state.me?.seat ?? 'public'));
        }
      }
      for (const each of [...devices, watcher]) {
        expect(viewFrom(each.received)).toEqual(each.state.view);
        each.close();
      }
      expect(watcher.received.filter((text) => text.includes('"patch":')).length).toBeGreaterThan(5);
    });
    await fc.assert(property, { numRuns, seed: 1, endOnFailure: true });
  },
);

test('a client that does not ask for deltas is sent whole views', async () => {
  const server = await serve();
  const devices = await server.play(DUEL);
  const watcher = server.open({ code: devices[0].code, deltas: false });
  await watcher.until(({ view }) => view);
  await Promise.all(devices.map((device) => device.playOut()));
  await watcher.until(({ view }) => view.outcome);
  expect(watcher.received.filter((text) => !JSON.parse(text).play.view.world)).toEqual([]);
});

test('a spectator who falls behind is sent a whole view and all that it missed, and the others go on with patches', async () => {
  const server = await serve();
  const devices = await server.play({ game: 'tithe', proposal: { mode: 'long', seats: ['human', 'human', 'human'] } });
  const watch = () => server.open({ code: devices[0].code });
  const quick = watch();
  await quick.until(({ view }) => view);
  const sent = vi.spyOn(Connection.prototype, 'send');
  onTestFinished(() => void vi.restoreAllMocks());
  const slow = watch();
  await slow.until(({ view }) => view);
  const stalled = sent.mock.contexts.at(-1);
  const isBehind = vi.fn(() => true);
  Object.defineProperty(stalled, 'isBehind', { get: isBehind });

  const settle = async () => {
    await devices[0].must({ type: 'chat', text: 'Over.' });
    const { id } = devices[0].state.chat.at(-1);
    await Promise.all([...devices, quick].map((each) => each.until(({ chat }) => chat.at(-1)?.id === id)));
    return id;
  };
  const move = async () => {
    await devices.find(({ state }) => state.view.decisions.length > 0).choose();
    return settle();
  };
  for (let count = 0; count <= RECENT_ENTRIES; count++) await move();
  // Its socket drains while the room is in the middle of sending.
  isBehind.mockReturnValue(false).mockReturnValueOnce(true);
  await settle();
  await settle();
  const last = await move();
  await slow.until(({ chat }) => chat.at(-1)?.id === last);

  expect([slow.state.view, slow.state.log]).toEqual([quick.state.view, quick.state.log]);
  const kinds = ({ received }) =>
    received.flatMap((text) => JSON.parse(text).play ?? []).map(({ view }) => (view ? 'whole' : 'patch'));
  expect(kinds(slow)).toEqual(['whole', 'whole', 'patch']);
  expect(kinds(quick).lastIndexOf('whole')).toBe(0);
});
