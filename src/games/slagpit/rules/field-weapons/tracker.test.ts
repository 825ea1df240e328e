import { expect, test } from 'vitest';
import type { Values } from '../../../../companion/table/field.ts';
import { Evening } from '../../../../companion/table/testing.ts';
import { arenaTable } from '../../../../companion/arena/testing.ts';

const ask = (values: Values, options = {}): string =>
  new Evening(arenaTable, { rules: ['field-weapons'], options: { 'field-weapons': options } }).ask(
    'May the mount fire?',
    values,
  );

test.each<[Values, RegExp]>([
  [{ kind: 'catapult', distance: 4, inSight: false }, /^Yes: 6D, 1 arc/],
  [{ kind: 'catapult', distance: 3 }, /^No.*nearer than 4/],
  [{ kind: 'beam-laser', inSight: false }, /^No.*sight/],
  [{ kind: 'multi-cannon' }, /^Yes: 3D or 4D or 6D, 2 arcs/],
  [{ inArc: false }, /^No.*arc/],
  [{ onBullseye: false }, /^No.*bullseye/],
  [{ usedWeapon: true }, /^No.*another weapon/],
  [{ usedMount: true }, /^No.*fired a mount/],
])('a mount: %j', (values, answer) => {
  expect(ask(values)).toMatch(answer);
});

test('the figures follow the table’s own counters', () => {
  expect(ask({ kind: 'catapult', distance: 2 }, { catapultDice: 9, catapultNearest: 2 })).toMatch(
    /^Yes: 9D.*afterwards\.$/,
  );
  expect(ask({ kind: 'mortar' }, { catapultDice: 9 })).toMatch(/These figures are ours/);
});
