import { defineRule, type Rule } from '../../../../kernel/index.ts';
import { brinelock, type Brinelock } from '../../base/kit.ts';
import { CREDIT } from '../credits.ts';
import { skullsOf } from '../skull-tokens/rule.ts';

/** The skulls that earn one extra die, and two. They are the whole crew's in co-op, and otherwise the attacker's. */
export const thresholdsFor = (mode: string): readonly number[] => (mode === 'co-op' ? [8, 15] : [5, 10]);

export function extraDice(skulls: number, mode: string): number {
  return thresholdsFor(mode).filter((threshold) => skulls >= threshold).length;
}

export const killExperience: Rule<Brinelock> = defineRule(brinelock, {
  id: 'kill-experience',
  title: 'Kill experience',
  text:
    'Skulls earn extra dice against adults, breeders and the queen: one at 5 of your own and two at 10, or in co-op at ' +
    '8 and 15 for the whole crew. Set aside as many dice as you added, and apply the rest.',
  credit: CREDIT,
  sourceHeading: 'Intruder kill experience',
  rulings: ['It covers shots and melee.', 'Each Graze that is kept needs its own discard.'],
  needs: ['skull-tokens'],
  modify: {
    attackDice(dice, { seat, intruder }, { game }) {
      if (!intruder || intruder.kind === 'larva') return dice;
      const extra = extraDice(skullsOf(game, game.mode === 'co-op' ? undefined : seat), game.mode);
      return extra > 0 ? { ...dice, rolled: dice.rolled + extra } : dice;
    },
  },
});
