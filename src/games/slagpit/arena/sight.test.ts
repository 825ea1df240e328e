import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyArena } from './arbitrary.test-support.ts';
import {
  drawArena,
  inArc,
  inSight,
  lineOfFire,
  opacity,
  pointOf,
  printedObstacles,
  sidesEntered,
  squareName,
  squareNamed,
} from './index.ts';
import type { Direction, Edge, Obstacles } from './index.ts';

/** Whether the top left square sees the bottom right one. */
function seesAcross(plan: string, pierce = 0, edge: Obstacles['edge'] = opacity) {
  const arena = drawArena(plan.split('\n'));
  return inSight(arena, 0, arena.squares.length - 1, { ...printedObstacles(arena), edge }, pierce);
}
const corridor = (middle: string) => `+---+---+---+\n| . ${middle} . |\n+---+---+---+`;

describe('sight', () => {
  test.each([
    ['open floor', '  .  ', true],
    ['a window', ': .  ', true],
    ['a cliff edge', '! .  ', true],
    ['a pit', '  X  ', true],
    ['a wall', '| .  ', false],
    ['a door', '  . D', false],
    ['a barrel', '  B  ', false],
    ['rock', ' ### ', false],
  ])('across %s', (_, middle, seen) => {
    expect(seesAcross(corridor(middle))).toBe(seen);
  });

  test('a barrel can itself be seen', () => {
    expect(seesAcross('+---+---+\n| .   B |\n+---+---+')).toBe(true);
  });

  test('a corner is open while one way round it is', () => {
    expect(
      seesAcross(`
        +---+---+
        | . | . |
        +   +---+
        | .   . |
        +---+---+`),
    ).toBe(true);
  });

  test('a corner is shut when both ways round it are, by whatever means', () => {
    expect(
      seesAcross(`
        +---+---+
        | .   B |
        +   +   +
        | . | . |
        +---+---+`),
    ).toBe(false);
  });

  test('a line may pierce as many edges as it is allowed, but no rock and nothing solid', () => {
    const solid = (edge: Edge) => ('solid' in edge ? Infinity : opacity(edge));
    const pierced = ['| .  ', '| . D', ' ### ', '# .  '].map((middle) => seesAcross(corridor(middle), 1, solid));
    expect(pierced).toEqual([true, false, false, false]);
  });

  test('is symmetric', () => {
    const symmetric = fc.property(anyArena, fc.nat(), fc.nat(1), (arena, pick, pierce) => {
      const [a, obstacles] = [pick % arena.squares.length, printedObstacles(arena)];
      return arena.squares.every(
        (_, b) => inSight(arena, a, b, obstacles, pierce) === inSight(arena, b, a, obstacles, pierce),
      );
    });
    fc.assert(symmetric, { seed: 1, numRuns: 300 });
  });
});

const board = { width: 9, height: 9 };
const at = (name: string) => squareNamed(board, name)!;

describe('the line of fire', () => {
  test.each([
    ['C3', 'B2 C3'],
    ['C2', 'B1 B2 C2'],
    ['D2', 'B1 C2 D2'],
  ])('from A1 to %s is %s', (to, line) => {
    expect(lineOfFire(board, 0, at(to)).map((square) => squareName(board, square))).toEqual(line.split(' '));
  });

  test('is exactly the squares whose interior the segment meets', () => {
    const all = [...Array(81).keys()];
    const between = (value: number, a: number, b: number) => value >= Math.min(a, b) && value <= Math.max(a, b);
    const from = at('D3');
    for (const to of all) {
      const [a, b] = [pointOf(board, from), pointOf(board, to)];
      const met = all.filter((square) => {
        const { x, y } = pointOf(board, square);
        const offLine = Math.abs((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
        const halfSquare = (Math.abs(b.x - a.x) + Math.abs(b.y - a.y)) / 2;
        return square !== from && between(x, a.x, b.x) && between(y, a.y, b.y) && offLine < halfSquare;
      });
      expect(lineOfFire(board, from, to).toSorted((p, q) => p - q)).toEqual(met);
    }
  });

  test('enters by one side, or by two at a corner', () => {
    const entered = ['A4', 'F1', 'H8'].map((from) => sidesEntered(board, at(from), at('E5')));
    expect(entered).toEqual([['west'], ['north'], ['east', 'south']]);
  });
});

test('an arc is 90° with its edges; a second looks behind, and four look all round', () => {
  const covered = (facing: Direction, arcs: number) =>
    ['E1', 'A1', 'A2', 'I5', 'E9', 'E5'].filter((to) => inArc(board, at('E5'), at(to), facing, arcs));
  expect(covered('north', 1)).toEqual(['E1', 'A1']);
  expect(covered('west', 1)).toEqual(['A1', 'A2']);
  expect(covered('north', 2)).toEqual(['E1', 'A1', 'E9']);
  expect(covered('north', 3)).toEqual(['E1', 'A1', 'A2', 'I5']);
  expect(covered('north', 4)).toEqual(['E1', 'A1', 'A2', 'I5', 'E9']);
});
