import { expect, test } from 'vitest';
import { arenaTable } from '../../../../companion/arena/testing.ts';
import { Evening } from '../../../../companion/table/testing.ts';

test('a window gives cover, and a mount gives none while its rules are off', () => {
  const evening = new Evening(arenaTable, { rules: ['windows'] });
  expect(evening.ask('Cover', { crossed: ['window'] })).toBe('The target rolls 1 more health die.');
  expect(() => evening.ask('Cover', { crossed: ['mount'] })).toThrow(/on offer/);
});
