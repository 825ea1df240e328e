import { term } from '../../../kernel/index.ts';
import type { Arena, Direction, Edge, Size, Square, Tile } from './arena.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** An edge, named by a square beside it and the side of that square. */
export interface PlacedEdge {
  readonly square: Square;
  readonly side: Direction;
  readonly edge: Edge;
}

export const FLOOR: Tile = { kind: 'floor' };
export const ROCK: Tile = { kind: 'rock' };

export const STEP: Readonly<Record<Direction, Point>> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

const CLOCKWISE = { north: 'east', east: 'south', south: 'west', west: 'north' } as const;

export const clockwise = (direction: Direction): Direction => CLOCKWISE[direction];
/** The direction that is the other way. */
export const opposite = (direction: Direction): Direction => clockwise(clockwise(direction));

export const xOf = ({ width }: Size, square: Square): number => square % width;
export const yOf = ({ width }: Size, square: Square): number => Math.floor(square / width);
/** A square’s column `x` and row `y`, counted from 0. */
export const pointOf = (size: Size, square: Square): Point => ({ x: xOf(size, square), y: yOf(size, square) });

/** The square at column `x` and row `y`, counted from 0, or `undefined` beyond the map. */
export function squareAt({ width, height }: Size, x: number, y: number): Square | undefined {
  return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : undefined;
}

/** The next square in a direction, whatever stands between, or `undefined` beyond the map. */
export function neighbour({ width, height }: Size, square: Square, direction: Direction): Square | undefined {
  switch (direction) {
    case 'north':
      return square >= width ? square - width : undefined;
    case 'east':
      return (square + 1) % width === 0 ? undefined : square + 1;
    case 'south':
      return square + width < width * height ? square + width : undefined;
    case 'west':
      return square % width === 0 ? undefined : square - 1;
  }
}

/** The direction in which `to` lies, if it is on the same row or column as `from`. */
export function directionTo(size: Size, from: Square, to: Square): Direction | undefined {
  if (from === to) return undefined;
  if (yOf(size, from) === yOf(size, to)) return to > from ? 'east' : 'west';
  if (xOf(size, from) === xOf(size, to)) return to > from ? 'south' : 'north';
  return undefined;
}

/** The number of orthogonal steps between two squares, ignoring walls. */
export function distance(size: Size, a: Square, b: Square): number {
  return Math.abs(xOf(size, a) - xOf(size, b)) + Math.abs(yOf(size, a) - yOf(size, b));
}

/** All beyond the map is rock. */
export function tileAt(arena: Arena, square: Square | undefined): Tile {
  return square === undefined ? ROCK : (arena.squares[square] ?? ROCK);
}

/** The squares with a kind of tile, in reading order. */
export function squaresOf(arena: Arena, kind: Tile['kind']): Square[] {
  return [...arena.squares.keys()].filter((square) => arena.squares[square]?.kind === kind);
}

export const edgeCount = ({ width, height }: Size): number => width * (height + 1) + (width + 1) * height;

/** The place of a square's side in `Arena.edges`: first the level edges in reading order, then the upright ones. */
export function edgeIndex(size: Size, square: Square, side: Direction): number {
  if (side === 'north') return square;
  if (side === 'south') return square + size.width;
  return size.width * (size.height + 1) + square + yOf(size, square) + (side === 'east' ? 1 : 0);
}

/** The wall, door, window or cliff on one side of a square, or `null`. */
export function edgeAt(arena: Arena, square: Square, side: Direction): Edge | null {
  return arena.edges[edgeIndex(arena, square, side)] ?? null;
}

/** Every edge once: as the north or west side of a square, but for those on the south and east rims. */
export function listEdges(arena: Arena): PlacedEdge[] {
  const placed: PlacedEdge[] = [];
  for (let square = 0; square < arena.squares.length; square++) {
    for (const side of ['north', 'west', 'south', 'east'] as const) {
      if ((side === 'south' || side === 'east') && neighbour(arena, square, side) !== undefined) continue;
      const edge = edgeAt(arena, square, side);
      if (edge) placed.push({ square, side, edge });
    }
  }
  return placed;
}

/** Columns are lettered as in a spreadsheet: A to Z, then AA. */
export function columnName(x: number): string {
  return (x >= 26 ? columnName(Math.floor(x / 26) - 1) : '') + String.fromCharCode(65 + (x % 26));
}

/** What players call a square: A1 is the top left. */
export function squareName(size: Size, square: Square): string {
  return `${columnName(xOf(size, square))}${yOf(size, square) + 1}`;
}

export function squareNamed(size: Size, name: string): Square | undefined {
  const [, letters, row] = /^([A-Z]{1,2})(\d{1,2})$/.exec(name.trim().toUpperCase()) ?? [];
  if (letters === undefined) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return squareAt(size, column - 1, Number(row) - 1);
}

/** An open floor with nothing on it. */
export function emptyArena({ width, height }: Size): Arena {
  return {
    name: term('Untitled arena').msgid,
    description: '',
    width,
    height,
    modes: ['free-for-all', 'teams'],
    fighters: { min: 2, max: 4 },
    squares: Array<Tile>(width * height).fill(FLOOR),
    edges: Array<null>(edgeCount({ width, height })).fill(null),
    lasers: [],
    mounts: [],
    automaticWeapons: [],
  };
}
