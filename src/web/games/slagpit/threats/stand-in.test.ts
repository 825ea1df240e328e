import { expect, test } from 'vitest';
import { botStream, playOut } from '../../../../bots/play.ts';
import { chanceOfFrag, menacesTo } from '../../../../games/slagpit/base/combat/danger.ts';
import type { Bout } from '../../../../games/slagpit/base/kit.ts';
import { slagpitGame } from '../../../../games/slagpit/index.ts';
import { createSetup, Edition, Game, viewOf } from '../../../../kernel/index.ts';
import { standInFor } from './stand-in.ts';

test.each(['standard', 'classic'])('a stand-in made from a %s view gives the dangers of the bout itself', (tuning) => {
  const setup = createSetup(slagpitGame, { seed: 1, settings: { tuning }, options: { base: { 'rivet-gun.dice': 4 } } });
  const game = Game.start(new Edition(slagpitGame, setup), 1);
  playOut(game, botStream(1), 40);
  const { seat } = game.world.turn;
  const dangers = (bout: Bout) => {
    const menaces = menacesTo(bout, seat);
    return bout.derived.squaresOf('crate').map((square) => chanceOfFrag(bout, seat, square, menaces));
  };
  expect(Math.max(...dangers(game))).toBeGreaterThan(0.1);
  expect(dangers(standInFor(slagpitGame, viewOf(game, seat)))).toEqual(dangers(game));
});
