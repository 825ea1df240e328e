import { expect, test } from 'vitest';
import { hasRules } from '../../../../../test/built-in-rules.ts';
import { games } from '../../../../catalog/index.ts';
import { emptyArena } from '../../../../games/slagpit/arena/index.ts';
import { draftOf } from '../../../setup/draft.ts';
import { cautions } from './cautions.ts';

const slagpit = await games.load('slagpit');

test('no mode cautions against its usual set-up', () => {
  for (const { id: mode } of slagpit.modes) expect(cautions(slagpit, draftOf(slagpit, { mode }))).toEqual([]);
});

test('eight fighters are told that the arena is for six, and offered one that suits them', () => {
  const [{ text, remedy }] = cautions(slagpit, draftOf(slagpit, { seats: Array(8).fill('heuristic') }));
  expect(text).toMatch(/^Casting Floor is for \d to 6 fighters, not 8\.$/);
  expect([remedy.draft.seats.length, cautions(slagpit, remedy.draft)]).toEqual([8, []]);
});

test.runIf(hasRules('blowback', 'conveyors', 'lasers'))(
  'the parts of an arena that no rule brings to life are named, and can be switched on',
  () => {
    const blank = emptyArena({ width: 5, height: 5 });
    const squares = blank.squares.with(7, { kind: 'belt', direction: 'east' });
    const map = { ...blank, squares, lasers: [{ triggers: [0], field: [1] }] };
    const [{ text, remedy }] = cautions(slagpit, draftOf(slagpit, { rules: ['blowback'], settings: { map } }));
    expect(text).toBe('This arena uses rules that are switched off: Conveyor belts and Lasers.');
    expect(remedy.draft.rules.toSorted()).toEqual(['blowback', 'conveyors', 'lasers']);
    expect(cautions(slagpit, remedy.draft)).toEqual([]);
  },
);
