import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'Dross is getting away with your flag, on their last health. Frag them.',
  on: 'fragging their carrier scores 3 for Red, and costs Blue 1.',
  off: 'only captures score, so the frag is worth nothing.',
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
  fighters: [{ at: 'B2' }, { at: 'E2', health: 1, flags: [0] }],
  points: 2,
  rolls: [4, 3, 5, 4, 2, 3],
  moves: [{ type: 'fire', slot: 0, target: 'E2' }],
};
