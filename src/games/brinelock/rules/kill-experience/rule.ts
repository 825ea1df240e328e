import { defineRule, msg, option, type Rule } from '../../../../kernel/vocabulary.ts';
import { brinelock, type Brinelock } from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import { skullsOf } from '../skull-tokens/rule.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

export interface KillExperienceOptions {
  first: number;
  second: number;
  coOpFirst: number;
  coOpSecond: number;
}

/** The skulls that earn one extra die, and two. They are the whole crew's in co-op, and otherwise the attacker's. */
export function thresholdsFor(mode: string, { first, second, coOpFirst, coOpSecond }: KillExperienceOptions): number[] {
  return (mode === 'co-op' ? [coOpFirst, coOpSecond] : [first, second]).sort((a, b) => a - b);
}

export function extraDice(skulls: number, mode: string, options: KillExperienceOptions): number {
  return thresholdsFor(mode, options).filter((threshold) => skulls >= threshold).length;
}

export const killExperience: Rule<Brinelock, KillExperienceOptions> = defineRule(brinelock, {
  id: 'kill-experience',
  title: 'Kill experience',
  text: msg(
    'Skulls earn extra dice against adults, breeders and the queen: {mode, select, ' +
      'co_op {one at {coOpFirst} for the whole crew, and another at {coOpSecond}} ' +
      'any {one at {first} of your own and another at {second}, or in co-op at {coOpFirst} and {coOpSecond} for the whole crew} ' +
      'other {one at {first} of your own, and another at {second}}}. Set aside as many dice as you added, and apply the rest.',
  ),
  credit: CREDIT,
  sourceHeading: 'Intruder kill experience',
  rulings: [msg('It covers shots and melee.'), msg('Each Graze that is kept needs its own discard.')],
  needs: ['skull-tokens'],
  options: {
    first: option.integer('Your own skulls for one extra die', 5, 1, 48),
    second: option.integer('Your own skulls for a second', 10, 1, 48),
    coOpFirst: option.integer('In co-op, the crew’s skulls for one extra die', 8, 1, 48),
    coOpSecond: option.integer('In co-op, the crew’s skulls for a second', 15, 1, 48),
  },
  modify: {
    attackDice(dice, { seat, intruder }, { game, options }) {
      if (!intruder || intruder.kind === 'larva') return dice;
      const extra = extraDice(skullsOf(game, game.mode === 'co-op' ? undefined : seat), game.mode, options);
      return extra > 0 ? { ...dice, rolled: dice.rolled + extra } : dice;
    },
  },
  scene,
  remix,
  table: {
    page: 'skulls',
    rulings: ['It covers shots and melee.'],
  },
});
