import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'You have one accuracy die, and Dross is 7 squares off. Pick up your rivet gun and aim.',
  on: 'a die reaches 6 squares at most, so Dross is no legal target until you step closer.',
  off: 'you may fire, waste the heat, and fall short even on a 6.',
  tuning: 'standard',
  map: [
    '+---+---+---+---+---+---+---+---+',
    '| .   .   .   .   .   .   .   . |',
    '+                               +',
    '| .   .   .   .   .   .   .   . |',
    '+                               +',
    '| .   .   .   .   .   .   .   . |',
    '+---+---+---+---+---+---+---+---+',
  ],
  fighters: [{ at: 'A2', frame: 'stoker' }, { at: 'H2' }],
  points: 1,
  rolls: [6],
  moves: [{ type: 'fire', slot: 0, target: 'H2' }],
};
