import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'You have 3 movement points. Get as far east as you can.',
  on: 'each step along the belt earns a free one, so you cover 6 squares.',
  off: 'the belt is only floor, so you cover 3.',
  tuning: 'standard',
  map: [
    '+---+---+---+---+---+---+---+---+',
    '| .   .   .   .   .   .   .   . |',
    '+                               +',
    '| .   >   >   >   >   >   >   C |',
    '+                               +',
    '| .   .   .   .   .   .   .   . |',
    '+---+---+---+---+---+---+---+---+',
  ],
  fighters: [{ at: 'A2' }, { at: 'H1' }],
  points: 3,
  moves: [
    { type: 'move', to: 'G2' },
    { type: 'move', to: 'D2' },
  ],
};
