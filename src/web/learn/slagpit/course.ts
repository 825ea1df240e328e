import { squareNamed } from '../../../games/slagpit/arena/index.ts';
import type { Slagpit } from '../../../games/slagpit/index.ts';
import { scene, type SceneSpec } from '../../../games/slagpit/scene.ts';
import type { Course } from '../script.ts';
import { lesson } from './lesson.ts';

/** Who plays the fighters of every scene, unless it says otherwise. */
const CAST = [
  { name: 'Clinker', frame: 'puddler' },
  { name: 'Dross', frame: 'stoker' },
];

export const course: Course<Slagpit> = {
  lesson,
  stage(moment: SceneSpec, rules) {
    const fighters = moment.fighters.map((fighter, seat) => ({ ...CAST[seat], ...fighter }));
    return scene({ ...moment, fighters, rules });
  },
  spellOut({ type, ...fields }, { game }) {
    const placed = Object.entries(fields).map(([name, value]) => {
      const square = typeof value === 'string' ? squareNamed(game.content.arena, value) : undefined;
      return [name, square ?? value] as const;
    });
    return [{ type, ...Object.fromEntries(placed) }];
  },
};
