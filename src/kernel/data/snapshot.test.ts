import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainData } from '../../../test/plain-data.ts';
import { snapshot } from './snapshot.ts';

test('it is written out just as its original is, whatever the earlier one held, and leaves that as it was', () => {
  fc.assert(
    fc.property(plainData, plainData, (value, earlier) => {
      const before = JSON.stringify(earlier);
      expect(JSON.stringify(snapshot(value, earlier))).toBe(JSON.stringify(value));
      expect(JSON.stringify(earlier)).toBe(before);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('it shares what is unchanged with the earlier one, and nothing with its original', () => {
  const state = { deck: [{ id: 1 }, { id: 2 }], hands: [[{ id: 3 }], []] };
  const first = snapshot(state, undefined);
  state.hands[1].push(state.deck.pop());
  const second = snapshot(state, first);
  expect(second.deck[0]).toBe(first.deck[0]);
  expect(second.hands[0]).toBe(first.hands[0]);

  state.deck[0].id = state.hands[1][0].id = 9;
  expect(first).toEqual({ deck: [{ id: 1 }, { id: 2 }], hands: [[{ id: 3 }], []] });
  expect(second).toEqual({ deck: [{ id: 1 }], hands: [[{ id: 3 }], [{ id: 2 }]] });
});

test('it keeps a new order of keys, and drops a field that is undefined', () => {
  expect(Object.keys(snapshot({ b: 1, a: 1, c: undefined }, { a: 1, b: 1 }))).toEqual(['b', 'a']);
});

test('it shares the cards that have slid along a deck', () => {
  const first = snapshot([{ id: 2 }, { id: 3 }], undefined);
  const second = snapshot([{ id: 1 }, { id: 2 }, { id: 3 }], first);
  expect(second[1]).toBe(first[0]);
  expect(snapshot([{ id: 3 }], second)[0]).toBe(first[1]);
});
