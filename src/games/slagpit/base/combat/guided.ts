import { equal } from '../../../../kernel/index.ts';
import { DIRECTIONS, edgeAt, type Direction, type Square, type Team } from '../../arena/index.ts';
import { oncePerBoard } from '../board/board.ts';
import { hazardsFor } from '../board/hazards.ts';
import { NOWHERE } from '../board/steps.ts';
import { fighterOf } from '../fighters.ts';
import type { Bout } from '../kit.ts';
import type { Shot } from '../terms.ts';

export interface Waypoint {
  readonly square: Square;
  readonly distance: number;
  readonly before: Waypoint | undefined;
}

/** All that the paths of a shot depend on. */
interface Launch {
  readonly team: Team | null;
  readonly from: Square;
  /** The squares that a path may come to, but not leave. */
  readonly ends: readonly Square[];
}

/** A bot or a preview asks about one shot for each of its targets in turn. */
const latestOf = oncePerBoard((): { launch?: Launch; paths: readonly Waypoint[] } => ({ paths: [] }));

/** The shortest path of plain steps from a shot to each square that has one, nearest first. Belts neither help nor hinder it. */
export function guidedPaths(game: Bout, { seat, from }: Shot): readonly Waypoint[] {
  const ends = [...game.world.barrels];
  for (const { squares, dice } of hazardsFor(game, seat)) if (dice === 'fatal') ends.push(...squares);
  const launch = { team: seat === null ? null : fighterOf(game, seat).team, from, ends };
  const latest = latestOf(game);
  // In play the search always runs, since the rules that it meets count as fired.
  if (game.isLive || !equal(launch, latest.launch)) Object.assign(latest, { launch, paths: search(game, launch) });
  return latest.paths;
}

function search(game: Bout, { team, from, ends }: Launch): Waypoint[] {
  const { arena } = game.content;
  const { steps } = game.derived.stepsOf(team);
  const paths: Waypoint[] = [{ square: from, distance: 0, before: undefined }];
  const isReached = new Array<boolean>(arena.squares.length).fill(false);
  isReached[from] = true;
  for (const before of paths) {
    if (ends.includes(before.square)) continue;
    for (let way = 0; way < DIRECTIONS.length; way++) {
      const square = steps[4 * before.square + way]?.to ?? NOWHERE;
      if (square === NOWHERE || isReached[square]) continue;
      const edge = edgeAt(arena, before.square, DIRECTIONS[way] as Direction);
      if (edge && game.modify('barrier', 1, { edge, against: 'shot' }) === Infinity) continue;
      isReached[square] = true;
      paths.push({ square, distance: before.distance + 1, before });
    }
  }
  return paths;
}
