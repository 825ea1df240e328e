import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'You are on the red team. Go for the crate behind the blue door.',
  on: 'the blue door opens only to Blue, or to a blue key card. The red one is yours.',
  off: 'both are plain doors, open to all.',
  tuning: 'standard',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   . r .   C   .   . |',
    '+           +---+---+---+---+',
    '| .   .   . |### ### ### ###|',
    '+           +---+---+---+---+',
    '| .   .   . b .   C   .   . |',
    '+---+---+---+---+---+---+---+',
  ],
  mode: 'teams',
  fighters: [{ at: 'B2' }, { at: 'G3' }],
  points: 4,
  moves: [
    { type: 'move', to: 'E3' },
    { type: 'move', to: 'E1' },
  ],
};
