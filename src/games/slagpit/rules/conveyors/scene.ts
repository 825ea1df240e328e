import { pitScene, type PitScene } from '../../../../web/learn/slagpit/pit-scene.ts';

export const scene: PitScene = pitScene('conveyors', {
  situation: 'You have 3 movement points. Get as far east as you can.',
  on: 'each step along the belt earns a free one, so you cover 6 squares.',
  off: 'the belt is only floor, so you cover 3.',
  map: [
    '+---+---+---+---+---+---+---+---+',
    '| .   .   .   .   .   .   .   . |',
    '+                               +',
    '| .   >   >   >   >   >   >   C |',
    '+                               +',
    '| .   .   .   .   .   .   .   . |',
    '+---+---+---+---+---+---+---+---+',
  ],
  fighters: [{ at: 'A2' }, { at: 'H1' }],
  points: 3,
  moves: (at) => [
    { type: 'move', to: at('G2') },
    { type: 'move', to: at('D2') },
  ],
});
