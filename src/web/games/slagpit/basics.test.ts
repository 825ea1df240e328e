import { expect, test } from 'vitest';
import { slagpitGame } from '../../../games/slagpit/index.ts';
import { createSetup, describeRule, Edition, Game, viewOf } from '../../../kernel/index.ts';
import { basicsOf } from './basics.ts';

test.each(slagpitGame.modes)('the rules of a bout of $id name its own target, and no other', ({ id: mode }) => {
  const setters = slagpitGame.rules.filter(({ options, modes }) => 'target' in options && modes?.includes(mode));
  const options = Object.fromEntries(setters.map(({ id }) => [id, { target: 7 }]));
  const setup = createSetup(slagpitGame, { seed: 1, mode, options });
  const view = viewOf(Game.start(new Edition(slagpitGame, setup), setup.seed), 'public');
  const winning = basicsOf(view)
    .flatMap((topic) => topic.text)
    .join(' ');
  expect(winning.match(/first to \d+/gi)).toEqual([`first to ${view.world.target}`]);
  for (const rule of setters) expect(describeRule(rule, { target: 7 }).rulings.join(' ')).toMatch(/usual target.* 7 /);
});

test('the rules of a bout have the numbers that it changed', () => {
  const setup = createSetup(slagpitGame, { seed: 1, options: { base: { stride: 7, 'plate.amount': 4 } } });
  const view = viewOf(Game.start(new Edition(slagpitGame, setup), setup.seed), 'public');
  expect(
    basicsOf(view)
      .flatMap((topic) => topic.text)
      .join(' '),
  ).toMatch(/speed dice and add 7:.*Plate, one use: Cancels 4 wounds/);
});
