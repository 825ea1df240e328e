import { pitScene, type PitScene } from '../../../../web/learn/slagpit/pit-scene.ts';

export const scene: PitScene = pitScene('solid-walls', {
  situation: 'A crate lies behind the wall. Play your ghost step to get through.',
  on: 'the riveted wall stops the card. Only the plain stretch at the top lets you by.',
  off: 'every wall is plain, and you step straight through.',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   . | .   .   .   . |',
    '+                           +',
    '| .   .   . # .   C   .   . |',
    '+                           +',
    '| .   .   . # .   .   .   . |',
    '+---+---+---+---+---+---+---+',
  ],
  fighters: [{ at: 'C2', gear: ['ghost-step'] }, { at: 'G3' }],
  points: 3,
  moves: (at) => [
    { type: 'ghost-step', to: at('D2') },
    { type: 'move', to: at('C1') },
    { type: 'ghost-step', to: at('D1') },
  ],
});
