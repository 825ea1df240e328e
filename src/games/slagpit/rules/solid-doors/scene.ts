import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'Dross hides behind a door. Load your bore round and fire through it.',
  on: 'a solid door stops a bore round, so Dross is no target. You can still walk through.',
  off: 'the round goes through the door and hits.',
  tuning: 'standard',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   .   . | .   .   . |',
    '+                           +',
    '| .   .   .   . H .   .   . |',
    '+                           +',
    '| .   .   .   . | .   .   . |',
    '+---+---+---+---+---+---+---+',
  ],
  fighters: [{ at: 'B2', gear: ['bore-round'] }, { at: 'F2' }],
  points: 2,
  rolls: [4, 3, 6, 4, 2, 3],
  moves: [{ type: 'load' }, { type: 'fire', slot: 0, target: 'F2' }],
};
