import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'You stand on a teleporter. Try to reach the one beside the crate.',
  on: 'yours is an A and that one is a B, so you can jump only to the other A.',
  off: 'all four form one network, and you can go to any.',
  tuning: 'standard',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   . | .   .   Ta  . |',
    '+           +---+---+---+---+',
    '| .   Ta  . |### ### ### ###|',
    '+           +---+---+---+---+',
    '| Tb  .   . | .   .   Tb  C |',
    '+---+---+---+---+---+---+---+',
  ],
  fighters: [{ at: 'B2' }, { at: 'A1' }],
  points: 1,
  moves: [
    { type: 'teleport', to: 'F3' },
    { type: 'teleport', to: 'F1' },
  ],
};
