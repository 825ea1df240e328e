import 'fake-indexeddb/auto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { hasRules } from '../../../../test/built-in-rules.ts';
import { revisedRegistry } from '../../../../test/toy/revised.ts';
import { toyRegistry } from '../../../../test/toy/start.ts';
import { tithe } from '../../../../test/toy/tithe.ts';
import { games } from '../../../catalog/index.ts';
import { defineRule, english, inEnglish, readSave } from '../../../kernel/index.ts';
import { Host } from './host.ts';
import { createMatch, createRematch, exportMatch, importMatch, stepBack } from './library.ts';
import { Recording } from './recording.ts';
import { deleteMatch, listMatches, readMatch } from './store.ts';

afterEach(() => {
  vi.restoreAllMocks();
});

async function start(seats = ['human', 'random'], { curtain = false, registry = toyRegistry, rules = 'none' } = {}) {
  const { id } = await createMatch(registry, 'tithe', { seed: 1, seats, rules });
  return { id, host: await Host.open(registry, id, curtain) };
}

const look = (host) => host.run({ type: 'report' });
const letBotsPlay = (host) => host.run({ type: 'advance', milliseconds: 60_000 });

/** Takes the default of the viewer's decision, as a report showed it. */
function answer(host, { view }) {
  const [{ seat, id, default: choice }] = view.decisions;
  return host.run({ type: 'submit', input: { type: 'choose', seat, decision: id, choice } });
}

async function playUntil(host, reached) {
  let report = await letBotsPlay(host);
  while (!reached(report.view)) report = report.botIsDue ? await letBotsPlay(host) : await answer(host, report);
  return report;
}

const isOver = (view) => view.outcome !== null;
const isTimed = (view) => view.decisions[0]?.timer !== undefined;

describe('saving', () => {
  test('a match that is opened anew after every choice ends as one that never was', async () => {
    vi.spyOn(Date, 'now').mockReturnValue(0);
    const { id } = await start();
    let report;
    do {
      const host = await Host.open(toyRegistry, id, false);
      report = await look(host);
      report = await (report.botIsDue ? host.run({ type: 'advance', milliseconds: 0 }) : answer(host, report));
    } while (!isOver(report.view));

    const unbroken = await start();
    await playUntil(unbroken.host, isOver);
    expect(await exportMatch(id)).toBe(unbroken.host.exportSave());
    expect((await listMatches()).find((card) => card.id === id)).toMatchObject({
      round: 8,
      result: 'The last round is over.',
    });
  });

  test('a match from before a change of shape is stored upgraded, with its whole history', async () => {
    const { id, host } = await start();
    await playUntil(host, (view) => view.round === 3);
    const revised = await Host.open(revisedRegistry, id, false);
    await playUntil(revised, isOver);
    expect(await exportMatch(id)).toBe(revised.exportSave());
    expect(await exportMatch(id)).not.toContain('"compare"');
  });

  test('an undo is saved too', async () => {
    const { id, host } = await start();
    await answer(host, await look(host));
    await host.run({ type: 'undo', seat: 0 });
    expect((await readMatch(id)).record.history).toHaveLength(1);
  });

  test('when storage fails, play goes on with a warning, and the next save catches up', async () => {
    const { id, host } = await start();
    const before = await exportMatch(id);
    const realPut = IDBObjectStore.prototype.put;
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
      if (this.name === 'entries') throw new DOMException('The disk is full', 'QuotaExceededError');
      return realPut.apply(this, args);
    });
    expect(english((await answer(host, await look(host))).trouble)).toMatch(/not being saved \(The disk is full\)/);
    put.mockRestore();
    expect(await exportMatch(id)).toBe(before);
    expect((await letBotsPlay(host)).trouble).toBeUndefined();
    expect(await exportMatch(id)).toBe(host.exportSave());
  });

  test('a tab that is behind overwrites nothing, and catches up', async () => {
    const { id, host } = await start();
    const other = await Host.open(toyRegistry, id, false);
    const stale = await look(other);
    const ahead = await playUntil(host, (view) => view.round === 3);
    const saved = await exportMatch(id);

    const report = await answer(other, stale);
    expect(inEnglish(report.refusal)).toEqual({ code: 'stale', text: 'This game has moved on in another tab.' });
    expect(report.view).toEqual(ahead.view);
    expect(await exportMatch(id)).toBe(saved);
  });

  test('a deleted match stays deleted, and a tab that still plays it says so', async () => {
    const { id, host } = await start();
    await deleteMatch(id);
    expect(english((await answer(host, await look(host))).trouble)).toMatch(
      /not being saved \(it has been deleted.*Export it/,
    );
    await expect(readMatch(id)).rejects.toThrow('There is no such game');
    expect(JSON.parse(host.exportSave()).history).toHaveLength(2);
  });

  test('an import is a new match, and a rematch is the same set-up on another seed', async () => {
    const { id, host } = await start();
    await playUntil(host, (view) => view.round === 2);
    const copy = await importMatch(toyRegistry, host.exportSave());
    expect(copy.id).not.toBe(id);
    expect(await exportMatch(copy.id)).toBe(host.exportSave());

    const { record } = await readMatch((await createRematch(toyRegistry, id, 'again')).id);
    expect(record.setup).toEqual({ ...(await readMatch(id)).record.setup, seed: 'again' });
    expect(record.history).toHaveLength(1);
  });
});

test('with nobody to ask, what was played against the clock cannot be taken back', async () => {
  const { host } = await start();
  const { view } = await playUntil(host, isTimed);
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  const timedOut = await look(host);
  expect(timedOut.view.decisions[0]?.id).not.toBe(view.decisions[0].id);

  const report = await host.run({ type: 'undo', seat: 0 });
  expect(english(report.refusal.text)).toMatch(/against the clock/);
  expect(report.view).toEqual(timedOut.view);
});

test('nor can a timed choice that was made in time, once play has gone on', async () => {
  const { host } = await start();
  await answer(host, await playUntil(host, isTimed));
  await letBotsPlay(host);
  expect(english((await host.run({ type: 'undo', seat: 0 })).refusal.text)).toMatch(/against the clock/);
});

test('a deadline survives a reload, and its timeout is played once it has passed', async () => {
  const now = vi.spyOn(Date, 'now').mockReturnValue(1000);
  const { id, host } = await start();
  expect((await playUntil(host, isTimed)).timeoutAt).toBe(31_000);

  now.mockReturnValue(30_999);
  const reopened = await Host.open(toyRegistry, id, false);
  const before = await look(reopened);
  expect(before.timeoutAt).toBe(31_000);

  now.mockReturnValue(31_000);
  const late = await answer(reopened, before);
  expect(late.refusal.code).toBe('stale');
  expect(late.log.added[0].events[0].text).toBe('Player 1 runs out of time.');
});

describe('a shared screen', () => {
  const hands = ({ view }) => view.world.hands.map((hand) => Array.isArray(hand));

  test('shows nobody’s secrets until the next person asks for theirs', async () => {
    const { host } = await start(['human', 'human'], { curtain: true });
    const first = await look(host);
    expect([first.handOver, hands(first), first.log.added[0].events]).toEqual([0, [false, false], []]);

    const own = await host.run({ type: 'look', viewer: 0 });
    expect([own.handOver, hands(own)]).toEqual([undefined, [true, false]]);
    expect(own.log).toMatchObject({ kept: 0, added: [{ events: [{ audience: [0] }] }] });

    const between = await answer(host, own);
    expect([between.handOver, hands(between), between.log.kept]).toEqual([1, [false, false], 0]);
    const lookAgain = await host.run({ type: 'look', viewer: 0 });
    expect([lookAgain.handOver, hands(lookAgain)]).toEqual([1, [true, false]]);
  });

  test('takes back a secret choice only with its maker’s consent, and shows nobody’s secrets meanwhile', async () => {
    const { host } = await start(['human', 'human'], { curtain: true });
    await answer(host, await host.run({ type: 'look', viewer: 0 }));
    const next = await host.run({ type: 'look', viewer: 1 });
    expect(next.undo).toMatchObject({ seat: 0, free: true, consent: [0] });

    const asked = await host.run({ type: 'undo', seat: 0 });
    expect([asked.undoRequest.waitingFor, hands(asked), asked.log.added.length]).toEqual([[0], [false, false], 2]);
    const undone = await host.run({ type: 'answer-undo', seat: 0, agree: true });
    expect([undone.handOver, hands(undone), undone.log.kept + undone.log.added.length]).toEqual([0, [false, false], 1]);
  });

  test('follows the play when there is no curtain', async () => {
    const { host } = await start(['human', 'human']);
    const next = await answer(host, await look(host));
    expect([next.view.viewer, next.handOver]).toEqual([1, undefined]);
  });

  test('never shows a bot’s hand', async () => {
    const { host } = await start(['human', 'random'], { curtain: true });
    expect(hands(await host.run({ type: 'look', viewer: 1 }))).toEqual([true, false]);
  });

  test('goes back past a reveal only when the others agree', async () => {
    const { id, host } = await start(['human', 'human']);
    const { undo } = await playUntil(host, (view) => view.round === 2);
    const length = async () => (await readMatch(id)).record.history.length;
    const other = 1 - undo.seat;

    expect((await host.run({ type: 'undo', seat: undo.seat })).undoRequest).toEqual({
      seat: undo.seat,
      from: (await readMatch(id)).record.history.at(-1).id,
      waitingFor: [other],
    });
    expect((await host.run({ type: 'answer-undo', seat: other, agree: false })).undoRequest).toBeUndefined();
    expect(await length()).toBe(4);

    await host.run({ type: 'undo', seat: undo.seat });
    const agreed = await host.run({ type: 'answer-undo', seat: other, agree: true });
    expect([agreed.view.round, agreed.log.kept + agreed.log.added.length, await length()]).toEqual([1, 3, 3]);
  });
});

describe('a rule with a bug', () => {
  const fail = () => {
    throw new Error('oops');
  };
  const startWith = (code) => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const registry = toyRegistry.withRules([
      defineRule(tithe, { id: 'bug', title: 'Bug', text: '', credit: '', ...code }),
    ]);
    return start(['human', 'random'], { registry, rules: ['bug'] }).then((started) => ({ ...started, registry }));
  };

  test('stops the bots and leaves the game as it was', async () => {
    const { id, host } = await startWith({ on: { paid: fail } });
    let report = await letBotsPlay(host);
    while (!report.trouble) report = report.botIsDue ? await letBotsPlay(host) : await answer(host, report);
    expect(inEnglish(report)).toMatchObject({
      trouble: expect.stringMatching(/^The rule "bug" .*: oops\. Nothing is lost/),
      botIsDue: false,
    });
    expect(await exportMatch(id)).toBe(host.exportSave());
    expect((await host.run({ type: 'undo', seat: 0 })).trouble).toBeUndefined();
  });

  test('that keeps a match from opening still lets it be exported and taken back', async () => {
    const { id, host, registry } = await startWith({ markers: ({ game }) => (game.world.round > 1 ? fail() : []) });
    expect(english((await playUntil(host, (view) => !view)).trouble)).toMatch(
      /cannot be shown\. The rule "bug" .*: oops\. Undo/,
    );
    await expect(Host.open(registry, id, false)).rejects.toThrow('oops');

    expect(JSON.parse(await exportMatch(id)).state.world.round).toBe(2);
    while ((await readMatch(id)).record.state.world.round > 1) await stepBack(id);
    expect((await look(await Host.open(registry, id, false))).view.round).toBe(1);
  });
});

describe('a replay', () => {
  test('keeps secrets until the game is over', async () => {
    const { id, host } = await start();
    const early = await Recording.open(toyRegistry, { id });
    expect(early.viewers()).toEqual([0, 'public']);
    expect(early.viewAt(0, 'all').world.hands).toEqual([2, 2]);
    expect(early.log(1)[0].events).toEqual([]);

    await playUntil(host, isOver);
    const whole = await Recording.open(toyRegistry, { id });
    expect(whole.viewAt(0, 'all').world.hands.flat()).toHaveLength(4);
  });

  test('of a link is played out by bots, and by nobody else', async () => {
    const watch = (seats) => Recording.open(toyRegistry, { game: 'tithe', request: { seed: 3, seats } });
    const { game } = await readSave((await watch(['random', 'random'])).exportSave(), toyRegistry);
    expect(game.outcome).not.toBeNull();
    await expect(watch(['human', 'random'])).rejects.toThrow('played by bots alone');
  });

  test('of a game in which a rule throws runs up to the fault, and says what it was', async () => {
    const paid = (_args, { game }) => {
      if (game.world.round === 3) throw new Error('A bug.');
    };
    const registry = toyRegistry.withRules([
      defineRule(tithe, { id: 'bug', title: 'Bug', text: '', credit: '', on: { paid } }),
    ]);
    const recording = await Recording.open(registry, { game: 'tithe', request: { seed: 3, rules: ['bug'] } });
    expect(recording.fault).toMatch(/^The rule "bug" .* A bug\.$/);
    expect(recording.viewAt(recording.log('all').length - 1, 'all')).toMatchObject({ viewer: 'all', round: 3 });
  });
});

test('a tap answers whichever decision its seat has open', async () => {
  const { id, host } = await start(['human', 'human']);
  const [{ seat, default: choice }] = (await look(host)).view.decisions;
  const tap = { type: 'submit', input: { type: 'tap', seat, choice } } as const;
  expect([(await host.run(tap)).refusal, (await host.run(tap)).refusal?.code]).toEqual([undefined, 'stale']);
  expect((await readMatch(id)).record.history.at(-1).input).toMatchObject({ type: 'choose', seat, choice });
});

test.skipIf(!hasRules('skull-tokens', 'objective-hunter'))(
  'behind a curtain, a question with no secret in it is put on the public view, and the next turn is not',
  async () => {
    const request = {
      seed: 1,
      mode: 'co-op',
      seats: ['human', 'human'],
      rules: ['skull-tokens', 'objective-hunter'],
    } as const;
    const host = await Host.open(games, (await createMatch(games, 'brinelock', request)).id, true);
    const asked = await look(host);
    expect(asked).toMatchObject({
      handOver: undefined,
      view: { viewer: 'public', decisions: [{ kind: 'swap-objective' }] },
    });
    expect(await answer(host, asked)).toMatchObject({
      handOver: expect.any(Number),
      view: { viewer: 'public', decisions: [] },
    });
  },
);
