import { diveScene, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('objective-hunter', {
  situation: 'The dive is about to begin. Look at your objectives.',
  on: 'you may swap one of them for “The Hunter”.',
  off: 'you keep the two that you were dealt.',
  opening: true,
  world: { objectives: ['mayday', 'survey'] },
  moves: [{ type: 'swap-objective', objective: 'survey' }],
});
