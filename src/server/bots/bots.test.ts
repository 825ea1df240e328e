import { expect, test } from 'vitest';
import { decisionStream, think } from '../../bots/play.ts';
import { games } from '../../catalog/index.ts';
import { createSetup, Game, Edition } from '../../kernel/index.ts';
import { localBots } from './bots.ts';

async function jobFor(seed: string, seat: object) {
  const definition = await games.load('slagpit');
  const setup = createSetup(definition, { seed, seats: [seat, seat] });
  const game = Game.start(new Edition(definition, setup), seed);
  const [decision] = game.decisions;
  const job = { setup, state: game.state, firstDecision: game.decisionIds.first, decision: decision.id };
  return { job, alone: () => think(game, decision, decisionStream(seed, decision)) };
}

test('a quick bot does not wait for slow ones, and taking turns changes no choice', async () => {
  const bots = localBots(games);
  const slow = { player: 'search', level: 'easy' };
  const thinkers = [await jobFor('a', slow), await jobFor('b', slow), await jobFor('c', { player: 'heuristic' })];
  const finished = [];
  const choices = await Promise.all(thinkers.map(({ job }) => bots.think(job).finally(() => finished.push(job))));
  expect(finished[0].setup.seed).toBe('c');
  expect(choices).toEqual(thinkers.map(({ alone }) => alone()));
});
