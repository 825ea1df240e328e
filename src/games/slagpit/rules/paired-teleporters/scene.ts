import { pitScene, type PitScene } from '../../../../web/learn/slagpit/pit-scene.ts';

export const scene: PitScene = pitScene('paired-teleporters', {
  situation: 'You stand on a teleporter. Try to reach the one beside the crate.',
  on: 'yours is an A and that one is a B, so you can jump only to the other A.',
  off: 'all four form one network, and you can go to any.',
  map: [
    '+---+---+---+---+---+---+---+',
    '| .   .   . | .   .   Ta  . |',
    '+           +---+---+---+---+',
    '| .   Ta  . |### ### ### ###|',
    '+           +---+---+---+---+',
    '| Tb  .   . | .   .   Tb  C |',
    '+---+---+---+---+---+---+---+',
  ],
  fighters: [{ at: 'B2' }, { at: 'A1' }],
  points: 1,
  moves: (at) => [
    { type: 'teleport', to: at('F3') },
    { type: 'teleport', to: at('F1') },
  ],
});
