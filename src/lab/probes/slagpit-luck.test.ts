import { expect, test } from 'vitest';
import { botStream, playOut } from '../../bots/play.ts';
import { slagpitGame } from '../../games/slagpit/index.ts';
import { createSetup, d6, Edition, Game, sumChances } from '../../kernel/index.ts';
import { noteLuck } from './slagpit-luck.ts';

/** The first seat's luck, were the roll to come to a total. */
function luckAt(game, roll, total) {
  let luck = 0;
  const notes = { luck: (seat, _purpose, amount) => (luck += seat === 0 ? amount : 0) };
  game.quietly(() => noteLuck(game, notes, roll, [total]));
  return luck;
}

const meanOver = (dice, valueOf) =>
  sumChances(d6, dice).reduce((all, chance, total) => all + chance * valueOf(total), 0);

test('over all the ways in which its dice can fall, the luck of each shot and each blow in a bout is nothing', () => {
  const [means, extremes] = [[], { shoot: 0, damage: 0 }];
  const setup = createSetup(slagpitGame, { seed: 1, seats: Array(4).fill('heuristic') });
  const game = Game.start(new Edition(slagpitGame, setup), 1, {
    onRoll(roll) {
      const { kind, fields } = game.stack.at(-2);
      const { dice, rolled } = fields;
      const ofThisRoll = () => meanOver(roll.count, (total) => luckAt(game, roll, total));
      if (kind === 'shoot') means.push(ofThisRoll());
      else if (kind === 'damage' && rolled !== undefined) {
        means.push(meanOver(dice, (total) => ((fields.rolled = total), ofThisRoll())));
        fields.rolled = rolled;
      } else return;
      extremes[kind] = Math.max(extremes[kind], Math.abs(luckAt(game, roll, roll.count)));
    },
  });
  playOut(game, botStream(1));
  expect(Math.min(extremes.shoot, extremes.damage)).toBeGreaterThan(0.01);
  for (const mean of means) expect(mean).toBeCloseTo(0, 12);
});
