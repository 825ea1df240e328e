import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'A crate lies behind the wall. Play your ghost step to get through.',
  on: 'the riveted wall stops the card. Only the plain stretch at the top lets you by.',
  off: 'every wall is plain, and you step straight through.',
  tuning: 'standard',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   . | .   .   .   . |',
    '+                           +',
    '| .   .   . # .   C   .   . |',
    '+                           +',
    '| .   .   . # .   .   .   . |',
    '+---+---+---+---+---+---+---+',
  ],
  fighters: [{ at: 'C2', gear: ['ghost-step'] }, { at: 'G3' }],
  points: 3,
  moves: [
    { type: 'ghost-step', to: 'D2' },
    { type: 'move', to: 'C1' },
    { type: 'ghost-step', to: 'D1' },
  ],
};
