import { defineRule, msg, option, type Rule } from '../../../../kernel/vocabulary.ts';
import { brinelock, isMet, objectiveSwap, SHARED_MODES, type Brinelock } from '../../vocabulary.ts';
import { CREDIT } from '../credits.ts';
import { skullsOf } from '../skull-tokens/rule.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

export type ObjectiveHunterOptions = Readonly<Record<'skulls' | 'solo' | 'coOp', number>>;

const OBJECTIVE = 'the-hunter';

export function skullsNeeded(mode: string, { skulls, solo, coOp }: ObjectiveHunterOptions): number {
  return skulls || (mode === 'solo' ? solo : coOp);
}

export const objectiveHunter: Rule<Brinelock, ObjectiveHunterOptions> = defineRule(brinelock, {
  id: 'objective-hunter',
  title: 'Objective: The Hunter',
  text: msg('One starting objective may be swapped for "The Hunter", which is met by earning skulls.'),
  credit: CREDIT,
  sourceHeading: 'Objective: The Hunter',
  rulings: [
    msg(
      'It takes {skulls, plural, =0 {{mode, select, solo {{solo, plural, one {# skull} other {# skulls}}} ' +
        'co_op {{coOp, plural, one {# skull} other {# skulls}} for the whole crew} ' +
        'other {{solo, plural, one {# skull} other {# skulls}} in solo, and {coOp} for the whole crew in co-op}}} ' +
        'one {# skull} other {# skulls in all}}.',
    ),
  ],
  needs: ['skull-tokens'],
  modes: SHARED_MODES,
  options: {
    skulls: option.integer('Skulls to earn in any mode (0 to go by the mode)', 0, 0, 24),
    solo: option.integer('Skulls to earn in solo', 5, 1, 24),
    coOp: option.integer('Skulls to earn in co-op', 8, 1, 24),
  },
  modify: {
    objectives(objectives, _args, { game: { mode }, options }) {
      const need = skullsNeeded(mode, options);
      const text = msg('Earn {need, plural, one {# skull} other {# skulls}}.', { need });
      return {
        ...objectives,
        [OBJECTIVE]: {
          title: msg('The Hunter'),
          text,
          progress: (game) => ({ have: skullsOf(game), need }),
          leads: ({ world }) => [
            { rooms: world.intruders.map(({ room }) => room), otherwise: msg('Noise draws them out.') },
          ],
        },
      };
    },
  },
  on: { gameBegan: (_args, { game }) => game.push(objectiveSwap({ objective: OBJECTIVE })) },
  hints: ({ game }) =>
    game.world.objectives.includes(OBJECTIVE) && !isMet(game, OBJECTIVE, null) ? [{ type: 'hunt' }] : [],
  scene,
  remix,
  print: { cards: [{ title: 'The Hunter', tag: 'Objective', colour: 'brood', icon: 'skullCrack', rulings: true }] },
  table: { page: 'skulls' },
});
