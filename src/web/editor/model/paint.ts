import { clockwise, directionTo, neighbour, opposite } from '../../../games/slagpit/arena/index.ts';
import type { Arena, Direction, Edge, Square, Symmetry, Tile } from '../../../games/slagpit/arena/index.ts';
import { isEdgeTool } from './brush.ts';
import type { Brush, EdgeTool, TileTool } from './brush.ts';
import { Draft } from './draft.ts';
import { linkLaser, linkOneWay, linkTeleporters } from './links.ts';
import { apart, mirrorsOf } from './mirror.ts';
import type { Mirror } from './mirror.ts';
import type { Stroke } from './stroke.ts';

/** The arena after one stroke of a brush, and its mirror images. Throws an `InputError` if there is no room. */
export function paint(arena: Arena, brush: Brush, stroke: Stroke, symmetry: Symmetry = 'none'): Arena {
  const { tool } = brush;
  const { squares, sides } = stroke;
  const [from, to] = [squares[0], squares.at(-1)];
  if (from === undefined || to === undefined || tool === 'select' || tool === 'look') return arena;
  const draft = new Draft(arena);
  const mirrors = mirrorsOf(arena, symmetry);
  // Where copies overlap, the stroke itself comes last and wins.
  const each = (draw: (mirror: Mirror) => void) => mirrors.toReversed().forEach(draw);

  if (isEdgeTool(tool) || (tool === 'erase' && stroke.onLine)) {
    each((mirror) => {
      for (const { square, side } of sides) {
        const turned = mirror.direction(side);
        draft.setEdge(mirror.square(square), turned, tool === 'erase' ? null : edgeOf(tool, brush, mirror, turned));
      }
    });
  } else if (tool === 'erase') {
    each((mirror) => draft.clear(squares.map((square) => mirror.square(square))));
  } else if (tool === 'mark') {
    each((mirror) =>
      draft.addMark(
        brush.mark,
        squares.map((square) => mirror.square(square)),
      ),
    );
  } else if (tool === 'belt') {
    const headings = headingsAlong(arena, squares, brush.direction);
    each((mirror) => {
      for (const [square, heading] of headings)
        draft.setTile(mirror.square(square), { kind: 'belt', direction: mirror.direction(heading) });
    });
  } else if (tool === 'teleporter') {
    linkTeleporters({ draft, mirrors, from, to }, brush);
  } else if (tool === 'one-way-teleporter') {
    linkOneWay({ draft, mirrors, from, to }, brush);
  } else if (tool === 'laser') {
    linkLaser({ draft, mirrors, from, to }, squares);
  } else if (tool === 'mount' || tool === 'automatic-weapon') {
    placeWeapon(draft, apart(mirrors, [from]), brush, from, squares[1]);
  } else {
    each((mirror) => squares.forEach((square) => draft.setTile(mirror.square(square), tileOf(tool, brush, mirror))));
  }
  return draft.arena;
}

function tileOf(kind: TileTool, { team }: Brush, mirror: Mirror): Tile {
  if (kind === 'flag-base') return { kind, team: mirror.team(team ?? 0) };
  return kind === 'spawn' && team !== undefined ? { kind, team: mirror.team(team) } : { kind };
}

/** A one-way door leads out of the square that it is drawn from. */
function edgeOf(kind: EdgeTool, { solid, oneWay, team }: Brush, mirror: Mirror, side: Direction): Edge {
  if (kind === 'wall') return { kind, ...(solid && { solid }) };
  if (kind !== 'door') return { kind };
  return {
    kind,
    ...(oneWay && { oneWay: side }),
    ...(solid && { solid }),
    ...(team !== undefined && { team: mirror.team(team) }),
  };
}

/** Each square points to the next. The last keeps going, unless it closes a loop; a lone one that is a belt turns. */
function headingsAlong(arena: Arena, squares: readonly Square[], usual: Direction): Map<Square, Direction> {
  const headings = new Map<Square, Direction>();
  const tapped = arena.squares[squares[0] ?? -1];
  let heading = tapped?.kind === 'belt' ? clockwise(tapped.direction) : usual;
  squares.forEach((square, index) => {
    const next = squares[index + 1];
    if (next === undefined && headings.has(square)) return;
    heading = directionTo(arena, square, next ?? square) ?? heading;
    headings.set(square, heading);
  });
  return headings;
}

/** A weapon faces the way it is dragged, and one that is tapped again turns. A mount is fired from behind. */
function placeWeapon(draft: Draft, mirrors: readonly Mirror[], brush: Brush, body: Square, towards = body): void {
  const { base } = draft;
  const isMount = brush.tool === 'mount';
  const kind = isMount ? brush.mount : brush.automatic;
  const there = [...base.mounts, ...base.automaticWeapons].find(
    (weapon) => weapon.body === body && weapon.kind === kind,
  );
  const wanted = directionTo(base, body, towards) ?? (there ? clockwise(there.facing) : brush.direction);
  for (const facing of [wanted, clockwise(wanted), opposite(wanted), opposite(clockwise(wanted))]) {
    const firing = isMount ? neighbour(base, body, opposite(facing)) : body;
    if (firing === undefined) continue;
    for (const mirror of mirrors) {
      const placed = { body: mirror.square(body), facing: mirror.direction(facing) };
      draft.addWeapon(
        isMount
          ? { kind: brush.mount, ...placed, firing: mirror.square(firing) }
          : { kind: brush.automatic, ...placed },
      );
    }
    return;
  }
}
