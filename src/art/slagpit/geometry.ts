import { xOf, yOf } from '../../games/slagpit/arena/index.ts';
import type { Direction, Point, Size, Square } from '../../games/slagpit/arena/index.ts';

/** The side of a square. Every piece is drawn in a box of this size, from its top left corner. */
export const CELL = 64;
export const HALF = 32;
/** The room that an arena needs on each side, for its outer walls and its coordinates. */
export const RIM = 24;

const DEGREES: Record<Direction, number> = { north: 0, east: 90, south: 180, west: 270 };

/** Turns a piece that is drawn facing north. */
export const facing = (direction: Direction): string => `rotate(${DEGREES[direction]} ${HALF} ${HALF})`;

/** Moves a piece onto a square. */
export const onSquare = (size: Size, square: Square): string =>
  `translate(${xOf(size, square) * CELL} ${yOf(size, square) * CELL})`;

export const centreOf = (size: Size, square: Square): Point => ({
  x: xOf(size, square) * CELL + HALF,
  y: yOf(size, square) * CELL + HALF,
});

export const arenaViewBox = ({ width, height }: Size): string =>
  `${-RIM} ${-RIM} ${width * CELL + 2 * RIM} ${height * CELL + 2 * RIM}`;

export const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** A number below `range` that looks random but is always the same for a square, so that no two plates wear alike. */
export function wearOf(square: Square, range: number): number {
  const mixed = Math.imul(square + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) % range;
}
