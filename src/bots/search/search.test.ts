import { expect, test } from 'vitest';
import { wonBid } from '../../../test/toy/start.ts';
import { titheGame } from '../../../test/toy/tithe.ts';
import { createSetup, Edition, Game, resample, Rng } from '../../kernel/index.ts';
import { botStream, playOut, think } from '../play.ts';
import { randomBot } from '../random.ts';
import { searchBot } from './search.ts';

const timid = { choose: ({ decision }) => decision.choices[0] };

function lastRound(coins) {
  return wonBid().arrange((world) => Object.assign(world, { round: 8, coins })).game;
}

test('it overrules its guide when only a gamble can still win, and not when banking is sure to', () => {
  const choice = (game) => think(game, game.decisions[0], Rng.from(1), searchBot(timid, 60)).type;
  expect([choice(lastRound([1, 3])), choice(lastRound([3, 3]))]).toEqual(['gamble', 'bank']);
});

test('it chooses alike in games that differ only in what it cannot see, and leaves them as they were', () => {
  const game = Game.start(new Edition(titheGame, createSetup(titheGame, { seed: 1 })), 1);
  const before = structuredClone(game.state);
  const choices = [game, resample(game, 0, Rng.from(2)), resample(game, 0, Rng.from(3))].map((each) =>
    [1, 2, 3, 4, 5, 6].map((seed) => think(each, each.decisions[0], Rng.from(seed), searchBot(randomBot, 8))),
  );
  expect(choices.slice(1)).toEqual([choices[0], choices[0]]);
  expect(game.state).toEqual(before);
});

test('with no heuristic at all, it beats random play at a game that it has never met', () => {
  const edition = new Edition(titheGame, createSetup(titheGame, { seed: 0, seats: ['random', 'search'] }));
  let lead = 0;
  for (let seed = 0; seed < 60; seed++) {
    const game = Game.start(edition, seed);
    playOut(game, botStream(seed));
    lead += Math.sign(game.world.coins[1] - game.world.coins[0]);
  }
  expect(lead).toBeGreaterThan(10);
});
