import type { Square } from '../../../games/slagpit/arena/index.ts';
import type { World } from '../../../games/slagpit/base/world.ts';
import { slagpitGame, type Slagpit } from '../../../games/slagpit/index.ts';
import { scene, type SceneSpec } from '../../../games/slagpit/scene.ts';
import type { Scene } from '../script.ts';

export type PitScene = Scene<Slagpit>;

/** Finds a square by its name. */
type At = (name: string) => Square;

interface Script extends Omit<SceneSpec, 'rules'>, Pick<Scene, 'situation' | 'on' | 'off'> {
  moves(at: At): Scene['moves'];
  arrange?(world: World, at: At): void;
}

/** Who plays the fighters of every scene, unless it says otherwise. */
const CAST = [
  { name: 'Clinker', frame: 'puddler' },
  { name: 'Dross', frame: 'stoker' },
];

export function pitScene(id: string, script: Script): PitScene {
  const fighters = script.fighters.map((fighter, seat) => ({ ...CAST[seat], ...fighter }));
  const build = (on: boolean) =>
    scene({ ...script, fighters, rules: slagpitGame.rules.filter((rule) => on && rule.id === id) });
  const sample = build(true);
  const at: At = (name) => sample.square(name);
  return {
    ...script,
    moves: script.moves(at),
    stage: (on) => build(on).arrange((world) => script.arrange?.(world, at)),
  };
}
