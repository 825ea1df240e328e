import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'Step onto the blue flag, then play your blink to get home to A2.',
  on: 'you arrive empty-handed: the flag stays on the square that you left.',
  off: 'the flag comes with you, and is captured.',
  tuning: 'standard',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   .   .   .   .   . |',
    '+                           +',
    '| Fr  .   .   .   .   .   Fb|',
    '+                           +',
    '| .   .   .   .   .   .   . |',
    '+---+---+---+---+---+---+---+',
  ],
  mode: 'capture-the-flag',
  fighters: [{ at: 'F2', gear: ['blink'] }, { at: 'D1' }],
  points: 1,
  moves: [
    { type: 'move', to: 'G2' },
    { type: 'blink', to: 'A2' },
  ],
};
