import { defineRule, msg, type Rule } from '../../../../kernel/index.ts';
import { fighterOf } from '../../base/fighters.ts';
import { recoverFlag } from '../../base/flags.ts';
import { slagpit, type Slagpit } from '../../base/kit.ts';
import { CREDITS } from '../credits.ts';

export const flagRecovery: Rule<Slagpit> = defineRule(slagpit, {
  id: 'flag-recovery',
  title: 'Instant flag recovery',
  text: msg('Pick up your own flag away from its base, and it goes home at once.'),
  credit: CREDITS.mantuano,
  sourceHeading: 'Recovering your Flag',
  modes: ['capture-the-flag'],
  on: {
    flagTaken({ seat, flag }, { game }) {
      if (flag.team === fighterOf(game, seat).team) recoverFlag(game, flag, seat);
    },
  },
  table: { page: 'score' },
});
