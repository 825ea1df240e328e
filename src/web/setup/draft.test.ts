import { expect, test } from 'vitest';
import { hasRules } from '../../../test/built-in-rules.ts';
import { games } from '../../catalog/index.ts';
import { draftOf, draftSchema, problemWith, requestOf, withMode } from './draft.ts';
import { withLink } from './link.ts';

const [slagpit, brinelock] = await Promise.all([games.load('slagpit'), games.load('brinelock')]);
const people = (count: number) => Array.from({ length: count }, (_, seat) => ({ name: `P${seat}`, player: 'human' }));

test.each([slagpit, brinelock])('no change of mode adds or removes a seat in $title', (definition) => {
  for (const count of [1, 2, 5, 8]) {
    const draft = draftOf(definition, { seats: [...people(1), ...Array(count - 1).fill('heuristic')] });
    const toured = definition.modes.reduce((each, { id }) => withMode(definition, each, id), draft);
    expect(toured.seats).toEqual(draft.seats);
  }
});

test('seats that a mode has no room for sit out, and too few stop the game', () => {
  const solo = draftOf(brinelock, { mode: 'solo', seats: people(3) });
  expect([requestOf(brinelock, solo).seats, problemWith(brinelock, solo)]).toEqual([people(1), undefined]);
  expect(problemWith(brinelock, draftOf(brinelock, { mode: 'co-op', seats: people(1) }))).toMatch(
    'Co-op needs 2 players or more',
  );
});

test.each([
  [
    { map: 'tap-hole', randomSpawns: true },
    { randomSpawns: true },
    /^Your earlier choice of map was put aside. Tap Hole/,
  ],
  [{ map: 'tap-hole', teams: 3 }, {}, /^Your earlier choice of map and teams was put aside/],
])('shared rules put aside what they cannot start with, of %j, and say so', (settings, left, reason) => {
  const link = new URLSearchParams('mode=capture-the-flag&rules=none');
  const { draft, putAside } = withLink({ definition: slagpit }, draftOf(slagpit, { settings }), link);
  expect([draft.settings, draft.rules, problemWith(slagpit, draft)]).toEqual([left, 'none', undefined]);
  expect(putAside).toMatch(reason);
});

test('shared rules keep an arena that they can start on', () => {
  const last = { ...draftOf(slagpit, { settings: { map: 'tap-hole' } }), origin: 'a' };
  expect(withLink({ definition: slagpit }, last, new URLSearchParams('rules=none'))).toEqual({
    draft: { ...last, rules: 'none' },
  });
});

test('a stored draft is read back whole, unless it no longer fits the game', () => {
  const draft = { ...draftOf(slagpit, { seats: people(8) }), origin: 'a' };
  const read = (stored: unknown) => () => draftSchema(slagpit).parse(stored);
  expect(read(draft)()).toEqual(draft);
  expect(read({ ...draft, mode: 'golf' })).toThrow('Unknown mode');
  if (hasRules('cliffs'))
    expect(read({ ...draft, options: { cliffs: { fallPenalty: 7 } } })).toThrow('cliffs.fallPenalty');
});
