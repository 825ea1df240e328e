import { DIRECTIONS } from './arena.ts';
import type { Direction, Edge, Size, Square, Tile } from './arena.ts';
import { pointOf, STEP } from './grid.ts';

/** A way to lay a map onto itself: rows and columns swap first, then either is reversed. */
export interface Transform {
  readonly swap: boolean;
  readonly flipX: boolean;
  readonly flipY: boolean;
}

const IDENTITY: Transform = { swap: false, flipX: false, flipY: false };
const LEFT_RIGHT = { ...IDENTITY, flipX: true };
const TOP_BOTTOM = { ...IDENTITY, flipY: true };
const HALF_TURN = { ...IDENTITY, flipX: true, flipY: true };
const swapped = (transform: Transform) => ({ ...transform, swap: true });
const BOTH_MIRRORS = [IDENTITY, LEFT_RIGHT, TOP_BOTTOM, HALF_TURN];

export type Symmetry =
  'none' | 'left-right' | 'top-bottom' | 'both-mirrors' | 'half-turn' | 'quarter-turn' | 'eightfold';

/** Each begins with the identity. Those that swap rows and columns fit only a square map. */
export const SYMMETRIES: Readonly<Record<Symmetry, readonly Transform[]>> = {
  none: [IDENTITY],
  'left-right': [IDENTITY, LEFT_RIGHT],
  'top-bottom': [IDENTITY, TOP_BOTTOM],
  'both-mirrors': BOTH_MIRRORS,
  'half-turn': [IDENTITY, HALF_TURN],
  'quarter-turn': [IDENTITY, swapped(LEFT_RIGHT), HALF_TURN, swapped(TOP_BOTTOM)],
  eightfold: [...BOTH_MIRRORS, ...BOTH_MIRRORS.map(swapped)],
};

export const fits = ({ width, height }: Size, { swap }: Transform): boolean => !swap || width === height;

export function transformSquare(size: Size, square: Square, { swap, flipX, flipY }: Transform): Square {
  const point = pointOf(size, square);
  const [x, y] = swap ? [point.y, point.x] : [point.x, point.y];
  return (flipY ? size.height - 1 - y : y) * size.width + (flipX ? size.width - 1 - x : x);
}

export function transformDirection(direction: Direction, { swap, flipX, flipY }: Transform): Direction {
  const step = STEP[direction];
  const x = (swap ? step.y : step.x) * (flipX ? -1 : 1);
  const y = (swap ? step.x : step.y) * (flipY ? -1 : 1);
  return DIRECTIONS.find((other) => STEP[other].x === x && STEP[other].y === y) ?? direction;
}

/** Turns a piece's arrow, if it has one. */
export function transformPiece<Piece extends Tile | Edge>(piece: Piece, transform: Transform): Piece {
  if (piece.kind === 'belt') return { ...piece, direction: transformDirection(piece.direction, transform) };
  if (piece.kind === 'door' && piece.oneWay) return { ...piece, oneWay: transformDirection(piece.oneWay, transform) };
  return piece;
}
