import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clone, equal, hash } from './json.ts';

const json = fc.jsonValue().filter((value) => !JSON.stringify(value).includes('__proto__'));

test('a clone equals its original, and has its hash', () => {
  fc.assert(
    fc.property(json, (value) => equal(clone(value), value) && hash(clone(value)) === hash(value)),
    { seed: 1 },
  );
});

test('the order of keys and fields that are undefined make no difference', () => {
  const [a, b] = [
    { x: 1, y: { p: [1], q: undefined } },
    { y: { p: [1] }, x: 1 },
  ];
  expect([equal(a, b), equal(b, a), hash(a) === hash(b)]).toEqual([true, true, true]);
});

test.each([
  [
    [1, 2],
    [2, 1],
  ],
  [[1], [1, 1]],
  [[], {}],
  [{ a: 1 }, { a: 1, b: 2 }],
  [{ a: null }, {}],
  [1, '1'],
])('%j differs from %j', (a, b) => {
  expect([equal(a, b), equal(b, a), hash(a) === hash(b)]).toEqual([false, false, false]);
});
