import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'Dross stands at the brink of a pit. Shove them.',
  on: 'they fall. Nobody scores, and their weapon goes down with them.',
  off: 'the pit is only floor, and they stumble one square.',
  tuning: 'standard',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   .   .   X   X   . |',
    '+                           +',
    '| .   .   .   .   X   X   . |',
    '+                           +',
    '| .   .   .   .   .   .   . |',
    '+---+---+---+---+---+---+---+',
  ],
  fighters: [{ at: 'C2' }, { at: 'D2', weapons: ['forge-cannon'] }],
  moves: [{ type: 'shove', target: 'D2' }],
};
