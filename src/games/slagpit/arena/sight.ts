import type { Arena, Direction, Edge, Size, Square } from './arena.ts';
import { edgeAt, opposite, STEP, tileAt, xOf, yOf } from './grid.ts';

/** What stands in the way of a line. Rock always does. */
export interface Obstacles {
  /** What crossing an edge costs: 0 if it is clear, 1 if it blocks, `Infinity` if nothing may pierce it. */
  readonly edge: (edge: Edge) => number;
  /** Whether a square blocks a line that passes through it. The line's own two ends are never asked about. */
  readonly square: (square: Square) => boolean;
}

/** Walls and doors block sight; windows and cliff edges do not. */
export const opacity = (edge: Edge): number => (edge.kind === 'wall' || edge.kind === 'door' ? 1 : 0);

/** What blocks sight at the start of a bout, while every barrel still stands. */
export function printedObstacles(arena: Arena): Obstacles {
  return { edge: opacity, square: (square) => tileAt(arena, square).kind === 'barrel' };
}

/**
 * Whether a line from centre to centre gets through, when it may pierce edges that cost `pierce` in all.
 * Through a corner it takes the cheaper way round. Exact, and the same in both directions.
 */
export function inSight(arena: Arena, from: Square, to: Square, obstacles: Obstacles, pierce = 0): boolean {
  if (isRock(arena, from) || isRock(arena, to)) return false;
  const { across, down, stepX, stepY, sideX, sideY } = lineBetween(arena, from, to);
  let lead = down - across;
  let left = pierce;
  for (let at = from; at !== to;) {
    if (lead < 0) {
      left -= edgeCost(arena, at, sideX, obstacles);
      at += stepX;
      lead += 2 * down;
    } else if (lead > 0) {
      left -= edgeCost(arena, at, sideY, obstacles);
      at += stepY;
      lead -= 2 * across;
    } else {
      left -= Math.min(
        detourCost(arena, at, sideX, at + stepX, sideY, obstacles),
        detourCost(arena, at, sideY, at + stepY, sideX, obstacles),
      );
      at += stepX + stepY;
      lead += 2 * (down - across);
    }
    if (left < 0 || (at !== to && blocks(arena, at, obstacles))) return false;
  }
  return true;
}

/** The squares whose interior the line crosses, in order: `from` is left out and `to` is last. */
export function lineOfFire(size: Size, from: Square, to: Square): Square[] {
  const { across, down, stepX, stepY } = lineBetween(size, from, to);
  const squares: Square[] = [];
  let lead = down - across;
  for (let at = from; at !== to;) {
    const crossesColumn = lead <= 0;
    const crossesRow = lead >= 0;
    at += (crossesColumn ? stepX : 0) + (crossesRow ? stepY : 0);
    lead += (crossesColumn ? 2 * down : 0) - (crossesRow ? 2 * across : 0);
    squares.push(at);
  }
  return squares;
}

/** The side of `to` by which a line from `from` enters it: two sides if it comes through their corner. */
export function sidesEntered(size: Size, from: Square, to: Square): Direction[] {
  if (from === to) return [];
  const { across, down, sideX, sideY } = lineBetween(size, from, to);
  return [...(across >= down ? [opposite(sideX)] : []), ...(down >= across ? [opposite(sideY)] : [])];
}

/**
 * Whether `to` lies in one of the 90° arcs at `from`, their edges included. One arc looks ahead, two look ahead
 * and behind, three ahead and to both sides, and four all round.
 */
export function inArc(size: Size, from: Square, to: Square, facing: Direction, arcs = 1): boolean {
  if (from === to) return false;
  const x = xOf(size, to) - xOf(size, from);
  const y = yOf(size, to) - yOf(size, from);
  const ahead = x * STEP[facing].x + y * STEP[facing].y;
  const aside = Math.abs(x * STEP[facing].y - y * STEP[facing].x);
  if (arcs === 1) return ahead >= aside;
  if (arcs === 2) return Math.abs(ahead) >= aside;
  return arcs >= 4 || -ahead <= aside;
}

/**
 * The line leaves its i-th column at time (2i + 1) / across and its j-th row at (2j + 1) / down. The walkers above
 * keep `lead` = (2i + 1) · down − (2j + 1) · across, whose sign says which comes first; 0 is a corner.
 */
function lineBetween(size: Size, from: Square, to: Square) {
  const x = xOf(size, to) - xOf(size, from);
  const y = yOf(size, to) - yOf(size, from);
  return {
    across: Math.abs(x),
    down: Math.abs(y),
    stepX: x < 0 ? -1 : 1,
    stepY: y < 0 ? -size.width : size.width,
    sideX: x < 0 ? 'west' : 'east',
    sideY: y < 0 ? 'north' : 'south',
  } as const;
}

const isRock = (arena: Arena, square: Square) => tileAt(arena, square).kind === 'rock';
const blocks = (arena: Arena, square: Square, obstacles: Obstacles) =>
  isRock(arena, square) || obstacles.square(square);

function edgeCost(arena: Arena, square: Square, side: Direction, obstacles: Obstacles): number {
  const edge = edgeAt(arena, square, side);
  return edge ? obstacles.edge(edge) : 0;
}

function detourCost(arena: Arena, from: Square, out: Direction, via: Square, on: Direction, obstacles: Obstacles) {
  if (blocks(arena, via, obstacles)) return Infinity;
  return edgeCost(arena, from, out, obstacles) + edgeCost(arena, via, on, obstacles);
}
