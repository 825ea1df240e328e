import { expect, test, vi } from 'vitest';
import { DUEL, letPass, serve } from '../../../test/online/harness.ts';
import { Store } from '../store/store.ts';

const TRIO = { game: 'tithe', proposal: { seats: ['human', 'human', 'human'], rules: 'none' } } as const;
const elect = (member: number, agreed = true) => ({ type: 'elect', member, agreed }) as const;

/** Three players, whose host has just left. */
async function deserted(room = TRIO) {
  letPass(0);
  const server = await serve();
  const [ann, bo, cy] = await server.play(room);
  ann.close();
  await bo.until(({ room }) => !room.members[0].online);
  return { server, ann, bo, cy };
}

test('the others replace a host after ten minutes, and only all together', async () => {
  const { server, bo, cy } = await deserted();
  letPass(599);
  expect(await bo.refusal(elect(1))).toMatch(/not been away for long enough/);
  letPass(1);
  await bo.must(elect(1));
  await bo.must(elect(1));
  expect(bo.state.room).toMatchObject({ host: 0, election: { member: 1, waiting: [2] } });
  expect(await server.api.summaries([cy.ticket])).toMatchObject([{ yourTurn: true }]);

  const watcher = server.open({ code: bo.code });
  await watcher.must({ type: 'join', name: 'Di' });
  expect(await watcher.refusal(elect(1))).toBe('You have no seat.');
  await cy.must(elect(1, false));
  expect(await cy.refusal(elect(1))).toMatch(/no longer open/);
  await bo.must(elect(1));
  await cy.must(elect(1));
  expect([cy.state.room.host, cy.state.room.election]).toEqual([1, undefined]);
  expect(cy.state.chat.at(-1)).toMatchObject({
    text: 'P1 is now the host.',
    messages: { text: { msgid: '{name} is now the host.', params: { name: 'P1' } } },
  });
});

test('a host has as long as a decision does, and ends the question by coming back', async () => {
  const { server, ann, bo } = await deserted({ ...TRIO, pace: { turnSeconds: 3600, botPauseMs: 0 } });
  letPass(3599);
  expect(await bo.refusal(elect(1))).toMatch(/not been away/);
  letPass(1);
  await bo.must(elect(1));
  expect((await server.open(ann.ticket).until(({ room }) => room)).election).toBeUndefined();
});

test('a player who has been gone for three days is not waited for', async () => {
  const { bo, cy } = await deserted();
  cy.close();
  await bo.until(({ room }) => !room.members[2].online);
  letPass(3 * 86_400);
  await bo.must(elect(1));
  expect(bo.state.room.host).toBe(1);
});

test.each(['game', 'table'])('no later host of a %s comes by the secrets of the one replaced', async (kind) => {
  const { server, ann, bo, cy } = await deserted({ ...TRIO, kind });
  letPass(600);
  for (const voter of [bo, cy]) await voter.must(elect(1));
  expect(await bo.refusal({ type: 'reissue', seat: 0 })).toMatch(/stays theirs alone/);
  await bo.must({ type: 'host', seat: 2 });
  const back = server.open(ann.ticket);
  await back.choose();
  expect(await cy.refusal({ type: 'reissue', seat: 0 })).toMatch(/stays theirs alone/);
  expect(await cy.refusal({ type: 'fill', seat: 0, player: 'human' })).toMatch(/stays theirs alone|already started/);
  expect(await cy.refusal({ type: 'shut', shut: true })).toMatch(/stays theirs alone|Only a table/);
  expect(JSON.parse(await server.api.export(cy.ticket)).format).toBe('overrule-seat-log');
});

test('a host hands over with no socket, and a stranger cannot post at all', async () => {
  const { server, ann, bo } = await deserted();
  const [{ heirs }] = await server.api.summaries([ann.ticket]);
  expect(heirs.map(({ name }) => name)).toEqual(['P1', 'P2']);
  await server.api.command(ann.ticket, { type: 'host', seat: heirs[0].seat, holder: heirs[0].holder });
  await bo.until(({ room }) => room.host === 1);
  const join = { type: 'join', name: 'Di' };
  await expect(server.api.command({ code: ann.code, token: 'made-up' }, join)).rejects.toThrow('Join the room first.');
  await expect(server.api.command({ code: 'BBBBBB', token: 'made-up' }, join)).rejects.toThrow('There is no room');
});

test('a host mutes and removes a spectator, who cannot chat by coming back as another', async () => {
  const server = await serve();
  const [ann, bo] = await server.play();
  const chat = { type: 'chat', text: 'Boo.' };
  const di = server.open({ code: ann.code });
  await di.must({ type: 'join', name: 'Di' });
  expect(await bo.refusal({ type: 'mute', member: 2, muted: true })).toMatch(/Only the host/);
  expect(await ann.refusal({ type: 'remove', member: 1 })).toBe('That is not a spectator.');
  await ann.must({ type: 'mute', member: 2, muted: true });
  expect(await di.refusal(chat)).toMatch(/cannot chat/);

  await ann.must({ type: 'remove', member: 2 });
  for (const device of [di, server.open(di.ticket)]) {
    expect((await device.until(({ farewell }) => farewell)).kind).toBe('removed');
  }
  const ed = server.open({ code: ann.code });
  await ed.must({ type: 'join', name: 'Ed' });
  expect(await ed.refusal(chat)).toMatch(/cannot chat/);
  await ann.must({ type: 'mute', member: 3, muted: false });
  await ed.must(chat);
});

test('the players of a process that has died show as away, and those who are here do not', async () => {
  const server = await serve();
  const [ann, bo] = await server.play();
  const commit = vi.spyOn(Store.prototype, 'commit').mockResolvedValue(true);
  await server.stop().finally(() => commit.mockRestore());
  bo.close();
  letPass(21);
  await server.restart();
  await ann.must({ type: 'chat', text: 'Anyone?' });
  expect(ann.state.room.members.map(({ online }) => online)).toEqual([true, false]);
});

test('a series keeps its score through a change of rules and seats, and the list tells of it all', async () => {
  const server = await serve();
  const first = await server.play();
  await first[0].must({ type: 'chat', text: 'Good luck.' });
  await first[0].choose();
  const summary = async (read) => (await server.api.summaries([{ ...first[1].ticket, read }]))[0];
  expect(await summary(0)).toMatchObject({ waitingFor: ['P1'], unread: 1, rematch: null, heirs: [] });
  await Promise.all(first.map((device) => device.playOut()));
  await first[0].must({ type: 'rematch' });
  const code = first[0].state.room.rematch;
  expect(await summary(1)).toMatchObject({ waitingFor: [], unread: 0, rematch: code });

  const second = first.map(({ ticket }) => server.open({ ...ticket, code }));
  const proposal = { ...DUEL.proposal, rules: ['rich-prize'] };
  await second[0].must({ type: 'propose', proposal, origins: [{ seat: 1 }, { seat: 0 }] });
  await second[1].must({ type: 'agree', terms: 2, agreed: true });
  await second[0].must({ type: 'start' });
  await Promise.all(second.map((device) => device.playOut()));
  const won = ({ state }) => Number(state.view.outcome.winners.includes(state.me.seat));
  expect([second[0].state.me.seat, Object.keys(second[0].state.view.rules)]).toEqual([1, ['rich-prize']]);
  expect(second[0].state.room.series).toEqual({
    games: 2,
    scores: [0, 1].map((member) => ({ member, name: `P${member}`, wins: won(first[member]) + won(second[member]) })),
  });
});
