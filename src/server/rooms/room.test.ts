import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { scratch } from '../../../test/cli.ts';
import { answerTo } from '../../../test/online/devices.ts';
import { DUEL, letPass, serve } from '../../../test/online/harness.ts';
import { toyRegistry } from '../../../test/toy/start.ts';
import { titheGame } from '../../../test/toy/tithe.ts';
import { games } from '../../catalog/index.ts';
import { withTables } from '../../catalog/tables.ts';
import { anyGame, deadlineOf, readSave, Registry, rerunMatches } from '../../kernel/index.ts';
import { localBots } from '../bots/bots.ts';

const againstBot = { game: 'tithe', proposal: { seats: ['human', 'random'], rules: 'none' } } as const;
const timed = { ...DUEL, pace: { turnSeconds: 600, botPauseMs: 0 } };

describe('choices', () => {
  test('a game is played to its end, and its export is a save that replays', async () => {
    const server = await serve();
    const devices = await server.play({ game: 'tithe', proposal: { seats: ['human', 'heuristic', 'human'] } });
    await Promise.all(devices.map((device) => device.playOut()));
    const match = await readSave(await server.api.export(devices[0].ticket), toyRegistry);
    expect(rerunMatches(match)).toBe(true);
    expect(Buffer.from(String(match.setup.seed), 'base64url')).toHaveLength(16);
    expect(devices[1].state.log).toEqual(match.log(2));
    expect(devices[1].state.view).toEqual(match.view(2));
  });

  test('a choice for another seat, an illegal one and a stale one are each refused, and change nothing', async () => {
    const [ann, bo] = await (await serve()).play();
    const decision = await ann.decision();
    const codeOf = async (device, command) => (await device.send(command)).refused?.code;
    expect(await codeOf(bo, answerTo(decision))).toBe('not-yours');
    expect(await codeOf(bo, answerTo({ ...decision, seat: 1 }))).toBe('not-yours');
    expect(await codeOf(ann, answerTo(decision, { type: 'bid', card: 99 }))).toBe('illegal');
    expect(await codeOf(ann, { type: 'input', input: { type: 'timeout', seat: 0, decision: decision.id } })).toBe(
      'invalid',
    );
    expect(ann.state.log).toHaveLength(1);
    await ann.must(answerTo(decision));
    expect(await codeOf(ann, answerTo(decision))).toBe('stale');
  });

  test('a move and its payment are one command, and a payment that is not offered is left to be asked for', async () => {
    const seats = ['human', 'human'] as const;
    const [ann] = await (
      await serve({ registry: games })
    ).play({ game: 'brinelock', proposal: { mode: 'co-op', seats, rules: 'none' } });
    const pay = async (cards: string[]) => {
      const { id, seat, offers } = await ann.decision();
      const { choice } = offers.find(({ preview }) => preview.cost === 1)!;
      const followUps = cards.map((card) => ({ type: 'pay', card }));
      await ann.must({ type: 'input', input: { type: 'choose', seat, decision: id, choice, followUps } });
      return ann.state.view?.decisions[0]?.kind;
    };
    expect(await pay(['no-such-card'])).toBe('pay');
    const { card } = (await ann.decision()).offers[0].choice;
    await ann.must({ type: 'undo' });
    expect(await pay([card])).not.toBe('pay');
  });

  test('one undo takes back a move with its payment', async () => {
    const server = await serve({ registry: games });
    const [ann] = await server.play({ game: 'brinelock', proposal: { mode: 'solo', seats: ['human'], rules: 'none' } });
    const { id, seat, offers } = await ann.decision();
    const { choice, preview } = offers.find(({ preview }) => preview.cost === 1)!;
    const followUps = preview.suggested.map((card) => ({ type: 'pay', card }));
    const { world } = ann.state.view!;
    await ann.must({ type: 'input', input: { type: 'choose', seat, decision: id, choice, followUps } });
    await ann.until(({ log }) => log.length === 3);
    await ann.must({ type: 'undo' });
    await ann.until(({ log }) => log.length < 3);
    expect([(await ann.decision()).kind, ann.state.view!.world]).toEqual(['turn', world]);
  });

  test('a table’s taps that wait through a reload all count once, in order, whoever else has tapped', async () => {
    const server = await serve({ registry: withTables(games) });
    const [ann, bo] = await server.play({
      game: 'survival-table',
      kind: 'table',
      proposal: { mode: 'co-op', seats: ['human', 'human'] },
    });
    const tap = (seat: number, type = 'wait') =>
      ({ type: 'input', input: { type: 'tap', seat, choice: { type } } }) as const;
    await server.stop();
    for (const type of ['wait', 'nonsense', 'wait']) void ann.send(tap(0, type));
    const { unsent } = ann.state;
    ann.close();
    const later = await server.restart();
    await bo.must(tap(1));
    await later.open({ ...ann.ticket, unsent }).until((state) => state.unsent.length === 0);
    expect((await later.store.history(ann.code)).map(({ input }) => input?.seat)).toEqual([undefined, 1, 0, 0]);
  });

  test('in a game, a choice must name its decision', async () => {
    const [ann] = await (await serve()).play();
    const input = { type: 'tap', seat: 0, choice: (await ann.decision()).default } as const;
    expect(await ann.refusal({ type: 'input', input })).toMatch(/must name its decision/);
  });

  test('nobody hears of a choice until it is committed', async () => {
    const server = await serve();
    const [ann, bo] = await server.play();
    const commit = server.store.commit.bind(server.store);
    const release = new Promise<() => void>((resolve) => {
      vi.spyOn(server.store, 'commit').mockImplementationOnce(async (change) => {
        await new Promise<void>((go) => resolve(go));
        return commit(change);
      });
    });
    const acked = ann.choose();
    const go = await release;
    // A pong comes after anything that the server has already sent.
    for (const device of [ann, bo]) {
      device.probe();
      await expect.poll(() => device.received.at(-1)).toContain('pong');
    }
    expect([ann.state.unsent.length, ann.state.log.length, bo.state.log.length]).toEqual([1, 1, 1]);
    go();
    await acked;
    expect(await server.store.history(ann.code)).toHaveLength(2);
  });

  test.each(['before', 'after'])('a choice applies once when the database fails %s storing it', async (when) => {
    const server = await serve();
    const [ann] = await server.play();
    const commit = server.store.commit.bind(server.store);
    vi.spyOn(server.store, 'commit').mockImplementationOnce(async (change) => {
      if (when === 'after') await commit(change);
      throw new Error('The connection was lost.');
    });
    expect((await ann.choose()).refused).toBeUndefined();
    expect([ann.state.log.length, (await server.store.history(ann.code)).length]).toEqual([2, 2]);
  });

  test('a command that a reloaded page sends again applies once, even after a restart', async () => {
    const server = await serve();
    const [ann] = await server.play();
    const sent = [ann.send({ type: 'chat', text: 'once' }), ann.send(answerTo(ann.state.view!.decisions[0]))];
    const { unsent } = ann.state;
    await Promise.all(sent);
    ann.close();
    const again = (await server.restart()).open({ ...ann.ticket, unsent });
    await again.until((state) => state.unsent.length === 0);
    expect(again.received.join()).not.toContain('refused');
    expect([again.state.chat.length, again.state.log.length]).toEqual([1, 2]);
  });
});

describe('coming back', () => {
  test('a phone that slept resyncs by itself, and is sent only what it missed', async () => {
    const server = await serve();
    const [ann, bo] = await server.play();
    await ann.choose();
    ann.socket.terminate();
    await bo.until(({ room }) => !room?.members[0].online);
    await bo.choose();
    await ann.until(({ log }) => log.length === 3);
    expect(ann.received.filter((text) => text.includes('"id":0,"events"'))).toHaveLength(1);
    await Promise.all([ann.playOut(), bo.playOut()]);
  });

  test('a returning device replaces its old connection, and is given the whole log', async () => {
    const server = await serve();
    const [ann] = await server.play(againstBot);
    await ann.playOut();
    const laptop = server.open(ann.ticket);
    expect((await ann.until(({ farewell }) => farewell)).kind).toBe('replaced');
    await laptop.until(({ view }) => view);
    expect(laptop.state.log).toEqual(ann.state.log);
    expect(laptop.state.log.length).toBeGreaterThan(20);
  });

  test('the host can reissue a lost link: the room is told, and the old one shows no secret again', async () => {
    const server = await serve();
    const [ann, bo] = await server.play();
    const lost = bo.ticket;
    expect(await bo.refusal({ type: 'reissue', seat: 0 })).toBe('Only the host can do that.');
    const { token } = await ann.must({ type: 'reissue', seat: 1 });
    expect(ann.state.chat.at(-1)?.text).toMatch(/new link for the seat of P1/);
    expect((await bo.until(({ farewell }) => farewell)).kind).toBe('revoked');
    expect((await server.open(lost).until(({ view }) => view)).viewer).toBe('public');
    expect(JSON.parse(await server.api.export(lost)).view.viewer).toBe('public');
    expect((await server.open({ ...lost, token }).until(({ view }) => view)).viewer).toBe(1);
  });

  test('no token is stored, logged or sent to anyone else', async () => {
    const server = await serve();
    const [ann, bo] = await server.play();
    await server.api.export(bo.ticket);
    await server.api.summaries([bo.ticket]);
    const { data } = server.storage;
    const stored = readdirSync(data).map((name) => readFileSync(join(data, name), 'latin1'));
    const { tokenHash } = (await server.store.load(ann.code, 1))!.lobby.members[1];
    expect(stored.join()).toContain(tokenHash);
    expect(server.logged.join()).toContain('/export');
    expect([...stored, ...server.logged, ...ann.received].join()).not.toContain(bo.ticket.token);
    expect(ann.received.join()).not.toContain(tokenHash);
  });

  test('the list of rooms says whose turn it is', async () => {
    const server = await serve();
    const [ann, bo] = await server.play();
    await ann.choose();
    expect(await server.api.summaries([ann.ticket, bo.ticket, { code: 'BBBBBB', token: '' }])).toMatchObject([
      { stage: 'playing', names: ['P0', 'P1'], seat: 0, yourTurn: false },
      { seat: 1, yourTurn: true },
    ]);
  });

  test('the list of rooms does not show that a code is in use to someone without a token for it', async () => {
    const { api } = await serve();
    const { code } = await api.create({ ...DUEL, name: 'Ann' });
    expect(await api.summaries([{ code, token: 'a guess' }])).toEqual([]);
  });

  test('an idle room leaves memory, and is there when someone returns', async () => {
    const server = await serve({ limits: { 'idle-seconds': 0 } });
    const [ann, bo] = await server.play();
    expect(await server.metric('rooms')).toBe(1);
    for (const device of [ann, bo]) device.close();
    await expect.poll(() => server.metric('rooms'), { timeout: 60_000 }).toBe(0);
    expect(await server.open(ann.ticket).until(({ view }) => view)).toEqual(ann.state.view);
  });

  test.each([
    [0, 'tithe'],
    [90, undefined],
  ])('with rooms kept for %i days, one unused for 91 is then %s', async (keepDays, game) => {
    const server = await serve({ keepDays });
    const ticket = await server.api.create({ ...DUEL, name: 'Ann' });
    letPass(91 * 86_400);
    const later = await server.restart();
    await later.stop();
    expect((await (await later.restart()).api.summaries([ticket]))[0]?.game).toBe(game);
  });

  test('a missing room, and one whose plug-in is missing, each say so', async () => {
    const server = await serve();
    expect((await server.open({ code: 'BBBBBB' }).until(({ farewell }) => farewell)).kind).toBe('missing');
    const [ann] = await server.play({ ...DUEL, proposal: { ...DUEL.proposal, rules: ['rich-prize'] } });
    await server.restart({ registry: new Registry({ tithe: async () => anyGame(titheGame) }) });
    expect((await ann.until(({ farewell }) => farewell)).reason).toMatch(/"rich-prize".*Load the plug-in/);
  });

  test.each(['v1', 'v2'])('a database of %s opens, and its game plays on', async (version) => {
    const data = scratch();
    cpSync(`test/fixtures/database/${version}.db`, join(data, 'rooms.db'));
    const tickets = JSON.parse(readFileSync(`test/fixtures/database/${version}.tickets.json`, 'utf8'));
    const server = await serve({ storage: { data }, keepDays: 0 });
    const devices = tickets.map((ticket) => server.open(ticket));
    await Promise.all(devices.map((device) => device.playOut()));
    expect(devices[1].state.chat[0]).toMatchObject({ author: { name: 'P0' }, text: 'Good luck.' });
    expect(rerunMatches(await readSave(await server.api.export(tickets[0]), toyRegistry))).toBe(true);
  });
});

describe('deadlines', () => {
  const deadline = ({ state }) => deadlineOf(state.deadlines, state.view.decisions[0]);

  test('a deadline survives a restart, and falls due with nobody connected', async () => {
    letPass(0);
    const server = await serve();
    const [ann, bo] = await server.play(timed);
    const due = Date.now() + 600_000;
    expect(deadline(ann)).toBe(due);
    for (const device of [ann, bo]) device.close();

    letPass(200);
    const later = await server.restart();
    const back = later.open(ann.ticket);
    await back.decision();
    expect(deadline(back)).toBe(due);
    back.close();

    letPass(400);
    const last = await later.restart();
    const inputs = async () => (await last.store.history(ann.code)).map(({ input }) => input?.type);
    await expect.poll(inputs, { timeout: 60_000 }).toEqual([undefined, 'timeout', 'timeout']);
  });

  test('a late choice is not taken', async () => {
    const [ann] = await (await serve()).play(timed);
    const decision = await ann.decision();
    letPass(601);
    expect((await ann.send(answerTo(decision))).refused?.code).toBe('stale');
    await ann.until(({ log }) => log.some(({ events }) => events[0]?.text === 'P0 runs out of time.'));
  });

  test.each(['stopped', 'asleep'])('a choice made while the server was %s beats the timer', async (how) => {
    letPass(0);
    const server = await serve({ limits: { 'return-seconds': 15 } });
    const [ann, bo] = await server.play(timed);
    const answer = answerTo(await ann.decision());
    if (how === 'stopped') await server.stop();
    letPass(900);
    const made = ann.send(answer);
    if (how === 'stopped') await server.restart();
    expect((await made).refused).toBeUndefined();
    await bo.until(({ log }) => log.length === 2);
    expect(deadline(bo)).toBe(Date.now() + 15_000);
  });

  test('a new turn timer starts afresh, and the game keeps its own clocks', async () => {
    letPass(0);
    const [ann, bo] = await (await serve()).play(timed);
    await ann.must({ type: 'pace', pace: { turnSeconds: 60, botPauseMs: 0 } });
    expect(deadline(ann)).toBe(Date.now() + 60_000);
    await Promise.all([ann.choose(), bo.choose()]);
    const { deadlines } = await ann.until((state) => state.log.length === 3 && state);
    expect(Object.values(deadlines)).toEqual([Date.now() + 30_000]);
  });
});

describe('bots', () => {
  test('a bot that is still thinking holds up neither its own room nor another', async () => {
    const local = localBots(toyRegistry);
    const think = vi.fn(local.think).mockImplementationOnce(() => new Promise(() => undefined));
    const server = await serve({ bots: { think } });
    const [stuck] = await server.play(againstBot);
    await stuck.must({ type: 'chat', text: 'Still here.' });
    await (await server.play(againstBot))[0].playOut();

    // The next process takes the move on.
    await server.restart({ bots: local });
    await stuck.playOut();
  });

  test('waking a room whose bot cannot move does not put off its deletion', async () => {
    const server = await serve({ bots: { think: () => new Promise(() => undefined) } });
    const [ann] = await server.play(againstBot);
    ann.close();
    const later = await server.restart();
    const stored = async () => (await later.store.load(ann.code, 1))!;
    const { version, usedAt } = await stored();
    letPass(3600);
    await expect.poll(async () => (await stored()).version, { timeout: 60_000 }).toBeGreaterThan(version);
    expect((await stored()).usedAt).toBe(usedAt);
  });

  test.each([
    ['throws', () => Promise.reject(new Error('Lost in thought.'))],
    ['cheats', async () => ({ type: 'win' })],
  ])('a bot that %s takes the default', async (_name, think) => {
    const [ann] = await (await serve({ bots: { think } })).play(againstBot);
    await ann.playOut();
    expect(ann.state.view?.round).toBe(8);
  });

  test('a seat can be handed to a bot, by its player or the host, and only its player takes it back', async () => {
    const [ann, bo] = await (await serve()).play();
    const control = (seat: number, player: string) => ({ type: 'input', input: { type: 'control', seat, player } });
    expect(await bo.refusal(control(0, 'random'))).toBe('That seat is not yours.');
    await ann.must(control(1, 'heuristic'));
    await ann.until(({ view }) => view?.waiting.length === 1);
    expect(await ann.refusal(control(1, 'human'))).toBe('That seat is not yours.');
    await bo.must(control(1, 'human'));
    await bo.must({ type: 'input', input: { type: 'concede', seat: 1 } });
    await ann.playOut();
    expect(ann.state.view?.outcome?.winners).not.toContain(1);
  });
});
