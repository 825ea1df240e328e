import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { toyRegistry } from '../../../../test/toy/start.ts';
import { Host } from './host.ts';
import { createMatch } from './library.ts';
import { LocalClient } from './local-client.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => void vi.useRealTimers());

async function open(seats, pace) {
  const { id } = await createMatch(toyRegistry, 'tithe', { seed: 1, seats, rules: 'none' });
  const host = await Host.open(toyRegistry, id, false);
  const link = {
    run: vi.fn((command) => host.run(command)),
    forecast: async () => host.forecast(),
    exportSave: async () => host.exportSave(),
    close: vi.fn(),
  };
  const client = new LocalClient(id, link, await host.run({ type: 'report' }), {
    beat: () => pace,
    tempo: () => Number(pace > 0),
  });
  onTestFinished(() => client.close());

  const changed = () => new Promise((resolve) => client.subscribe(resolve));
  /** Moves the clock to the next timer, and gives how far that was. */
  const wait = async () => {
    const [before, change] = [Date.now(), changed()];
    vi.advanceTimersToNextTimer();
    await change;
    return Date.now() - before;
  };
  const choose = ({ seat, id, default: choice } = client.getSnapshot().view.decisions[0]) =>
    client.submit({ type: 'choose', seat, decision: id, choice });
  return { client, link, wait, choose };
}

test('bots play one decision at a time, each after its pause', async () => {
  const { client, wait } = await open(['random', 'random'], 700);
  expect([await wait(), await wait()]).toEqual([700, 700]);
  expect(client.getSnapshot().log).toHaveLength(3);
});

test('with no pause, bots play on without one', async () => {
  const { client, wait } = await open(['random', 'random'], 0);
  await wait();
  expect(client.getSnapshot().view.outcome).not.toBeNull();
  expect(vi.getTimerCount()).toBe(0);
});

test('a timed decision is timed out with nobody touching the screen', async () => {
  const { client, wait, choose } = await open(['human', 'human'], 700);
  await choose();
  await choose();
  expect(await wait()).toBe(30_000);
  expect(client.getSnapshot().log.at(-1).events[0].type).toBe('timeout');
});

test('a choice is unsent until the host has it, and a second tap is refused as stale', async () => {
  const { client, choose } = await open(['human', 'human'], 700);
  const [decision] = client.getSnapshot().view.decisions;
  const [first, second] = [choose(decision), choose(decision)];
  expect(client.getSnapshot().unsent).toContain(decision.id);
  await first;
  await expect(second).rejects.toMatchObject({ code: 'stale' });
  expect(client.getSnapshot()).toMatchObject({ unsent: [], log: { length: 2 } });
});

test('closing stops the bots, and keeps a choice that was on its way', async () => {
  const { client, link, choose } = await open(['human', 'random'], 700);
  const sent = choose();
  client.close();
  await sent;
  expect(vi.getTimerCount()).toBe(0);
  expect(JSON.parse(await link.exportSave()).history).toHaveLength(2);
});

test('a skipped pause lets one bot play at once, and the next pauses as usual', async () => {
  const { client, link, wait } = await open(['random', 'random'], 700);
  const changed = new Promise((resolve) => client.subscribe(resolve));
  client.skipPause();
  client.skipPause();
  await changed;
  expect(link.run).toHaveBeenCalledOnce();
  expect(client.getSnapshot().log).toHaveLength(2);
  expect(await wait()).toBe(700);
});

test('skipping the bots stops at a person’s decision, and their pace then returns', async () => {
  const { client, wait, choose } = await open(['random', 'random', 'human'], 700);
  const changed = new Promise((resolve) => client.subscribe(resolve));
  client.skipBots();
  await changed;
  while (client.getSnapshot().botIsDue) expect(await wait()).toBe(0);
  expect(client.getSnapshot()).toMatchObject({ skipped: true, view: { decisions: [{ seat: 2 }] } });
  while (!client.getSnapshot().botIsDue) await choose();
  expect([await wait(), client.getSnapshot().skipped]).toEqual([700, false]);
});

test('bots that are held wait, even if hurried, and go on when they are let go', async () => {
  const { client, link, wait } = await open(['random', 'random'], 700);
  const release = client.holdBots();
  client.skipPause();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(link.run).not.toHaveBeenCalled();
  release();
  expect([await wait(), client.getSnapshot().log.length]).toEqual([700, 2]);
});

test('three bots share nine seconds evenly, however long their moves would take to show', async () => {
  const { client, wait, choose } = await open(['human', 'random', 'random', 'random'], 3000);
  while (!client.getSnapshot().botIsDue) await choose();
  const pauses: number[] = [];
  while (client.getSnapshot().botIsDue) pauses.push(await wait());
  const [own, ...bots] = [...pauses, 3000 * client.getSnapshot().haste];
  expect([own, bots.length >= 3]).toEqual([3000, true]);
  for (const pause of bots) expect(pause).toBeCloseTo(6000 / bots.length, -1);
});

test('once the only person has left, one pause shows it and the bots play the rest at once', async () => {
  const { client, wait } = await open(['human', 'random', 'random'], 700);
  await client.submit({ type: 'concede', seat: 0 });
  let waited = 0;
  while (client.getSnapshot().botIsDue) waited += await wait();
  expect([waited, client.getSnapshot().view.outcome]).toEqual([700, expect.anything()]);
});
