import * as z from 'zod/mini';
import {
  AUTOMATIC_KINDS,
  DIRECTIONS,
  MAX_FIGHTERS,
  MAX_SIDE,
  MIN_FIGHTERS,
  MODES,
  MOUNT_KINDS,
  PLAIN_TILES,
  TEAM_COLOURS,
} from './arena.ts';
import type { Arena, Door, Edge } from './arena.ts';
import { edgeCount } from './grid.ts';
import { MAX_MARK_NAME, MAX_MARKS } from './marks.ts';
import { TELEPORTER_NUMBERS } from './pieces.ts';

export const MAX_NAME = 60;
export const MAX_DESCRIPTION = 400;
/** The most lasers, the most mounts, and the most automatic weapons. */
export const MAX_FIXTURES = 64;

const between = (min: number, max: number) => z.int().check(z.gte(min, { abort: true }), z.lte(max, { abort: true }));
const listOf = <Item extends z.ZodMiniType>(item: Item, max: number) => z.array(item).check(z.maxLength(max));

const AREA = MAX_SIDE * MAX_SIDE;
const square = between(0, AREA - 1);
const direction = z.enum(DIRECTIONS);
const team = between(0, TEAM_COLOURS.length - 1);
const number = between(1, TELEPORTER_NUMBERS.length);
const solid = z.optional(z.literal(true));
const fighterCount = between(MIN_FIGHTERS, MAX_FIGHTERS);

const tile = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(PLAIN_TILES) }),
  z.object({ kind: z.literal('spawn'), team: z.optional(team) }),
  z.object({ kind: z.literal('flag-base'), team }),
  z.object({ kind: z.literal('belt'), direction }),
  z.object({ kind: z.literal('teleporter'), letter: z.optional(z.string().check(z.regex(/^[A-Z]$/))) }),
  z.object({ kind: z.literal('entrance'), number, team: z.optional(team) }),
  z.object({ kind: z.literal('exit'), number }),
]);

const door = z.object({
  kind: z.literal('door'),
  oneWay: z.optional(direction),
  solid,
  team: z.optional(team),
});

export const edgeSchema: z.ZodMiniType<Edge> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('wall'), solid }),
  z.object({ kind: z.enum(['window', 'cliff']) }),
  door,
]);
export const doorSchema: z.ZodMiniType<Door> = door;

const squaresUsed = (arena: Arena) => [
  ...arena.lasers.flatMap(({ triggers, field }) => [...triggers, ...field]),
  ...arena.mounts.flatMap(({ body, firing }) => [body, firing]),
  ...arena.automaticWeapons.map(({ body }) => body),
  ...(arena.marks ?? []).flatMap(({ squares }) => squares),
];

/** An `Arena` as saves, rooms and browser storage hold it. It checks the shape; `checkArena` says if it is playable. */
export const arenaSchema: z.ZodMiniType<Arena> = z
  .object({
    name: z.string().check(z.minLength(1), z.maxLength(MAX_NAME)),
    description: z.string().check(z.maxLength(MAX_DESCRIPTION)),
    width: between(1, MAX_SIDE),
    height: between(1, MAX_SIDE),
    modes: listOf(z.enum(MODES), MODES.length).check(z.minLength(1)),
    fighters: z
      .object({ min: fighterCount, max: fighterCount })
      .check(z.refine(({ min, max }) => min <= max, 'min is more than max.')),
    squares: listOf(tile, AREA),
    edges: listOf(z.nullable(edgeSchema), edgeCount({ width: MAX_SIDE, height: MAX_SIDE })),
    lasers: listOf(z.object({ triggers: listOf(square, AREA), field: listOf(square, AREA) }), MAX_FIXTURES),
    mounts: listOf(
      z.object({ kind: z.enum(MOUNT_KINDS), body: square, firing: square, facing: direction }),
      MAX_FIXTURES,
    ),
    automaticWeapons: listOf(
      z.object({ kind: z.enum(AUTOMATIC_KINDS), body: square, facing: direction }),
      MAX_FIXTURES,
    ),
    marks: z.optional(
      listOf(
        z.object({ name: z.string().check(z.minLength(1), z.maxLength(MAX_MARK_NAME)), squares: listOf(square, AREA) }),
        MAX_MARKS,
      ),
    ),
  })
  .check(
    z.refine(
      (arena) => arena.squares.length === arena.width * arena.height && arena.edges.length === edgeCount(arena),
      'the squares and edges do not match the width and height.',
    ),
    z.refine(
      (arena) => squaresUsed(arena).every((used) => used < arena.squares.length),
      'a laser, a weapon or a mark lies beyond the map.',
    ),
  );
