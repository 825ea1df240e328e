import { expect, test } from 'vitest';
import { DUEL, letPass, serve } from '../../../test/online/harness.ts';
import { toyRegistry } from '../../../test/toy/start.ts';
import { titheGame } from '../../../test/toy/tithe.ts';
import { anyGame, readSave, Registry, rerunMatches } from '../../kernel/index.ts';

const trio = { game: 'tithe', proposal: { seats: ['human', 'human', 'human'], rules: 'none' } } as const;
const againstBot = { game: 'tithe', proposal: { mode: 'long', seats: ['human', 'random'] } } as const;
const highest = ({ offers }) => offers.map(({ choice }) => choice).toSorted((a, b) => b.card - a.card)[0];

/** A game in which all have bid, so that the first seat's bid can only be taken back by consent. */
async function afterBids() {
  const server = await serve();
  const devices = await server.play(trio);
  for (const device of devices) await device.choose();
  await devices[0].must({ type: 'undo' });
  const answer = (agreed: boolean) => ({ type: 'consent', request: 1, agreed }) as const;
  return { server, devices, yes: answer(true), no: answer(false) };
}

test('a choice that revealed nothing is taken back at once, for everyone', async () => {
  const [ann, bo] = await (await serve()).play();
  expect([ann.state.undo, await ann.refusal({ type: 'undo' })]).toEqual([null, 'You have no choice to take back.']);
  const { id } = await ann.decision();
  await ann.choose();
  expect(ann.state.undo).toEqual({ free: true, consent: [] });
  await bo.until(({ log }) => log.length === 2);
  await ann.must({ type: 'undo' });
  await bo.until(({ log }) => log.length === 1);
  expect((await ann.decision()).id).toBeGreaterThan(id);
});

test('going back past a reveal waits for every other person, across a restart, and loses nothing', async () => {
  const { server, devices, yes } = await afterBids();
  const [ann, bo, cy] = devices;
  await bo.must(yes);
  expect([bo.state.room?.undo?.waiting, bo.state.log.length]).toEqual([[2], 4]);
  const later = await server.restart();
  await cy.must(yes);
  await Promise.all(devices.map((device) => device.until(({ log }) => log.length === 1)));

  await Promise.all(devices.map((device) => device.playOut()));
  const match = await readSave(await later.api.export(ann.ticket), toyRegistry);
  expect([rerunMatches(match), bo.state.log]).toEqual([true, match.log(1)]);
  expect(await ann.refusal({ type: 'undo' })).toBe('The game is over.');
});

test('one no ends the request', async () => {
  const { devices, yes, no } = await afterBids();
  await devices[1].must(no);
  expect(await devices[2].refusal(yes)).toBe('That request is no longer open.');
  expect([devices[2].state.log.length, devices[2].state.chat.at(-1)?.text]).toEqual([4, 'P1 says no to undo.']);
});

test('a seat that concedes is no longer waited for, and stays conceded', async () => {
  const { devices, yes } = await afterBids();
  const [, bo, cy] = devices;
  await bo.must(yes);
  await cy.must({ type: 'input', input: { type: 'concede', seat: 2 } });
  expect(cy.state.room?.undo).toBeNull();
  expect(cy.state.view).toMatchObject({
    round: 1,
    waiting: [{ seat: 0 }, { seat: 1 }],
    seats: [{}, {}, { conceded: true }],
  });
});

test('a request lapses when anyone plays on, even someone who had agreed', async () => {
  const { devices, yes } = await afterBids();
  const player = devices.find(({ state }) => state.view?.decisions[0])!;
  const [first, last] = player === devices[2] ? [devices[2], devices[1]] : [devices[1], devices[2]];
  await first.must(yes);
  await player.choose();
  expect(await last.refusal(yes)).toBe('That request is no longer open.');
  expect(last.state.chat.at(-1)?.text).toBe('The request to undo has lapsed, as play has gone on.');
});

test('consent to one request is not consent to the next', async () => {
  letPass(0);
  const { devices, yes, no } = await afterBids();
  const [ann, bo] = devices;
  const { at } = ann.state.room!.undo!;
  await ann.must(no);
  letPass(1);
  await ann.must({ type: 'undo' });
  expect(await bo.refusal({ ...yes, at })).toBe('That request is no longer open.');
  await bo.must({ ...yes, at: ann.state.room?.undo?.at });
});

test.each(['before', 'after'])(
  'a seat handed to a bot %s the request does not consent, but its player can',
  async (when) => {
    const server = await serve({ bots: { think: () => new Promise(() => undefined) } });
    const [ann, bo] = await server.play();
    for (const device of [ann, bo]) await device.choose();
    const steps = [{ type: 'undo' }, { type: 'input', input: { type: 'control', seat: 1, player: 'random' } }] as const;
    for (const step of when === 'after' ? steps : steps.toReversed()) await ann.must(step);
    expect([ann.state.room?.undo?.waiting, ann.state.undo?.consent]).toEqual([[1], [1]]);
    await bo.must({ type: 'consent', request: 1, agreed: true });
    expect(bo.state.log.map(({ id }) => id)).not.toContain(1);
  },
);

test('while a request is open the bots wait and the other’s clock is stopped, until the request runs out of time', async () => {
  letPass(0);
  const thoughts: (() => void)[] = [];
  const think = () => new Promise<never>((_, fail) => thoughts.push(() => fail(new Error('Take the default.'))));
  const server = await serve({ bots: { think } });
  const proposal = { seats: ['human', 'human', 'human', 'random'], rules: 'none' } as const;
  const [ann, bo, cy] = await server.play({ ...DUEL, proposal, pace: { turnSeconds: 60, botPauseMs: 0 } });
  for (const device of [ann, cy]) await device.choose();
  letPass(50);
  await ann.must({ type: 'undo' });
  thoughts.splice(0).forEach((finish) => finish());
  letPass(59);
  await bo.must({ type: 'chat', text: 'Let me think.' });
  expect(bo.state).toMatchObject({ room: { undo: { seat: 0 } }, log: { length: 3 } });
  expect(bo.state.deadlines).toEqual({});

  letPass(1);
  await bo.until(({ room }) => !room?.undo);
  expect(bo.state.chat.at(-1)?.text).toBe('The request to undo has lapsed, as time ran out.');
  expect(Object.values(bo.state.deadlines)).toEqual([Date.now() + 60_000]);
  expect(thoughts).toHaveLength(1);
});

test('three taps on Undo that all saw one position take back one choice', async () => {
  const frames = titheGame.frames.map((each) =>
    each.kind === 'act' ? { ...each, spec: { ...each.spec, timer: undefined } } : each,
  );
  const server = await serve({ registry: new Registry({ tithe: async () => anyGame({ ...titheGame, frames }) }) });
  const [ann] = await server.play(againstBot);
  for (let count = 0; count < 4; count++) await ann.choose();
  const undo = { type: 'undo', last: ann.state.log.at(-1)?.id } as const;
  const refusals = await Promise.all([undo, undo, undo].map((command) => ann.refusal(command)));
  expect(refusals).toEqual([undefined, ...Array(2).fill('That has already been taken back.')]);
  expect((await server.store.history(ann.code)).filter(({ input }) => input?.seat === 0)).toHaveLength(3);
});

test('at a table, an undo does not take a tap that its sender had not seen', async () => {
  const [ann, bo] = await (await serve()).play({ ...trio, kind: 'table' });
  await ann.choose();
  const last = ann.state.log.at(-1)?.id;
  await bo.choose();
  expect(await ann.refusal({ type: 'undo', last })).toBe('Play has just gone on, so nothing was taken back.');
});

test('undo after undo goes back further than the entries in memory, and a device that was away agrees', async () => {
  const frames = titheGame.frames.map((each) =>
    each.kind === 'act' ? { ...each, spec: { ...each.spec, timer: undefined } } : each,
  );
  const server = await serve({ registry: new Registry({ tithe: async () => anyGame({ ...titheGame, frames }) }) });
  const [ann] = await server.play(againstBot);
  const watcher = server.open({ code: ann.code });
  while (ann.state.log.length < 30) await ann.choose();
  await watcher.until(({ log }) => log.length >= 30);
  watcher.socket.terminate();
  while (ann.state.log.length > 5) await ann.must({ type: 'undo' });
  await ann.playOut();
  await watcher.until(({ view }) => view?.outcome);
  const match = await readSave(await server.api.export(ann.ticket), toyRegistry);
  expect([ann.state.log, watcher.state.log]).toEqual([match.log(0), match.log('public')]);
});

test('with nobody to ask, what was played against the game’s clock cannot be taken back', async () => {
  const [ann] = await (await serve()).play(againstBot);
  while (!(await ann.decision()).timer) await ann.choose(highest);
  expect(await ann.refusal({ type: 'undo' })).toMatch(/against the clock/);
  await ann.choose();
  await ann.until(({ undo }) => undo?.free === false);
  expect(await ann.refusal({ type: 'undo' })).toMatch(/against the clock/);
});

test('export and undo still work when a position cannot be described', async () => {
  const view = (game, viewer) => {
    if (game.decisions.length === 1) throw new Error('A broken view.');
    return titheGame.view(game, viewer);
  };
  const server = await serve({ registry: new Registry({ tithe: async () => anyGame({ ...titheGame, view }) }) });
  const [ann] = await server.play();
  await ann.choose();
  expect(ann.state.view).toBeUndefined();
  expect(JSON.parse(await server.api.export(ann.ticket)).log).toHaveLength(2);
  await ann.must({ type: 'undo' });
  expect(ann.state.view?.decisions).toHaveLength(1);
});

test('a lone player can undo out of a timed decision that cannot be described', async () => {
  const view = (game, viewer) => {
    if (game.decisions.some(({ kind, seat }) => kind === 'act' && seat === 0)) throw new Error('A broken view.');
    return titheGame.view(game, viewer);
  };
  const server = await serve({ registry: new Registry({ tithe: async () => anyGame({ ...titheGame, view }) }) });
  const [ann] = await server.play(againstBot);
  while (ann.state.view) {
    await ann.choose(highest);
    await ann.until(({ view }) => !view || view.decisions[0]);
  }
  await ann.must({ type: 'undo' });
  expect((await ann.decision()).kind).toBe('bid');
});
