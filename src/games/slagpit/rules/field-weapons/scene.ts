import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'You stand on the bullseye of a heavy machine gun. Fire at Dross.',
  on: 'the mount fires for no heat and 5 dice. After that you can neither move nor use another weapon.',
  off: 'there is no mount, and you have only your rivet gun.',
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
  mounts: [{ kind: 'heavy-machine-gun', body: 'C2', firing: 'B2', facing: 'east' }],
  fighters: [{ at: 'B2' }, { at: 'G2' }],
  points: 2,
  rolls: [3, 4, 4, 5, 3, 4, 2, 5, 1, 2],
  moves: [
    { type: 'fire-mount', target: 'G2' },
    { type: 'fire', slot: 0, target: 'G2' },
  ],
};
