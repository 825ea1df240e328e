import { msg } from '../../../kernel/index.ts';
import { ACTION_BLANKS, ACTION_SAYS, actionOf, blank, clamp, wordMaker, type Word } from '../../../workshop/index.ts';
import { fighterOf } from '../base/fighters.ts';
import { heal, healingsOf } from '../base/healing.ts';
import type { Slagpit } from '../base/kit.ts';

const word = wordMaker<Slagpit>();

export const WORDS: readonly Word[] = [
  word({
    id: 'action',
    kind: 'clause',
    says: `New action “{name}”, at a cost in heat of {cost}${ACTION_SAYS}`,
    blanks: {
      name: blank.name(msg('name'), 'action', 'My action'),
      cost: blank.number(msg('cost'), 0, 9, { binds: ['player'] }),
      ...ACTION_BLANKS,
    },
    make(blanks, site) {
      const { envOf, ...action } = actionOf(blanks.name, blanks, site);
      site.parts.actions.push({
        ...action,
        traits: { heat: (game) => blanks.cost(envOf(game, game.world.turn.seat)) },
      });
    },
  }),
  word({
    id: 'everyone',
    kind: 'players',
    says: 'every fighter',
    sight: 'content',
    make: () => (env) => env.game.seats,
  }),
  word({
    id: 'heal',
    kind: 'effect',
    says: 'heal {who} by {amount}',
    blanks: { who: blank.term('players', msg('fighter')), amount: blank.number(msg('amount'), 0, 99) },
    make:
      ({ who, amount }) =>
      (env) => {
        for (const seat of who(env)) {
          const [healing] = fighterOf(env.game, seat).square === null ? [] : healingsOf(env.game, seat, amount(env));
          if (healing) heal(env.game, seat, healing);
        }
      },
  }),
  word({
    id: 'movement-dice',
    kind: 'dial',
    says: 'a fighter’s movement dice',
    gives: ['player'],
    make:
      (_blanks, { parts }) =>
      (change) =>
        parts.modify('movementDice', (dice, { seat }, rule) => clamp(change(rule, { player: seat }, dice), 0, 12)),
  }),
];
