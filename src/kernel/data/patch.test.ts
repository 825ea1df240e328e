import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { clone } from './json.ts';
import { patchBetween } from './patch.ts';

// Few keys and values, so that two pieces of data have much in common.
const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, '', false),
    fc.array(tie('data'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', '0', '', 'a/b', '~1', 'toString'), tie('data'), { noNullPrototype: true }),
  ),
}));

test('another implementation of JSON Patch turns any data into any other with it', () => {
  fc.assert(
    fc.property(data, data, (from, to) => {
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
