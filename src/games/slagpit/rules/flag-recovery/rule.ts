import { defineRule, msg, type Rule } from '../../../../kernel/vocabulary.ts';
import { fighterOf, recoverFlag, slagpit, type Slagpit } from '../../vocabulary.ts';
import { CREDITS } from '../credits.ts';
import remix from './remix.json' with { type: 'json' };
import { scene } from './scene.ts';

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
  scene,
  remix,
  table: { page: 'score' },
});
