import { expect, test } from 'vitest';
import { DUEL, serve } from '../../../test/online/harness.ts';
import { toyRegistry } from '../../../test/toy/start.ts';
import { readSave, rerunMatches } from '../../kernel/index.ts';
import type { Device } from '../../../test/online/devices.ts';

const humans = (count: number) => ({ seats: Array(count).fill('human'), rules: 'none' }) as const;
const seating = ({ state }: Device) => state.room?.seats.map(({ name, picks }) => [name, picks?.role].join(' ').trim());
const names = ({ state }: Device) => state.room?.members.map(({ name }) => name);

/** Ann hosts from the first of three seats, and Bo has the last. */
async function lobby() {
  const server = await serve();
  const ann = server.open(await server.api.create({ game: 'tithe', proposal: humans(3), name: 'Ann' }));
  const bo = server.open({ code: ann.code });
  await bo.must({ type: 'join', name: 'Bo', seat: 2 });
  return { server, ann, bo };
}

test('people move with their seats, and keep what they picked while the host was at the form', async () => {
  const { ann, bo } = await lobby();
  await bo.must({ type: 'pick', seat: 2, picks: { role: 'cook' } });
  const seats = [{ player: 'human' }, { player: 'human', picks: { role: 'mate' } }] as const;
  const propose = { type: 'propose', proposal: { seats }, terms: 1, origins: [{ seat: 2 }, { seat: 0 }] } as const;
  await ann.must(propose);
  expect(seating(ann)).toEqual(['Bo cook', 'Ann mate']);
  expect(await ann.refusal(propose)).toBe('The set-up has just changed.');
  expect(await ann.refusal({ ...propose, terms: 2, origins: [{ seat: 0 }, { seat: 0 }] })).toMatch(/no two the same/);
});

test('someone whose seat goes takes a free one, or the room is told that they have none', async () => {
  const { ann } = await lobby();
  await ann.must({ type: 'propose', proposal: humans(2) });
  expect([seating(ann), ann.state.chat.at(-1)?.text]).toEqual([['Ann', 'Bo'], 'Bo moves to seat 2.']);
  await ann.must({ type: 'propose', proposal: { seats: ['human', 'random'] } });
  expect(ann.state.chat.at(-1)?.text).toBe('Bo no longer has a seat.');
});

test('a command about a seat is refused if someone else has it by then', async () => {
  const { ann } = await lobby();
  const commands = [
    { type: 'fill', player: 'random', holder: null },
    { type: 'reissue', holder: 7 },
    { type: 'host', holder: 7 },
  ] as const;
  for (const command of commands) expect(await ann.refusal({ ...command, seat: 2 })).toBe('Bo has just taken seat 3.');
  await ann.must({ type: 'fill', seat: 1, player: 'random', holder: null, name: 'Robot 2' });
  expect(seating(ann)).toEqual(['Ann', 'Robot 2', 'Bo']);
});

test('no two people or bots have names that read the same', async () => {
  const { server, ann } = await lobby();
  const long = 'x'.repeat(40);
  for (const name of ['bo', 'Ｂ\u200bo', 'Bot 2', long, long])
    await server.open({ code: ann.code }).must({ type: 'join', name });
  await ann.must({ type: 'fill', seat: 1, player: 'random' });
  expect(names(ann)).toEqual(['Ann', 'Bo', 'bo 2', 'Ｂ\u200bo 3', 'Bot 2', long, `${long.slice(2)} 2`]);
  expect(seating(ann)?.[1]).toBe('Bot 2 2');
});

test('a player who comes back to a freed seat from a new browser has their name again', async () => {
  const { server, ann, bo } = await lobby();
  bo.close();
  await ann.until(({ room }) => room?.members[1]?.online === false);
  await ann.must({ type: 'fill', seat: 2, player: 'human' });
  const again = server.open({ code: ann.code });
  await again.must({ type: 'join', name: 'Bo', seat: 2 });
  expect([again.state.me?.name, names(again)]).toEqual(['Bo', ['Ann', 'Bo 2', 'Bo']]);
});

test('a player can be renamed in play, which gains no time, outlasts an undo and replays', async () => {
  const server = await serve();
  const [ann, bo] = await server.play({ ...DUEL, pace: { turnSeconds: 600, botPauseMs: 0 } });
  await ann.choose();
  const due = async () => Object.values((await server.store.load(ann.code, 1))!.live.position!.deadlines);
  const before = await due();
  await bo.must({ type: 'join', name: 'Bo' });
  expect([await due(), bo.state.log.at(-1)?.events[0]?.text]).toEqual([before, 'P1 is now called Bo.']);
  await ann.must({ type: 'undo' });
  expect([seating(ann), ann.state.view?.seats[1]?.name]).toEqual([['P0', 'Bo'], 'Bo']);
  await Promise.all([ann.playOut(), bo.playOut()]);
  expect(rerunMatches(await readSave(await server.api.export(ann.ticket), toyRegistry))).toBe(true);
});
