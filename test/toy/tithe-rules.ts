import { defineRule, must, option, sees, withRules, type Rule } from '../../src/kernel/index.ts';
import { pay, tithe, titheGame, type Tithe } from './tithe.ts';

const credit = 'The Overrule authors';

export const richPrize = defineRule(tithe, {
  id: 'rich-prize',
  title: 'Rich prize',
  text: 'Each prize is larger.',
  credit,
  options: { extra: option.integer('Extra coins', 1, 0, 5) },
  modify: { prize: (coins, _args, { options }) => coins + options.extra },
});

export const doublePrize = defineRule(tithe, {
  id: 'double-prize',
  title: 'Double prize',
  text: 'Each prize is doubled, after anything that adds to it.',
  credit,
  needs: ['rich-prize'],
  priority: 1,
  modify: { prize: (coins) => coins * 2 },
});

export const twoDice = defineRule(tithe, {
  id: 'two-dice',
  title: 'Two dice',
  text: 'A gamble takes the better of two dice.',
  credit,
  modes: ['long'],
  modify: { dice: () => 2 },
});

const taxed = tithe.event<{ seat: number }>('taxed', ({ seat }, game) => `${game.name(seat)} is taxed.`);

const plunder = tithe.action<{ type: 'plunder' }>({
  type: 'plunder',
  label: 'Plunder the chest',
  offer: (game) => (game.rule(taxChest).state.chest > 0 ? [{ type: 'plunder' }] : []),
  describe: () => ({ label: 'Plunder the chest' }),
  perform(game, seat) {
    const { state } = game.rule(taxChest);
    game.world.coins[seat] = must(game.world.coins[seat]) + state.chest;
    state.chest = 0;
  },
});

export const taxChest: Rule<Tithe, unknown, { chest: number; lucky: number[] }> = defineRule(tithe, {
  id: 'tax-chest',
  title: 'Tax chest',
  text: 'A prize of three or more pays a coin into a chest, which can be plundered. Everyone has a secret number.',
  credit,
  state: (game) => ({ chest: 0, lucky: game.seats.map(() => game.stream('setup').int(1000)) }),
  on: {
    paid({ seat, coins }, { game, state }) {
      if (coins < 3) return;
      state.chest++;
      game.emit(taxed, { seat });
      game.push(pay({ seat, coins: -1 }));
    },
  },
  actions: [plunder],
  view: ({ state }, viewer) => ({ lucky: state.lucky.filter((_, seat) => sees(viewer, seat)) }),
  markers: ({ state }) => (state.chest > 0 ? [{ place: 0, glyph: String(state.chest), label: 'Tax chest' }] : []),
  redeal({ state }, seat, rng) {
    state.lucky = state.lucky.map((number, owner) => (owner === seat ? number : rng.int(1000)));
  },
  hints: ({ state }) => (state.chest > 1 ? ['plunder'] : []),
});

export const titheWithRules = withRules(titheGame, [taxChest, twoDice, doublePrize, richPrize]);
