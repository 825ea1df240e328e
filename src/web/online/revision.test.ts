import { expect, test } from 'vitest';
import { titheGame } from '../../../test/toy/tithe.ts';
import { displacedBy, draftOfRoom, originsOf, revisionOf, upToDate } from './revision.ts';

const roomWith = (roles: string[]) => ({
  mode: titheGame.modes[0].id,
  rules: {},
  settings: {},
  seats: roles.map((role) => ({ name: 'Player', player: 'human', picks: { role } })),
  members: [
    { name: 'Ann', seat: 0 },
    { name: 'Bo', seat: 2 },
  ],
});

const before = roomWith(['cook', 'mate', 'pilot']);
const [anns, free, bos] = draftOfRoom(before).seats;
const withSeats = (...seats: object[]) => ({ ...draftOfRoom(before), seats });

test('the form follows what people pick meanwhile, and keeps what the host changed', () => {
  const revision = revisionOf(
    before,
    withSeats(bos, { ...anns, picks: { role: 'diver' } }, { name: 'Tin', player: 'random' }),
  );
  const now = roomWith(['cook', 'mate', 'medic']);
  const draft = upToDate(revision, now);
  expect(draft.seats).toMatchObject([
    { name: 'Bo', picks: { role: 'medic' } },
    { name: 'Ann', picks: { role: 'diver' } },
    { name: 'Tin' },
  ]);
  expect(originsOf(titheGame, draft, now)).toEqual([
    { seat: 2, picks: { role: 'medic' } },
    { seat: 0, picks: { role: 'cook' } },
    null,
  ]);
});

test('the form knows whose seat it would remove or give to a bot', () => {
  const displaced = (...seats: object[]) => displacedBy(titheGame, withSeats(...seats), before).map(({ name }) => name);
  expect([displaced(bos, anns), displaced(anns, free), displaced({ ...anns, player: 'random' }, bos)]).toEqual([
    [],
    ['Bo'],
    ['Ann'],
  ]);
});
