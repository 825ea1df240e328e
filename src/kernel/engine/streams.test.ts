import { expect, test } from 'vitest';
import { tithe, titheGame } from '../../../test/toy/tithe.ts';
import { createSetup, d6, Edition, Game, Rng, roll } from '../index.ts';
import { Streams } from './streams.ts';

const keyed = (seed) => new Streams({ key: Rng.from(seed).state, streams: {}, rolls: { round: 0, made: {} } });

/** The faces that the second seat rolls, after the first has rolled so many dice. */
function secondSeatsRoll(player, dice) {
  let last;
  const main = tithe
    .frame('two-rolls')
    .step('first', () => roll(d6, dice, { seat: 0, label: 'luck' }))
    .step('second', () => roll(d6, 8, { seat: 1, label: 'luck' }))
    .step('end', (game, _fields, faces) => {
      last = faces;
      game.end([], 'Over.');
    });
  const definition = { ...titheGame, frames: [main], main: () => main({}) };
  Game.start(new Edition(definition, createSetup(definition, { seed: 1, seats: [player, 'random'] })), 1);
  return last;
}

test('among bots, one more die for a seat leaves the other rolls as they were; with a person, dice are one stream', () => {
  expect(secondSeatsRoll('random', 2)).toEqual(secondSeatsRoll('random', 1));
  expect(secondSeatsRoll('human', 2).slice(0, 7)).toEqual(secondSeatsRoll('human', 1).slice(1));
});

test('keyed rolls are fair, and independent from one turn, purpose and round to the next', () => {
  const cells = [0, 1, 2].map(() => Array(36).fill(0));
  for (let seed = 0; seed < 3600; seed++) {
    const streams = keyed(seed);
    const face = (purpose, round) => streams.forRoll(purpose, round).int(6);
    const first = face('0 shot', 1);
    [face('0 shot', 1), face('1 shot', 1), face('0 shot', 2)].forEach((next, kind) => cells[kind][6 * first + next]++);
  }
  // One chi-squared in a thousand, with 35 degrees of freedom, is above 66.6.
  for (const counts of cells)
    expect(counts.reduce((total, count) => total + (count - 100) ** 2 / 100, 0)).toBeLessThan(66.6);
});
