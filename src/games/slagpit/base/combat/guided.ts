import { DIRECTIONS, edgeAt, type Square } from '../../arena/index.ts';
import { hazardsFor } from '../board/hazards.ts';
import { NOWHERE } from '../board/steps.ts';
import { fighterOf } from '../fighters.ts';
import type { Bout } from '../kit.ts';
import type { Shot } from '../terms.ts';

export interface Waypoint {
  readonly distance: number;
  readonly before: Square;
}

/** The shortest path of plain steps from a shot to each square that has one. Belts neither help nor hinder it. */
export function guidedPaths(game: Bout, { seat, from }: Shot): ReadonlyMap<Square, Waypoint> {
  const { steps } = game.derived.stepsOf(seat === null ? null : fighterOf(game, seat).team);
  const pits = hazardsFor(game, seat).flatMap(({ squares, dice }) => (dice === 'fatal' ? squares : []));
  const ends = [...game.world.barrels, ...pits];
  const paths = new Map<Square, Waypoint>([[from, { distance: 0, before: from }]]);
  for (const [before, { distance }] of paths) {
    if (ends.includes(before)) continue;
    DIRECTIONS.forEach((direction, way) => {
      const to = steps[4 * before + way]?.to ?? NOWHERE;
      if (to === NOWHERE || paths.has(to)) return;
      const edge = edgeAt(game.content.arena, before, direction);
      if (edge && game.modify('barrier', 1, { edge, against: 'shot' }) === Infinity) return;
      paths.set(to, { distance: distance + 1, before });
    });
  }
  return paths;
}
