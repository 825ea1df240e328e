import * as z from 'zod/mini';
import {
  DIRECTIONS,
  edgeAt,
  FLOOR,
  neighbour,
  ROCK,
  routesFor,
  walkingDistances,
} from '../games/slagpit/arena/index.ts';
import type { Arena, Point, Square } from '../games/slagpit/arena/index.ts';
import { parseWith } from '../kernel/index.ts';
import { furnish, withTiles } from './furnish.ts';
import { budget } from './limits.ts';
import { countEdges, Warnings } from './report.ts';
import type { Imported } from './report.ts';
import { Extent, fitsArena, followsGrid, segmentsOf, Sketch } from './sketch.ts';
import type { Bounds } from './sketch.ts';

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

type Segment = readonly [Point, Point];

/** Imports a parsed Universal VTT file. Every square is floor, but for the void round a walled building. */
export function importUvtt(json: unknown, name: string): Imported {
  const file = parseWith(uvttSchema, json);
  const origin = file.resolution.map_origin ?? { x: 0, y: 0 };
  const local = ({ x, y }: Point) => ({ x: x - origin.x, y: y - origin.y });
  const walls = (file.line_of_sight ?? []).flatMap((line) => segmentsOf(line.map(local)));
  const portals = file.portals ?? [];
  budget('points')(walls.length + portals.length);

  const warnings = new Warnings();
  const sketch = new Sketch(boundsOf(file.resolution.map_size, walls, warnings));
  for (const wall of walls) drawWall(sketch, wall, warnings);
  let doors = 0;
  for (const { bounds, closed } of portals) {
    if (!drawDoor(sketch, [local(bounds[0]), local(bounds[1])], warnings)) continue;
    doors++;
    if (closed === false) warnings.add('Took an open portal for a door; it may be a window');
  }
  warnings.add('Dropped the outline of a piece of furniture', file.objects_line_of_sight?.length ?? 0);
  warnings.add('Dropped a light', file.lights?.length ?? 0);
  warnings.add('Dropped the picture: only walls and doors are read');
  const arena = furnish(withoutVoid({ ...sketch.toArena(FLOOR), name }, warnings), warnings);
  return { arena, layers: [], ...countEdges(arena), doors, warnings: warnings.list(), unmapped: [] };
}

function boundsOf(size: Point, walls: readonly Segment[], warnings: Warnings): Bounds {
  const whole = { x: 0, y: 0, width: Math.ceil(size.x), height: Math.ceil(size.y) };
  if (fitsArena(whole)) return whole;
  const extent = new Extent();
  const within = (value: number, length: number) => Math.max(0, Math.min(length, value));
  for (const wall of walls) {
    if (!wall.some(({ x, y }) => x === within(x, whole.width) && y === within(y, whole.height))) continue;
    for (const { x, y } of wall) extent.add(within(x, whole.width), within(y, whole.height));
  }
  warnings.add(`Cropped the map from ${whole.width} × ${whole.height} to its walls`);
  return extent.bounds ?? whole;
}

function drawWall(sketch: Sketch, [from, to]: Segment, warnings: Warnings): void {
  if (from.x === to.x && from.y === to.y) return warnings.add('Dropped a wall of no length');
  sketch.trace(from, to, { kind: 'wall' });
  if (!sketch.contains(from) || !sketch.contains(to)) warnings.add('Clipped a wall that ran outside the map');
  else if (!followsGrid(from, to)) warnings.add('Moved a slanted or off-grid wall to the edges of squares');
}

function drawDoor(sketch: Sketch, [from, to]: Segment, warnings: Warnings): boolean {
  if (!sketch.contains({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 })) {
    warnings.add('Dropped a door outside the map');
    return false;
  }
  const traced = sketch.trace(from, to, { kind: 'door' }) > 0;
  if (!traced) sketch.snap(from, to, { kind: 'door' });
  if (!traced || !followsGrid(from, to)) warnings.add('Moved a door to the nearest edge of a square');
  return true;
}

/** A region that is enclosed or has doors may be this much smaller than the void, and still be what the map is about. */
const INDOOR_WEIGHT = 6;

/** The file does not say which squares are ground. Whatever lies on the rim, cut off from the main region, is rock. */
function withoutVoid(arena: Arena, warnings: Warnings): Arena {
  const rims = (region: Square[]) =>
    DIRECTIONS.filter((side) => region.some((square) => neighbour(arena, square, side) === undefined)).length;
  const hasDoor = (square: Square) => DIRECTIONS.some((side) => edgeAt(arena, square, side)?.kind === 'door');
  const weight = (region: Square[]) => region.length * (rims(region) < 3 || region.some(hasDoor) ? INDOOR_WEIGHT : 1);
  const [, ...others] = regionsOf(arena)
    .map((region) => ({ region, weight: weight(region) }))
    .sort((a, b) => b.weight - a.weight);
  const outside = others.flatMap(({ region }) => (rims(region) > 0 ? region : []));
  warnings.add('Took a square outside the walls for rock', outside.length);
  return withTiles(arena, outside, ROCK);
}

function regionsOf(arena: Arena): Square[][] {
  const routes = routesFor(arena);
  const regions: Square[][] = [];
  for (let left = [...arena.squares.keys()]; left.length > 0;) {
    const moves = walkingDistances(routes, left.slice(0, 1));
    regions.push(left.filter((square) => moves[square] !== Infinity));
    left = left.filter((square) => moves[square] === Infinity);
  }
  return regions;
}
