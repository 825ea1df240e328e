import { expect, test } from 'vitest';
import {
  DIRECTIONS,
  directionTo,
  distance,
  edgeCount,
  edgeIndex,
  neighbour,
  opposite,
  squareName,
  squareNamed,
} from './index.ts';

const size = { width: 3, height: 2 };
const squares = [0, 1, 2, 3, 4, 5];

test('distance counts orthogonal steps', () => {
  expect(squares.map((square) => distance(size, 0, square))).toEqual([0, 1, 2, 1, 2, 3]);
});

test('a neighbour never wraps round the rim', () => {
  expect(DIRECTIONS.map((direction) => neighbour(size, 2, direction))).toEqual([undefined, undefined, 5, 1]);
  expect(DIRECTIONS.map((direction) => neighbour(size, 3, direction))).toEqual([0, 4, undefined, undefined]);
});

test('only squares on one row or column have a direction', () => {
  expect(squares.map((to) => directionTo(size, 1, to))).toEqual([
    'west',
    undefined,
    'east',
    undefined,
    'south',
    undefined,
  ]);
});

test('two neighbours share the edge between them, and every edge has a place of its own', () => {
  const places = new Set<number>();
  for (const square of squares) {
    for (const side of DIRECTIONS) {
      const other = neighbour(size, square, side);
      if (other !== undefined) expect(edgeIndex(size, other, opposite(side))).toBe(edgeIndex(size, square, side));
      places.add(edgeIndex(size, square, side));
    }
  }
  expect([...places].sort((a, b) => a - b)).toEqual([...Array(17).keys()]);
  expect(edgeCount(size)).toBe(17);
});

test('squares are named as in a spreadsheet', () => {
  const largest = { width: 64, height: 64 };
  expect([0, 25, 26, 64, 4095].map((square) => squareName(largest, square))).toEqual(['A1', 'Z1', 'AA1', 'A2', 'BL64']);
  expect(['bl64', 'BM1', 'A0', 'A65', '7'].map((name) => squareNamed(largest, name))).toEqual([
    4095,
    ...Array(4).fill(undefined),
  ]);
});
