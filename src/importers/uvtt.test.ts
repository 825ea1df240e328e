import { expect, test } from 'vitest';
import { checkArena, routesFor, squaresOf, walkingDistances } from '../games/slagpit/arena/index.ts';
import type { Imported } from './index.ts';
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

const sized = (x: number, y: number, ...walls: object[]) => ({
  resolution: { map_size: { x, y } },
  line_of_sight: walls,
});
const rocks = ({ arena }: Imported) => squaresOf(arena, 'rock').length;
const crossroads = sized(
  9,
  9,
  ...[0, 9].flatMap((x) => [0, 9].map((y) => line([x, 3 + y / 3], [3 + x / 3, 3 + y / 3], [3 + x / 3, y]))),
);

test.each([
  ['a crossroads', crossroads, 36],
  ['a narrow corridor', sized(20, 20, line([0, 9], [20, 9]), line([0, 11], [20, 11])), 360],
  ['a field with a corner walled off', sized(9, 9, line([0, 3], [3, 3], [3, 0])), 9],
])('the ground of %s with no door is guessed aloud', (_, file, count) => {
  expect(rocks(imported(file))).toBe(count);
  expect(imported(file).warnings.join()).toContain('--ground SQUARE');
});

test('the ground can be named', () => {
  const named = imported(crossroads, { ground: ['b2', 'I9'] });
  expect([rocks(named), named.ground, named.warnings.join().includes('--ground')]).toEqual([63, 'A1', false]);
  expect(() => imported(crossroads, { ground: ['K1'] })).toThrow('a square from A1 to I9, not "K1"');
  expect(imported(crossroads, { meanings: { a: 'lava' } }).warnings[0]).toContain('--as did nothing');
});

test.each([
  [4.2, 4],
  [4.5, 4],
  [4.7, 5],
])('a wall across a map %f squares high leaves no way round', (stated, height) => {
  const { arena, walls } = imported(sized(6, stated, line([3, 0], [3, stated])));
  expect([arena.height, walls]).toEqual([height, height]);
});

test.each([
  ['astride a grid line', 1.6, 2.4, 3],
  ['across a centre', 1.1, 1.9, 3],
  ['a crack at a centre', 1.45, 1.55, 4],
  ['a crack on a grid line', 1.9, 2.1, 4],
])('a gap counts by its width: %s', (_, from, to, walls) => {
  expect(imported(sized(8, 4, line([4, 0], [4, from]), line([4, to], [4, 4]))).walls).toBe(walls);
});

test('a gap before a crossing wall opens, and a spur that overshoots its wall opens nothing', () => {
  const stub = sized(4, 4, line([2, 0], [2, 1.7]), line([0, 2.45], [4, 2.45]));
  expect(edgesOf(imported(stub).arena).filter((edge) => edge.includes('west'))).toEqual(['wall west of C1']);
  const spur = sized(4, 4, line([2, 0], [2, 2], [2, 4]), line([2.4, 0.6], [1.96, 1.4]));
  expect(edgesOf(imported(spur).arena)).toContain('wall west of C2');
});

test('a file with a picture of 50 MB imports', () => {
  expect(imported({ ...twoRooms, image: 'A'.repeat(50 * 2 ** 20) })).toEqual(imported(twoRooms));
});
