import type { AutomaticWeapon, Mount, Square } from '../../../games/slagpit/arena/index.ts';
import { automaticFigures } from '../../../games/slagpit/rules/automatic-weapons.ts';
import { mountFigures } from '../../../games/slagpit/rules/field-weapons.figures.ts';

export interface Reach {
  readonly from: Square;
  readonly arcs: number;
  readonly nearest: number;
  readonly farthest: number;
  readonly needsSight: boolean;
}

/** Where a weapon can fire under its rule's default options. */
export function reachOf(weapon: Mount | AutomaticWeapon): Reach {
  if (!('firing' in weapon)) {
    return {
      from: weapon.body,
      arcs: 1,
      nearest: 1,
      farthest: automaticFigures()[weapon.kind].range,
      needsSight: true,
    };
  }
  const { arcs, settings } = mountFigures()[weapon.kind];
  const [{ nearest = 1, aim }] = settings;
  return { from: weapon.firing, arcs, nearest, farthest: Infinity, needsSight: aim !== 'lob' };
}
