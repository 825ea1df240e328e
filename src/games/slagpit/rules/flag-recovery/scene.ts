import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'Your red flag has been dropped at E2. Go and pick it up.',
  on: 'it is back at your base at once.',
  off: 'you have to carry it all the way home.',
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
  fighters: [{ at: 'C2' }, { at: 'G1' }],
  points: 2,
  droppedFlags: { 0: 'E2' },
  moves: [{ type: 'move', to: 'E2' }],
};
