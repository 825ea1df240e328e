import { expect, test } from 'vitest';
import { Evening } from '../table/testing.ts';
import { arenaTable } from './testing.ts';

test('a window and a mount add up, whichever rules bring the mount', () => {
  const evening = new Evening(arenaTable, { rules: ['windows', 'field-weapons', 'automatic-weapons'] });
  expect(evening.ask('Cover', { crossed: [] })).toBe('No cover.');
  expect(evening.ask('Cover', { crossed: ['window', 'mount'] })).toBe('The target rolls 2 more health dice.');
});

test('only the ticked rules give cover', () => {
  expect(() => new Evening(arenaTable, { rules: ['windows'] }).ask('Cover', { crossed: ['mount'] })).toThrow(
    /on offer/,
  );
});
