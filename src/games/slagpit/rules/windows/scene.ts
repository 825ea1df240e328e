import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'Dross is right behind a window. Fire at them.',
  on: 'the shot goes through, and the window gives Dross a third health die.',
  off: 'the window is a wall, and you have no shot.',
  tuning: 'standard',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   .   . | .   .   . |',
    '+                           +',
    '| .   .   .   . : .   .   . |',
    '+                           +',
    '| .   .   .   . | .   .   . |',
    '+---+---+---+---+---+---+---+',
  ],
  fighters: [{ at: 'B2' }, { at: 'E2' }],
  points: 2,
  rolls: [4, 3, 6, 5, 2, 3, 4],
  moves: [{ type: 'fire', slot: 0, target: 'E2' }],
};
