// What a house rule is tested with: a prepared moment of each game, with dictated dice. Every name here is a promise.
export { scene as brinelockScene, type SceneSpec as BrinelockSceneSpec } from '../games/brinelock/scene.ts';
export { scene as slagpitScene, type SceneSpec as SlagpitSceneSpec } from '../games/slagpit/scene.ts';
export { checkConformance } from '../kernel/testing/index.ts';
