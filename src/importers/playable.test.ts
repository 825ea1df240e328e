import { expect, test } from 'vitest';
import { botStream, playOut } from '../bots/play.ts';
import { games } from '../catalog/index.ts';
import { createSetup, Match } from '../kernel/index.ts';
import { csvLayer, imported, tmx, twoRooms } from './samples.test-support.ts';

test.each([
  ['a Universal VTT building', twoRooms],
  ['a Tiled map with no names', tmx(5, 3, csvLayer('Layer 1', '1,1,0,1,1, 1,1,1,1,1, 1,1,0,1,1'))],
])('bots fight a bout to its end on %s', async (_, file) => {
  const slagpit = await games.load('slagpit');
  const seats = [{ player: 'heuristic' }, { player: 'heuristic' }] as const;
  const { game } = Match.start(
    slagpit,
    createSetup(slagpit, { seed: 1, seats, settings: { map: imported(file).arena } }),
  );
  playOut(game, botStream(1));
  expect(game.outcome?.winners).toHaveLength(1);
});
