import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Brinelock } from '../../vocabulary.ts';

export const scene: RuleScene<Brinelock> = {
  situation: 'The dive is about to begin. Look at your objectives.',
  on: 'you may swap one of them for “Deep-hack all terminals”.',
  off: 'you keep the two that you were dealt.',
  opening: true,
  world: { objectives: ['mayday', 'survey'] },
  moves: [{ type: 'swap-objective', objective: 'survey' }],
};
