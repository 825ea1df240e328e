import { expect, test } from 'vitest';
import type { Values } from '../../../../companion/table/field.ts';
import { Evening } from '../../../../companion/table/testing.ts';
import { arenaTable } from '../../../../companion/arena/testing.ts';

const ask = (values: Values, options = {}): string =>
  new Evening(arenaTable, { rules: ['blowback'], options: { blowback: options } }).ask('How far is the push?', values);

test.each<[Values, RegExp]>([
  [{ source: 'shotgun', wounds: 3 }, /^Pushed 2 squares/],
  [{ source: 'barrel', wounds: 0 }, /^No push/],
  [{ source: 'anything-else', wounds: 6 }, /^No push/],
  [{ source: 'assault-cannon', wounds: 2 }, /^No push/],
  [{ source: 'heavy-assault-cannon', nuclear: true, wounds: 2 }, /^Pushed 1 square /],
])('a push: %j', (values, answer) => {
  expect(ask(values)).toMatch(answer);
});

test('the assault cannon can be set to push always', () => {
  expect(ask({ source: 'assault-cannon', wounds: 5 }, { assaultCannon: 'always' })).toMatch(/^Pushed 3/);
});
