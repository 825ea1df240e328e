import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'You are wounded, and a blood counter lies at D2. Go and take it.',
  on: 'it heals you on the spot. Had you been unhurt, you would have had to leave it.',
  off: 'it goes into your hand as gear, to spend when you like.',
  tuning: 'standard',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   .   .   .   .   . |',
    '+                           +',
    '| .   .   .   .   .   .   . |',
    '+                           +',
    '| .   .   .   .   .   .   . |',
    '+---+---+---+---+---+---+---+',
  ],
  fighters: [{ at: 'B2', health: 2 }, { at: 'G1' }],
  points: 2,
  loot: { D2: ['blood'] },
  moves: [{ type: 'move', to: 'D2' }, { type: 'take-blood' }, { type: 'take' }],
};
