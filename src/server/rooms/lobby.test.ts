import { expect, test } from 'vitest';
import { DUEL, serve } from '../../../test/online/harness.ts';
import { anyGame, InputError, Registry } from '../../kernel/index.ts';
import { titheGame } from '../../../test/toy/tithe.ts';
import { freeSeats, LIMITS } from '../../protocol/index.ts';

const trio = { game: 'tithe', proposal: { seats: ['human', 'human', 'human'], rules: ['rich-prize'] } } as const;

test('a visitor sees the rules before joining, and the game starts once all are seated and agreed', async () => {
  const server = await serve();
  const host = server.open(await server.api.create({ ...trio, name: 'Ann' }));
  const guest = server.open({ code: host.code.toLowerCase() });
  const room = await guest.until(({ room }) => room);
  expect(Object.keys(room.rules)).toEqual(['rich-prize']);
  expect([guest.state.me, freeSeats(room)]).toEqual([undefined, [1, 2]]);
  expect(await guest.refusal({ type: 'chat', text: 'hi' })).toBe('Join the room first.');

  expect(await guest.refusal({ type: 'join', name: 'Bo', seat: 0 })).toBe('Ann has that seat.');
  await guest.must({ type: 'join', name: 'Bo', seat: 2 });
  expect(await host.refusal({ type: 'start' })).toBe('Seat 2 needs a player or a bot.');
  await host.must({ type: 'fill', seat: 1, player: 'random' });
  expect(await host.refusal({ type: 'start' })).toBe('Bo has not agreed to the rules yet.');
  await guest.must({ type: 'agree', terms: room.terms, agreed: true });
  expect(await guest.refusal({ type: 'start' })).toBe('Only the host can do that.');
  await host.must({ type: 'start' });

  const view = await guest.until(({ view }) => view);
  expect([view.viewer, view.seats.map(({ name }) => name)]).toEqual([2, ['Ann', 'Bot 2', 'Bo']]);
  expect(await guest.refusal({ type: 'join', name: 'Bo', seat: null })).toMatch(/seats are fixed/);
});

test('a change of rules or timer takes back every agreement, even one that is on its way', async () => {
  const [host, guest] = await (await serve()).gather();
  const { terms } = guest.state.room!;
  await host.must({ type: 'propose', proposal: { ...DUEL.proposal, rules: ['rich-prize'] } });
  expect(await guest.refusal({ type: 'agree', terms, agreed: true })).toBe('The set-up has just changed.');
  await guest.must({ type: 'agree', terms: guest.state.room!.terms, agreed: true });
  await host.must({ type: 'pace', pace: { turnSeconds: 60, botPauseMs: 0 } });
  expect(await host.refusal({ type: 'start' })).toMatch(/P1 has not agreed/);
});

test('a set-up that the game refuses is refused, with the nearest name', async () => {
  const server = await serve();
  const create = (fields: object) => server.api.create({ ...DUEL, name: 'Ann', ...fields });
  await expect(create({ game: 'tythe' })).rejects.toThrow('Did you mean "tithe"?');
  await expect(create({ proposal: { rules: ['two-dise'] } })).rejects.toThrow('Did you mean "two-dice"?');
  await expect(create({ proposal: { seats: ['human'] } })).rejects.toThrow('2 to 4 seats, not 1');
  await expect(create({ name: ' \n' })).rejects.toThrow('At name: this is blank.');
  await expect(create({ seat: 5 })).rejects.toThrow('There is no seat 6.');
});

test('each player picks for their own seat, and a clash only holds up the start', async () => {
  const content = ({ seats }) => {
    if (seats[0].picks && seats[0].picks.role === seats[1].picks?.role)
      throw new InputError('Two seats have one role.');
    return { rounds: 1 };
  };
  const server = await serve({ registry: new Registry({ tithe: async () => anyGame({ ...titheGame, content }) }) });
  const [host, guest] = await server.gather();
  const pick = (seat: number, role: string) => ({ type: 'pick', seat, picks: { role } }) as const;
  expect(await host.refusal(pick(1, 'cook'))).toBe('That seat is not yours.');
  await host.must(pick(0, 'cook'));
  await guest.must(pick(1, 'cook'));
  expect(await host.refusal({ type: 'start' })).toBe('Two seats have one role.');
  await guest.must(pick(1, 'mate'));
  await host.must({ type: 'start' });
  expect(host.state.setup?.seats.map(({ picks }) => picks?.role)).toEqual(['cook', 'mate']);
});

test('hosting passes to another seat', async () => {
  const [host, guest] = await (await serve()).gather();
  await host.must({ type: 'host', seat: 1 });
  expect(host.state.chat.at(-1)).toMatchObject({ author: null, text: 'P1 is now the host.' });
  expect(await host.refusal({ type: 'start' })).toBe('Only the host can do that.');
  await host.must({ type: 'agree', terms: 1, agreed: true });
  await guest.must({ type: 'start' });
});

test('chat is one line of plain text, kept as typed, and only the latest lines are kept', async () => {
  const server = await serve();
  const [host, guest] = await server.gather();
  await host.must({ type: 'chat', text: ' <b>hi</b>\n\u202Ethere ' });
  const line = await guest.until(({ chat }) => chat[0]);
  expect(line).toMatchObject({ author: { name: 'P0' }, text: '<b>hi</b>  there' });
  expect(await host.refusal({ type: 'chat', text: 'x'.repeat(501) })).toMatch(/most allowed is 500 characters/);

  for (let count = 1; count <= LIMITS.chatLines; count++) await host.must({ type: 'chat', text: String(count) });
  const { chat } = await server.open({ code: host.code }).until((state) => state.room && state);
  expect([chat.length, chat[0].text]).toEqual([LIMITS.chatLines, '1']);
});

test('a full room makes way by forgetting a spectator who has gone', async () => {
  const server = await serve();
  const [host] = await server.gather();
  const join = { type: 'join', name: 'Fan' } as const;
  const fans = Array.from({ length: LIMITS.members - 2 }, () => server.open({ code: host.code }));
  for (const fan of fans) await fan.must(join);
  const late = server.open({ code: host.code });
  expect(await late.refusal(join)).toMatch(/limit of 32 people/);
  fans[0].close();
  await late.until(({ room }) => room?.members.some(({ online }) => !online));
  await late.must(join);
});

test('a rematch is a new room that the same tokens open, and the old game stays', async () => {
  const server = await serve();
  const [host, guest] = await server.play();
  expect(await guest.refusal({ type: 'rematch' })).toBe('The game is not over yet.');
  await Promise.all([host.playOut(), guest.playOut()]);
  await Promise.all([guest.must({ type: 'rematch' }), host.must({ type: 'rematch' })]);
  const code = guest.state.room!.rematch!;
  expect([host.state.room?.rematch, await server.metric('rooms_created_total')]).toEqual([code, 2]);

  const again = server.open({ ...guest.ticket, code });
  expect(await again.until(({ me }) => me)).toMatchObject({ name: 'P1', seat: 1 });
  expect(again.state.room?.started).toBe(false);
  expect(JSON.parse(await server.api.export(host.ticket)).format).toBe('overrule-save');
});

test('at a table, play starts at once, seats are taken and left at any time, and undo needs no consent', async () => {
  const server = await serve();
  const seats = ['Ann', 'Bo', 'Cy'].map((name) => ({ name, player: 'human' }) as const);
  const host = server.open(await server.api.create({ game: 'tithe', kind: 'table', proposal: { seats }, name: 'Ann' }));
  await host.choose();
  const phone = server.open({ code: host.code });
  await phone.must({ type: 'join', name: 'Bo', seat: 1 });
  const draws = () => phone.state.log[0].events.filter(({ type }) => type === 'drew').map(({ audience }) => audience);
  expect(draws()).toEqual([[1]]);
  await phone.must({ type: 'join', name: 'Cy', seat: 2 });
  expect([phone.state.view?.viewer, draws()]).toEqual([2, [[2]]]);

  const input = { type: 'control', seat: 2, player: 'random' } as const;
  expect(await phone.refusal({ type: 'input', input })).toBe('A table has no bots.');
  await phone.choose();
  await host.must({ type: 'undo' });
  expect(host.state.view?.waiting).toHaveLength(3);
  await host.must({ type: 'fill', seat: 2, player: 'human' });
  await phone.until(({ view }) => view?.viewer === 'public');
  expect(draws()).toEqual([]);
});
