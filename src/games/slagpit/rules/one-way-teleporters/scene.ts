import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'You stand on entrance 1. Jump to the sealed room, then look for a way back.',
  on: 'the entrance sends you to exit 1, and an exit sends nobody anywhere.',
  off: 'both ends are only floor.',
  tuning: 'standard',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   .   . | .   .   . |',
    '+                           +',
    '| .   I1  .   . | .   O1  C |',
    '+                           +',
    '| .   .   .   . | .   .   . |',
    '+---+---+---+---+---+---+---+',
  ],
  fighters: [{ at: 'B2' }, { at: 'A3' }],
  points: 2,
  moves: [{ type: 'teleport', to: 'F2' }],
};
