import { diveScene, paid, type DiveScene } from '../../../../web/learn/brinelock/dive-scene.ts';

export const scene: DiveScene = diveScene('careful-drop', {
  situation: 'Bo will want your loaded rivet gun. Tap it, and leave it here.',
  on: 'you can put it down under a marker, with its ammo.',
  off: 'you can only drop it, and its ammo is lost.',
  crew: [{}, { at: 'far', items: [] }],
  moves: paid({ type: 'put-down' }),
});
