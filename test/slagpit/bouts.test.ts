import { expect, test } from 'vitest';
import { checkConformance } from '../../src/kernel/testing/index.ts';
import { ARENAS } from '../../src/games/slagpit/arenas/index.ts';
import { anyBout, cardsIn, playBouts } from './bouts.ts';
import { slagpitGame } from '../../src/games/slagpit/index.ts';

test('it keeps the kernel’s promises', async () => {
  const decisions = await checkConformance(slagpitGame, {
    games: 8,
    probeEvery: 25,
    request: anyBout,
    conserved: cardsIn,
    secrets: {
      'the deck': ({ world }) => world.deck.draw,
      'another’s crate': ({ world }, seat) => (world.turn.seat === seat ? [] : world.crate),
    },
  });
  expect(decisions).toBeGreaterThan(1000);
});

test('2,000 bot bouts over all modes, arenas and random rule sets end without an error, and every rule fires', () => {
  const { rules, modes } = slagpitGame;
  const everything = [...Object.keys(ARENAS), ...[...rules, ...modes].map(({ id }) => id)];
  expect(playBouts(100, 20).sort()).toEqual(everything.sort());
});
