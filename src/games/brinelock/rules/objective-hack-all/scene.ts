import { diveScene, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('objective-hack-all', {
  situation: 'The dive is about to begin. Look at your objectives.',
  on: 'you may swap one of them for “Deep-hack all terminals”.',
  off: 'you keep the two that you were dealt.',
  opening: true,
  world: { objectives: ['mayday', 'survey'] },
  moves: [{ type: 'swap-objective', objective: 'survey' }],
});
