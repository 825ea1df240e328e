import { expect, test } from 'vitest';
import { slagpitGame } from '../../src/games/slagpit/index.ts';
import { checkConformance } from '../../src/kernel/testing/index.ts';
import { RANDOM_RULES } from './random-rules.ts';

test('rules made at random keep the kernel’s promises, beside the gallery and the built-in rules', async () => {
  expect(await checkConformance(slagpitGame, { ...RANDOM_RULES, games: 6, stopAfter: 50 })).toBeGreaterThan(200);
});
