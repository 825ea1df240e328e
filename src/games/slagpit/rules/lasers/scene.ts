import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'Dross is standing in a laser field. Step onto its trigger at C2.',
  on: 'the field goes live for 4 dice, which no plate stops, and the frag is yours.',
  off: 'there is no laser, and nothing happens.',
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
  lasers: [{ triggers: 'C2', field: 'E1 E2 E3' }],
  fighters: [{ at: 'A2' }, { at: 'E2', health: 3, gear: ['plate'] }],
  points: 3,
  rolls: [5, 5, 4, 4, 1, 2],
  moves: [{ type: 'move', to: 'C2' }],
};
