import { msg } from '../../../kernel/index.ts';
import { blank, clamp, wordMaker, type Word } from '../../../workshop/index.ts';
import { wound } from '../base/harm.ts';
import type { Brinelock } from '../base/kit.ts';

const word = wordMaker<Brinelock>();

export const WORDS: readonly Word[] = [
  word({
    id: 'everyone',
    kind: 'players',
    says: 'every crew member',
    sight: 'content',
    make: () => (env) => env.game.seats,
  }),
  word({
    id: 'wound',
    kind: 'effect',
    says: 'wound {who} by {amount}',
    blanks: { who: blank.term('players', msg('crew member')), amount: blank.number(msg('amount'), 0, 99) },
    make:
      ({ who, amount }) =>
      (env) => {
        for (const seat of who(env)) wound(env.game, seat, amount(env), 'blast');
      },
  }),
  word({
    id: 'hand-size',
    kind: 'dial',
    says: 'a crew member’s hand size',
    gives: ['player'],
    make:
      (_blanks, { parts }) =>
      (change) =>
        parts.modify('handSize', (cards, { seat }, rule) => clamp(change(rule, { player: seat }, cards), 0, 10)),
  }),
];
