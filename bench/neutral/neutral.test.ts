import { expect, test } from 'vitest';
import { Rng } from '../../src/kernel/index.ts';
import { checkConformance } from '../../src/kernel/testing/index.ts';
import { playPeer } from './boardgame-io.ts';
import { neutralGame } from './kernel.ts';
import { playPlain } from './plain.ts';
import { deal } from './rules.ts';

test('the state is about 3.5 KB', () => {
  const world = deal((items) => Rng.from(1).shuffle(items));
  expect(JSON.stringify(world).length / 1024).toBeCloseTo(3.5, 0);
});

test('every version plays 200 turns of one to three moves, about equally long', async () => {
  const ours = await checkConformance(neutralGame, {
    games: 1,
    conserved: ({ world }) => [...world.deck, ...world.fighters.flatMap(({ hand }) => hand)].map(({ id }) => id).sort(),
    secrets: { deck: ({ world }) => world.deck },
  });
  for (const moves of [ours, playPlain(Rng.from(1)), playPeer(Rng.from(1))]) {
    expect(moves).toBeGreaterThan(400);
    expect(moves).toBeLessThanOrEqual(600);
  }
});
