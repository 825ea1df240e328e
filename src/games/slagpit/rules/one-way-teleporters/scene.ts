import { pitScene, type PitScene } from '../../../../web/learn/slagpit/pit-scene.ts';

export const scene: PitScene = pitScene('one-way-teleporters', {
  situation: 'You stand on entrance 1. Jump to the sealed room, then look for a way back.',
  on: 'the entrance sends you to exit 1, and an exit sends nobody anywhere.',
  off: 'both ends are only floor.',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   .   . | .   .   . |',
    '+                           +',
    '| .   I1  .   . | .   O1  C |',
    '+                           +',
    '| .   .   .   . | .   .   . |',
    '+---+---+---+---+---+---+---+',
  ],
  fighters: [{ at: 'B2' }, { at: 'A3' }],
  points: 2,
  moves: (at) => [{ type: 'teleport', to: at('F2') }],
});
