import { describe, expect, test } from 'vitest';
import {
  AUTOMATIC_KINDS,
  checkArena,
  DIRECTIONS,
  edgeAt,
  featuresOf,
  FEATURES,
  fits,
  inArc,
  inSight,
  MODES,
  MOUNT_KINDS,
  pieceName,
  PLAIN_TILES,
  printedObstacles,
  reviewArena,
  routesFor,
  squaresOf,
  SYMMETRIES,
  transformDirection,
  transformPiece,
  transformSquare,
  walkingDistances,
  withFeatures,
} from '../arena/index.ts';
import type { Arena, Edge, Feature, Tile, Transform } from '../arena/index.ts';
import { ARENAS, DEFAULT_ARENA } from './index.ts';

const all = Object.values(ARENAS);
const IDENTITY = SYMMETRIES.none[0]!;

/** An arena seen through a transform, with teams, letters and numbers renamed in order of appearance. */
function portrait(arena: Arena, transform: Transform): string {
  const seen: unknown[] = [];
  const rename = (key: string, value: unknown) => {
    if (!['team', 'letter', 'number'].includes(key)) return value;
    if (!seen.includes(`${key} ${value}`)) seen.push(`${key} ${value}`);
    return seen.indexOf(`${key} ${value}`);
  };
  const move = (square: number) => transformSquare(arena, square, transform);
  const turn = (direction: (typeof DIRECTIONS)[number]) => transformDirection(direction, transform);
  const piece = (it: Tile | Edge | null) => it && transformPiece(it, transform);
  const squares: unknown[] = [];
  arena.squares.forEach((tile, square) => {
    const sides = DIRECTIONS.map((to) => DIRECTIONS.find((from) => turn(from) === to)!);
    squares[move(square)] = [piece(tile), ...sides.map((side) => piece(edgeAt(arena, square, side)))];
  });
  const fixtures = [
    ...arena.lasers.map(({ triggers, field }) => `${triggers.map(move).sort()} lights ${field.map(move).sort()}`),
    ...arena.mounts.map(({ kind, body, firing, facing }) => `${[kind, move(body), move(firing), turn(facing)]}`),
    ...arena.automaticWeapons.map(({ kind, body, facing }) => `${[kind, move(body), turn(facing)]}`),
  ];
  return JSON.stringify([squares, fixtures.sort()], rename);
}

const subsets = (features: Feature[]) =>
  features.reduce<Feature[][]>((sets, feature) => [...sets, ...sets.map((set) => [...set, feature])], [[]]);

describe.each(all)('$name', (arena) => {
  const spawns = squaresOf(arena, 'spawn');

  test('looks the same from every spawn', () => {
    const symmetries = SYMMETRIES.eightfold.filter(
      (transform) => fits(arena, transform) && portrait(arena, transform) === portrait(arena, IDENTITY),
    );
    expect(new Set(symmetries.map((transform) => transformSquare(arena, spawns[0]!, transform)))).toEqual(
      new Set(spawns),
    );
  });

  test('draws no complaint from a review', () => {
    expect(reviewArena(arena)).toEqual({ problems: [], warnings: [] });
  });

  test('is playable in each of its modes with any of its features off', () => {
    for (const features of subsets(featuresOf(arena))) {
      const played = withFeatures(arena, features);
      expect(
        arena.modes.flatMap((mode) => checkArena(played, { mode })),
        features.join(),
      ).toEqual([]);
    }
  });

  test('lets three or four teams play too', () => {
    expect([3, 4].flatMap((teams) => checkArena(arena, { mode: 'teams', teams }))).toEqual([]);
  });

  test('hides each spawn from its enemies’ spawns and from automatic weapons', () => {
    const sees = (from: number, to: number) => inSight(arena, from, to, printedObstacles(arena));
    const friends = (a: number, b: number) =>
      a === b || ('team' in arena.squares[a]! && pieceName(arena.squares[a]) === pieceName(arena.squares[b]!));
    for (const spawn of spawns) {
      expect(spawns.filter((other) => !friends(spawn, other) && sees(other, spawn))).toEqual([]);
      expect(
        arena.automaticWeapons.filter(({ body, facing }) => inArc(arena, body, spawn, facing) && sees(body, spawn)),
      ).toEqual([]);
    }
  });

  test('has a crate within five moves of each spawn', () => {
    const walk = walkingDistances(routesFor(arena), spawns.slice(0, 1));
    expect(Math.min(...squaresOf(arena, 'crate').map((crate) => walk[crate]!))).toBeLessThanOrEqual(5);
  });
});

describe('between them, the arenas', () => {
  const used = <Item>(pick: (arena: Arena) => readonly Item[]) => new Set(all.flatMap(pick));

  test('use every feature, square, mount and automatic weapon', () => {
    expect(used(featuresOf)).toEqual(new Set(FEATURES));
    expect([...used(({ squares }) => squares.map(({ kind }) => kind))]).toEqual(
      expect.arrayContaining([...PLAIN_TILES]),
    );
    expect(used(({ mounts }) => mounts.map(({ kind }) => kind))).toEqual(new Set(MOUNT_KINDS));
    expect(used(({ automaticWeapons }) => automaticWeapons.map(({ kind }) => kind))).toEqual(new Set(AUTOMATIC_KINDS));
  });

  test.each(MODES)('seat 2 to 8 fighters in %s, which has a default', (mode) => {
    const fitting = all.filter(({ modes }) => modes.includes(mode));
    for (let count = 2; count <= 8; count++) {
      expect(fitting.some(({ fighters }) => fighters.min <= count && count <= fighters.max)).toBe(true);
    }
    expect(fitting).toContain(ARENAS[DEFAULT_ARENA[mode]]);
  });
});
