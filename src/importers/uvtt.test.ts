import { expect, test } from 'vitest';
import { checkArena, routesFor, squaresOf, walkingDistances } from '../games/slagpit/arena/index.ts';
import { edgesOf, imported, rowsOf, twoRooms } from './samples.test-support.ts';

const line = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));
const field = (size: number, more: object = {}) => ({ resolution: { map_size: { x: size, y: size } }, ...more });

test('a building is measured from the origin, and the void round it is rock', () => {
  const result = imported(twoRooms);
  const [rock, room] = ['### ### ### ### ### ###', '### . . . . ###'];
  expect(rowsOf(result)).toEqual([rock, room, room, room, rock]);
  expect(edgesOf(result.arena)).toContain('door west of D3');
  expect([result.walls, result.doors, result.arena.name]).toEqual([16, 1, 'Test map']);
});

test('a map with no walls is playable at once, from its corners', () => {
  const { arena } = imported(field(8));
  expect(squaresOf(arena, 'spawn')).toEqual([0, 7, 56, 63]);
  expect(squaresOf(arena, 'crate')).toHaveLength(2);
  expect(arena.modes.flatMap((mode) => checkArena(arena, { mode }))).toEqual([]);
});

test('on a sprawling map, spawns are near enough to meet', () => {
  const { arena } = imported(field(64));
  const spawns = squaresOf(arena, 'spawn');
  const moves = walkingDistances(routesFor(arena), spawns.slice(0, 1));
  expect(Math.max(...spawns.map((spawn) => moves[spawn]!))).toBeLessThanOrEqual(24);
});

test.each([
  ['through the centres of squares', line([0, 0], [6, 6])],
  ['with a corner on a centre', line([0, 2.5], [2.5, 2.5], [6, 4.1])],
])('a wall %s leaves no gap', (_, wall) => {
  const { arena } = imported(field(6, { line_of_sight: [wall] }));
  const open = { ...arena, squares: arena.squares.map(() => ({ kind: 'floor' as const })) };
  expect(walkingDistances(routesFor(open), [5])[30]).toBe(Infinity);
});

test('a door too short to part two centres takes the nearest edge', () => {
  const { arena } = imported(
    field(3, { line_of_sight: [line([1, 0], [1, 3])], portals: [{ bounds: line([1, 1.6], [1, 2.2]) }] }),
  );
  expect(edgesOf(arena)).toEqual(['wall west of B1', 'door west of B2', 'wall west of B3']);
});

test('all that is dropped, clipped or guessed is said', () => {
  const { warnings, doors } = imported(
    field(4, {
      line_of_sight: [line([2, -5], [2, 1], [2, 1], [3, 2])],
      objects_line_of_sight: [line([0, 0], [1, 1])],
      portals: [{ bounds: line([9, 9], [9, 10]) }, { bounds: line([1, 2], [1, 3]), closed: false }],
      lights: [{}, {}],
    }),
  );
  expect(doors).toBe(1);
  expect(warnings.slice(0, 7)).toEqual([
    'Clipped a wall that ran outside the map.',
    'Dropped a wall of no length.',
    'Moved a slanted or off-grid wall to the edges of squares.',
    'Dropped a door outside the map.',
    'Took an open portal for a door; it may be a window.',
    'Dropped the outline of a piece of furniture.',
    'Dropped a light (2 times).',
  ]);
});

test('a canvas over the limit is cropped to its walls, or refused', () => {
  const { arena } = imported(field(200, { line_of_sight: [line([90, 90], [100, 90], [100, 95])] }));
  expect([arena.width, arena.height]).toEqual([10, 5]);
  expect(() => imported(field(65))).toThrow('65 × 65 squares after cropping');
});

test('a file with a picture of 50 MB imports', () => {
  expect(imported({ ...twoRooms, image: 'A'.repeat(50 * 2 ** 20) })).toEqual(imported(twoRooms));
});
