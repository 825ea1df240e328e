import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { plainData } from '../../../test/plain-data.ts';
import { clone, freeze } from './json.ts';
import { Mirror, patchBetween, patched } from './patch.ts';

test('another implementation of JSON Patch turns any data into any other with it', () => {
  fc.assert(
    fc.property(plainData, plainData, (from, to) => {
      const patch = patchBetween({ at: from }, { at: to });
      expect(jsonPatch.applyPatch(clone({ at: from }), clone(patch), true).newDocument).toEqual({ at: to });
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('it names only what differs', () => {
  expect(patchBetween({ deck: [1, 2, 3], round: 1 }, { deck: [1], round: 1 })).toEqual([
    { op: 'remove', path: '/deck/2' },
    { op: 'remove', path: '/deck/1' },
  ]);
});

test('a card that goes under a deck is one step', () => {
  expect(patchBetween({ deck: [{ id: 2 }, { id: 3 }] }, { deck: [{ id: 1 }, { id: 2 }, { id: 3 }] })).toEqual([
    { op: 'add', path: '/deck/0', value: { id: 1 } },
  ]);
});

test('a mirror gives the patch from one piece of data to the next, frozen or not, and changes none of it', () => {
  const turn = fc.record({ at: plainData, isFrozen: fc.boolean() });
  fc.assert(
    fc.property(plainData, fc.array(turn, { minLength: 1, maxLength: 12 }), (first, turns) => {
      let held = { at: clone(first) };
      const mirror = new Mirror({ at: first });
      for (const { at, isFrozen } of turns) {
        const data = { at: isFrozen ? freeze(clone(at)) : clone(at) };
        const patch = mirror.follow(data);
        expect(new Set(patch)).toEqual(new Set(patchBetween(held, data)));
        expect(data).toEqual({ at });
        held = patched(held, clone(patch));
        expect(held).toEqual({ at });
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a mirror notices what has changed in the very data that it was last given', () => {
  const data = { hand: [{ id: 1 }], score: { red: 0 } };
  const mirror = new Mirror(data);
  data.hand.push({ id: 2 });
  expect(mirror.follow(data)).toEqual([{ op: 'add', path: '/hand/1', value: { id: 2 } }]);
  data.hand[1].id = 3;
  data.score.red++;
  expect(mirror.follow(data)).toEqual([
    { op: 'replace', path: '/hand/1/id', value: 3 },
    { op: 'replace', path: '/score/red', value: 1 },
  ]);
  expect(mirror.follow(data)).toEqual([]);
});

test('an undefined item of a list is null, as it is in JSON', () => {
  const mirror = new Mirror({ shown: [undefined, 2, undefined] });
  expect(mirror.follow({ shown: [1, undefined, null] })).toEqual([
    { op: 'replace', path: '/shown/0', value: 1 },
    { op: 'replace', path: '/shown/1', value: null },
  ]);
  expect(mirror.follow({ shown: [1, undefined, undefined] })).toEqual([]);
});
