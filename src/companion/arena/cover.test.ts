import { expect, test } from 'vitest';
import { hasRules } from '../../../test/built-in-rules.ts';
import { Evening } from '../table/testing.ts';
import { arenaTable } from './testing.ts';

const rules = ['windows', 'field-weapons', 'automatic-weapons'];

test.runIf(hasRules(...rules))('a window and a mount add up, whichever rules bring the mount', () => {
  const evening = new Evening(arenaTable, { rules });
  expect(evening.ask('Cover', { crossed: [] })).toBe('No cover.');
  expect(evening.ask('Cover', { crossed: ['window', 'mount'] })).toBe('The target rolls 2 more health dice.');
});
