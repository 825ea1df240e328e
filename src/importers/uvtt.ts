import * as z from 'zod/mini';
import { edgeIndex, FLOOR, squareName } from '../games/slagpit/arena/index.ts';
import type { Point } from '../games/slagpit/arena/index.ts';
import { msg, parseWith } from '../kernel/index.ts';
import { furnish } from './furnish.ts';
import { gapsIn } from './gaps.ts';
import type { Gap } from './gaps.ts';
import { withoutVoid } from './ground.ts';
import { budget } from './limits.ts';
import { countEdges, Warnings } from './report.ts';
import type { Imported, ImportOptions } from './report.ts';
import { Extent, fitsArena, followsGrid, segmentsOf, Sketch } from './sketch.ts';
import type { Bounds, Segment } from './sketch.ts';

const coordinate = z.number().check(z.gte(-1e6, { abort: true }), z.lte(1e6, { abort: true }));
const point = z.object({ x: coordinate, y: coordinate });
const side = coordinate.check(z.gte(1));

const uvttSchema = z.object({
  resolution: z.object({ map_origin: z.nullish(point), map_size: z.object({ x: side, y: side }) }),
  line_of_sight: z.nullish(z.array(z.array(point))),
  objects_line_of_sight: z.nullish(z.array(z.unknown())),
  portals: z.nullish(z.array(z.object({ bounds: z.tuple([point, point]), closed: z.nullish(z.boolean()) }))),
  lights: z.nullish(z.array(z.unknown())),
});

/** A gap any narrower is a crack, and not a way through. */
const NARROWEST_WAY = 0.5;

/** Imports a parsed Universal VTT file. Every square is floor, but for the void round a walled building. */
export function importUvtt(json: unknown, name: string, options: ImportOptions): Imported {
  const file = parseWith(uvttSchema, json);
  const origin = file.resolution.map_origin ?? { x: 0, y: 0 };
  const local = ({ x, y }: Point) => ({ x: x - origin.x, y: y - origin.y });
  const walls = (file.line_of_sight ?? []).flatMap((line) => segmentsOf(line.map(local)));
  const portals = (file.portals ?? []).map(({ bounds: [from, to], closed }) => ({
    line: [local(from), local(to)] as const,
    closed,
  }));
  budget('points')(walls.length + portals.length);

  const warnings = new Warnings();
  const sketch = new Sketch(boundsOf(file.resolution.map_size, walls, warnings));
  for (const wall of walls) drawWall(sketch, wall, warnings);
  const isOnMap = (line: Segment) => line.some((end) => sketch.contains(end)) || sketch.sidesAlong(...line).length > 0;
  const gaps = gapsIn(
    walls.filter(isOnMap),
    portals.map(({ line }) => line),
  );
  if (!gaps) warnings.add(msg('There are too many walls to look for narrow gaps, so some may be closed'));
  for (const gap of gaps ?? []) settle(sketch, gap, warnings);
  let doors = 0;
  for (const { line, closed } of portals) {
    if (!drawDoor(sketch, line, warnings)) continue;
    doors++;
    if (closed === false) warnings.add(msg('Took an open portal for a door; it may be a window'));
  }
  warnings.add(msg('Dropped the outline of a piece of furniture'), file.objects_line_of_sight?.length ?? 0);
  warnings.add(msg('Dropped a light'), file.lights?.length ?? 0);
  warnings.add(msg('Dropped the picture: only walls and doors are read'));
  const { arena: drawn, ...sides } = withoutVoid({ ...sketch.toArena(FLOOR), name }, options, warnings);
  const arena = furnish(drawn, warnings);
  return { arena, layers: [], ...countEdges(arena), doors, warnings: warnings.list(), unmapped: [], ...sides };
}

/** A part of a square at the rim counts if it holds the square's centre, since only then do walls reach it. */
function boundsOf(size: Point, walls: readonly Segment[], warnings: Warnings): Bounds {
  const whole = { x: 0, y: 0, width: Math.ceil(size.x - 0.501), height: Math.ceil(size.y - 0.501) };
  if (whole.width !== size.x || whole.height !== size.y) {
    warnings.add(
      msg('Rounded the map from {before} squares to {width} × {height}', {
        before: `${size.x} × ${size.y}`,
        width: whole.width,
        height: whole.height,
      }),
    );
  }
  if (fitsArena(whole)) return whole;
  const extent = new Extent();
  const within = (value: number, length: number) => Math.max(0, Math.min(length, value));
  for (const wall of walls) {
    if (!wall.some(({ x, y }) => x === within(x, whole.width) && y === within(y, whole.height))) continue;
    for (const { x, y } of wall) extent.add(within(x, whole.width), within(y, whole.height));
  }
  warnings.add(
    msg('Cropped the map from {width} × {height} to its walls', { width: whole.width, height: whole.height }),
  );
  return extent.bounds ?? whole;
}

function drawWall(sketch: Sketch, [from, to]: Segment, warnings: Warnings): void {
  if (from.x === to.x && from.y === to.y) return warnings.add(msg('Dropped a wall of no length'));
  sketch.trace(from, to, { kind: 'wall' });
  if (!sketch.contains(from) || !sketch.contains(to)) warnings.add(msg('Clipped a wall that ran outside the map'));
  else if (!followsGrid(from, to)) warnings.add(msg('Moved a slanted or off-grid wall to the edges of squares'));
}

/** Makes a gap open or shut by its width, and not by where it happens to lie on the grid. */
function settle(sketch: Sketch, { from, to, width, isArch }: Gap, warnings: Warnings): void {
  const { bounds, edges } = sketch;
  const open = sketch.sidesAlong(from, to).filter((side) => !edges[edgeIndex(bounds, ...side)]);
  if (width < NARROWEST_WAY) {
    for (const side of open) sketch.setEdge(...side, { kind: 'wall' });
    if (open.length > 0 || width > 0.1) warnings.add(msg('Closed a gap in a wall that was under half a square wide'));
  } else if (open.length === 0) {
    for (const [square, side] of sketch.sideNear(from, to, isArch ? 0.5 : 0)) {
      if (!edges[edgeIndex(bounds, square, side)]) continue;
      edges[edgeIndex(bounds, square, side)] = null;
      warnings.add(
        msg(
          'Opened the {side, select, north {north} east {east} south {south} other {west}} side of {square}, ' +
            'for a gap that lay between two squares',
          { side, square: squareName(bounds, square) },
        ),
      );
    }
  }
}

function drawDoor(sketch: Sketch, [from, to]: Segment, warnings: Warnings): boolean {
  if (!sketch.contains({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 })) {
    warnings.add(msg('Dropped a door outside the map'));
    return false;
  }
  const traced = sketch.trace(from, to, { kind: 'door' }) > 0;
  if (!traced) sketch.snap(from, to, { kind: 'door' });
  if (!traced || !followsGrid(from, to)) warnings.add(msg('Moved a door to the nearest edge of a square'));
  return true;
}
