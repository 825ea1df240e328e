import { expect, onTestFinished, test, vi } from 'vitest';
import { answerTo, type Device } from '../../../test/online/devices.ts';
import { serve } from '../../../test/online/harness.ts';
import { games } from '../../catalog/index.ts';
import { createSetup, Game, patched, readSave, resample, Rng, viewOf, type Match } from '../../kernel/index.ts';
import { rewind } from '../../kernel/match/history.ts';
import { localBots } from '../bots/bots.ts';
import * as secrets from './secrets.ts';

// It deals a long dive, in which each kind of secret comes up several times. The test checks that it still does.
const SEED = 'a-seed-for-the-server-alone';
const SEAT = 1;
const proposal = { mode: 'semi-co-op', seats: ['human', 'human', 'human'], rules: 'all' } as const;

/** Plays a whole dive, and returns every byte that one seat and one spectator were sent before it ended. */
async function recordDive() {
  const server = await serve({ registry: games });
  const devices = await server.gather({ game: 'brinelock', proposal });
  const drawn = vi.spyOn(secrets, 'newSecret').mockReturnValueOnce(SEED);
  onTestFinished(() => drawn.mockRestore());
  await devices[0].must({ type: 'start' });
  const spectator = server.open({ code: devices[0].code });
  const recordings = [devices[SEAT].received];
  const replies: string[] = [];
  const bots = localBots(games);

  for (let moves = 1; ; moves++) {
    const { setup, live } = (await server.store.load(spectator.code, 1))!;
    const { state, counters } = live.position!;
    if (state.outcome) break;
    if (moves % 25 === 0) {
      const { ticket } = devices[SEAT];
      replies.push(await server.api.export(ticket), JSON.stringify(await server.api.summaries([ticket])));
      devices[SEAT] = server.open(ticket);
      recordings.push(devices[SEAT].received);
      await devices[SEAT].must({ type: 'chat', text: 'Back again.' });
    }
    const device = devices[live.position!.waiting[0]];
    await device.until(({ log }) => log.at(-1)?.id === counters.entry - 1);
    const decision = await device.decision();
    const choice = await bots.think({ setup: setup!, state, firstDecision: counters.decision, decision: decision.id });
    await device.refusal(answerTo(decision, { type: 'nonsense' }));
    await device.must(answerTo(decision, choice));
  }

  await Promise.all([devices[SEAT], spectator].map((device: Device) => device.until(({ view }) => view?.outcome)));
  const save = await server.api.export(devices[SEAT].ticket);
  return {
    save,
    match: await readSave(save, games),
    messages: beforeTheEnd(recordings.flat()),
    replies,
    watched: beforeTheEnd(spectator.received),
  };
}

/** Each message, with the view that its patch leads to beside it. */
function beforeTheEnd(messages: string[]): string[] {
  let view;
  return messages.flatMap((text) => {
    const message = JSON.parse(text);
    const { play } = message;
    if (play) view = play.view = play.view ?? patched(view, play.patch);
    return view?.outcome ? [] : JSON.stringify(message);
  });
}

/** The state after each entry. */
function statesOf({ history, record }: Match) {
  const states = [record.state];
  for (const entry of history.slice(1).reverse()) states.unshift(rewind(states[0], [entry]));
  return states;
}

test('nothing sent to a Brinelock seat before the end holds the seed, a deck’s order or another seat’s secret', async () => {
  const { save, match, messages, replies, watched } = await recordDive();
  const states = statesOf(match);
  const bytes = [...messages, ...replies].join('\n');
  const exported = replies.map((text) => JSON.parse(text)).filter(({ format }) => format);
  expect(exported.length).toBeGreaterThan(1);

  // First by searching the bytes. The save shows that each search can find what it looks for.
  const { chance, world } = match.game.state;
  const words = [chance.key, ...Object.values(chance.streams)].flat().map(String);
  const decks = [...Object.values(world.decks), ...world.crew.map(({ deck }) => deck)];
  const orders = decks
    .filter(({ draw }) => draw.length >= 6)
    .map(({ draw }) => JSON.stringify(draw.slice(0, 6)).slice(1, -1));
  const events = match.history.flatMap((entry) => entry.events);
  const theirs = events
    .filter(({ audience }) => audience && !audience.includes(SEAT))
    .map((event) => JSON.stringify(event));
  expect(Math.min(orders.length, theirs.length)).toBeGreaterThan(0);
  const hidden = [SEED, ...words, ...orders, ...theirs];
  expect(hidden.filter((secret) => !save.includes(secret))).toEqual([]);
  expect(hidden.filter((secret) => bytes.includes(secret) || watched.join().includes(secret))).toEqual([]);

  // Then by accounting for every byte: each part is what it would be if every secret lay otherwise.
  const rng = Rng.from('another deal');
  const { seed, ...otherSetup } = createSetup(match.game.edition.definition, {
    ...proposal,
    seats: match.setup.seats,
    seed: 0,
  });
  const log = match.log(SEAT);
  function expectInnocent({ setup, view, entries }, last: number): void {
    if (setup) expect(setup).toEqual(otherSetup);
    expect(entries).toEqual(log.slice(last + 1 - entries.length, last + 1));
    const game = new Game(match.game.edition, states[last], { firstDecision: view.waiting[0].id });
    expect(view).toEqual(viewOf(resample(game, SEAT, rng), SEAT));
    const shown = view.world.crew.map(({ hand, objective }) => hand !== undefined || objective !== undefined);
    expect(shown).toEqual([false, true, false]);
  }
  for (const { format, version, log: entries, setup, view, ...rest } of exported) {
    expect(rest).toEqual({});
    expectInnocent({ setup, view, entries }, entries.at(-1).id);
  }
  for (const text of messages) {
    const {
      type,
      now,
      farewell,
      reason,
      messages: words,
      token,
      you,
      room,
      chat,
      ack,
      setup,
      play,
      ...rest
    } = JSON.parse(text);
    const { view, patch, entries, keep, deadlines, undo, ...restOfPlay } = play ?? {};
    expect({ ...rest, ...restOfPlay }).toEqual({});
    if (play) expectInnocent({ setup, view, entries }, entries.at(-1)?.id ?? keep);
  }

  // The owner does see their own, and a spectator sees nobody's.
  const own = events.filter(({ audience }) => audience?.includes(SEAT));
  expect(bytes).toContain(JSON.stringify(own[0]));
  expect(watched.join()).not.toMatch(/"audience":|"hand":\[|"objective":\{/);
});
