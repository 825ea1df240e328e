import { pitScene, type PitScene } from '../../../../web/learn/slagpit/pit-scene.ts';

export const scene: PitScene = pitScene('windows', {
  situation: 'Dross is right behind a window. Fire at them.',
  on: 'the shot goes through, and the window gives Dross a third health die.',
  off: 'the window is a wall, and you have no shot.',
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
  moves: (at) => [{ type: 'fire', slot: 0, target: at('E2') }],
});
