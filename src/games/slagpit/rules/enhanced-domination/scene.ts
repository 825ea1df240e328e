import type { RuleScene } from '../../../../kernel/vocabulary.ts';
import type { Slagpit } from '../../vocabulary.ts';

export const scene: RuleScene<Slagpit> = {
  situation: 'Run across the control point to E2, then end six turns, for both teams.',
  on: 'passing through marks it. Its die climbs each turn, and it scores on the sixth.',
  off: 'a point scores only for someone who stays on it, so you get nothing.',
  tuning: 'standard',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   .   .   .   .   . |',
    '+                           +',
    '| .   .   P   .   .   .   . |',
    '+                           +',
    '| .   .   .   .   .   .   . |',
    '+---+---+---+---+---+---+---+',
  ],
  mode: 'domination',
  fighters: [{ at: 'B2' }, { at: 'G1' }],
  points: 3,
  moves: [{ type: 'move', to: 'E2' }, ...Array.from({ length: 6 }, () => ({ type: 'end-turn' }))],
};
