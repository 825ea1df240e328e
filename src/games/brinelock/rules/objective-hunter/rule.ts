import { counted, defineRule, option, type Rule } from '../../../../kernel/index.ts';
import { objectiveSwap } from '../../base/objective-swap.ts';
import { isMet } from '../../base/objectives.ts';
import { SHARED_MODES } from '../../content/modes.ts';
import { brinelock, type Brinelock } from '../../base/kit.ts';
import { CREDIT } from '../credits.ts';
import { skullsOf } from '../skull-tokens/rule.ts';

export interface ObjectiveHunterOptions {
  skulls: number;
}

const OBJECTIVE = 'the-hunter';

export function skullsNeeded(mode: string, { skulls }: ObjectiveHunterOptions): number {
  return skulls || (mode === 'solo' ? 5 : 8);
}

export const objectiveHunter: Rule<Brinelock, ObjectiveHunterOptions> = defineRule(brinelock, {
  id: 'objective-hunter',
  title: 'Objective: The Hunter',
  text: 'One starting objective may be swapped for "The Hunter", which is met by earning skulls.',
  credit: CREDIT,
  sourceHeading: 'Objective: The Hunter',
  rulings: ['It takes 5 skulls in solo, and 8 for the whole crew in co-op.'],
  needs: ['skull-tokens'],
  modes: SHARED_MODES,
  options: { skulls: option.integer('Skulls to earn (0 for 5 in solo and 8 in co-op)', 0, 0, 24) },
  modify: {
    objectives(objectives, _args, { game: { mode }, options }) {
      const need = skullsNeeded(mode, options);
      const text = `Earn ${counted(need, 'skull')}.`;
      return {
        ...objectives,
        [OBJECTIVE]: { title: 'The Hunter', text, progress: (game) => ({ have: skullsOf(game), need }) },
      };
    },
  },
  on: { gameBegan: (_args, { game }) => game.push(objectiveSwap({ objective: OBJECTIVE })) },
  hints: ({ game }) =>
    game.world.objectives.includes(OBJECTIVE) && !isMet(game, OBJECTIVE, null) ? [{ type: 'hunt' }] : [],
  table: { page: 'skulls' },
});
