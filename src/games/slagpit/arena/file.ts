import * as z from 'zod/mini';
import {
  checkFormat,
  didYouMean,
  InputError,
  lostLetters,
  msg,
  parseWith,
  quote,
  readJson,
  sortFields,
  type Text,
} from '../../../kernel/index.ts';
import type { FileLimits, StoredFormat } from '../../../kernel/index.ts';
import { AUTOMATIC_KINDS, DIRECTIONS, MAX_FIGHTERS, MIN_FIGHTERS, MODES, MOUNT_KINDS } from './arena.ts';
import type { Arena, Edge, Size, Square, Tile } from './arena.ts';
import { supportedModes } from './check.ts';
import { squareName, squareNamed } from './grid.ts';
import { withMarks } from './marks.ts';
import { ALL_EDGES, ALL_TILES, edgeNamed, pieceName, tileNamed, wordsOf } from './pieces.ts';
import { readPlan, writePlan } from './plan.ts';
import { arenaSchema } from './schema.ts';
import { STANDARD_LEGEND } from './symbols.ts';
import type { Legend } from './symbols.ts';

export const ARENA_FILE: StoredFormat = { format: 'overrule-arena', name: msg('an arena'), version: 2 };
export const ARENA_EXTENSION = '.arena.json';
export const ARENA_LIMITS: FileLimits = { bytes: 4 * 2 ** 20, depth: 8 };

/** One of `values`, in any letter case and with spaces for hyphens. */
const oneOf = <const Value extends string>(values: readonly Value[]) =>
  z.pipe(
    z.pipe(
      z.string(),
      z.transform((text) => wordsOf(text.normalize('NFKC')).join('-') || text),
    ),
    z.enum(values),
  );

const MOST_SYMBOLS = 500;
const symbols = z.optional(
  z
    .record(z.string(), z.string())
    .check(
      z.refine((legend) => Object.keys(legend).length <= MOST_SYMBOLS, `the most allowed is ${MOST_SYMBOLS} symbols.`),
    ),
);
const fileSchema = z.strictObject({
  format: z.string(),
  version: z.number(),
  name: z.optional(z.string()),
  description: z.optional(z.string()),
  modes: z.optional(z.array(oneOf(MODES))),
  fighters: z.optional(z.strictObject({ min: z.number(), max: z.number() })),
  plan: z.array(z.string()),
  legend: z.optional(z.strictObject({ squares: symbols, edges: symbols })),
  lasers: z.optional(z.array(z.strictObject({ triggers: z.string(), field: z.string() }))),
  mounts: z.optional(
    z.array(
      z.strictObject({ kind: oneOf(MOUNT_KINDS), body: z.string(), firing: z.string(), facing: oneOf(DIRECTIONS) }),
    ),
  ),
  automaticWeapons: z.optional(
    z.array(z.strictObject({ kind: oneOf(AUTOMATIC_KINDS), body: z.string(), facing: oneOf(DIRECTIONS) })),
  ),
  marks: z.optional(z.array(z.strictObject({ name: z.string(), squares: z.string() }))),
});

/** All of an arena file but its format, version and plan. */
export type ArenaExtras = Omit<z.output<typeof fileSchema>, 'format' | 'version' | 'plan'>;

/** Hears of what a file holds that could not be used. */
type Warn = (warning: Text) => void;

/** Reads an arena file. Throws `InputError`. Whether the arena is playable is for `checkArena` to say. */
export function readArena(file: string | Uint8Array, warn?: Warn): Arena {
  return arenaFromFile(readJson(file, ARENA_LIMITS), warn);
}

/** As `readArena`, for a file that is already parsed. */
export function arenaFromFile(json: unknown, warn?: Warn): Arena {
  checkFormat(json, ARENA_FILE);
  const { fields, strays } = sortFields(json, Object.keys(fileSchema.shape));
  // With nobody to warn, a stray field is left for the schema to refuse.
  const { plan, ...extras } = parseWith(fileSchema, warn || strays.length === 0 ? fields : json);
  for (const name of strays) warn?.(msg('An arena has no field {name}, so it was left out.', { name: quote(name) }));
  for (const warning of lostLetters(`${extras.name} ${extras.description}`)) warn?.(warning);
  return parseWith(arenaSchema, drawArena(plan, extras));
}

/** An arena from the lines of a plan, with whatever else a file may say about it. */
export function drawArena(plan: readonly string[], extras: ArenaExtras = {}): Arena {
  const drawn = readPlan(plan, legendOf(extras));
  const square = (name: string, what: Text = msg('A laser or a weapon')) => readSquare(drawn, name, what);
  const squares = (names: string, what?: Text) => [
    ...new Set(names.match(/[^\s,;]+/g)?.map((name) => square(name, what))),
  ];
  const marks = (extras.marks ?? []).map((mark) => ({
    ...mark,
    squares: squares(mark.squares, msg('The mark {name}', { name: quote(mark.name) })),
  }));
  const arena: Arena = {
    ...drawn,
    name: extras.name ?? drawn.name,
    description: extras.description ?? '',
    modes: [...new Set(extras.modes ?? supportedModes(drawn))],
    fighters: extras.fighters ?? { min: MIN_FIGHTERS, max: MAX_FIGHTERS },
    lasers: (extras.lasers ?? []).map(({ triggers, field }) => ({
      triggers: squares(triggers),
      field: squares(field),
    })),
    mounts: (extras.mounts ?? []).map((mount) => ({
      ...mount,
      body: square(mount.body),
      firing: square(mount.firing),
    })),
    automaticWeapons: (extras.automaticWeapons ?? []).map((weapon) => ({ ...weapon, body: square(weapon.body) })),
  };
  return withMarks(arena, marks);
}

function readSquare(size: Size, name: string, what: Text): Square {
  const square = squareNamed(size, name);
  if (square !== undefined) return square;
  const last = squareName(size, size.width * size.height - 1);
  throw new InputError(
    msg('{thing} is placed on {square}, but the squares run from A1 to {last}.', {
      thing: what,
      square: quote(name),
      last,
    }),
  );
}

function legendOf({ legend }: ArenaExtras): Legend {
  const squares = new Map(STANDARD_LEGEND.squares);
  const edges = new Map(STANDARD_LEGEND.edges);
  for (const [symbol, name] of Object.entries(legend?.squares ?? {})) {
    squares.set(symbol, tileNamed(name) ?? unknownPiece(symbol, name, 'square', ALL_TILES));
  }
  for (const [symbol, name] of Object.entries(legend?.edges ?? {})) {
    edges.set(symbol, edgeNamed(name) ?? unknownPiece(symbol, name, 'edge', ALL_EDGES));
  }
  return { squares, edges };
}

function unknownPiece(symbol: string, name: string, sort: string, known: readonly (Tile | Edge)[]): never {
  const hint = didYouMean(name, known.map(pieceName));
  throw new InputError(
    msg('The legend says {symbol} is {name}, which is no kind of {sort, select, edge {edge} other {square}}. {hint}', {
      symbol: quote(symbol),
      name: quote(name),
      sort,
      hint,
    }),
  );
}

/** The text of an arena file, laid out to be read: one line for each line of the plan and each weapon. */
export function writeArena(arena: Arena): string {
  const { plan, legend } = writePlan(arena);
  const name = (square: Square) => squareName(arena, square);
  const names = (squares: readonly Square[]) => squares.map(name).join(' ');
  const words = (pieces: ReadonlyMap<string, Tile | Edge>) =>
    Object.fromEntries([...pieces].map(([symbol, piece]) => [symbol, pieceName(piece)]));
  const entries = {
    format: inline(ARENA_FILE.format),
    // Only marks are new in version 2, so an earlier release can still open any arena without them.
    version: inline(arena.marks ? ARENA_FILE.version : 1),
    name: inline(arena.name),
    description: inline(arena.description),
    modes: inline(arena.modes),
    fighters: inline(arena.fighters),
    plan: rows(plan),
    legend: JSON.stringify({ squares: words(legend.squares), edges: words(legend.edges) }, null, 2),
    lasers: rows(arena.lasers.map(({ triggers, field }) => ({ triggers: names(triggers), field: names(field) }))),
    mounts: rows(
      arena.mounts.map(({ kind, body, firing, facing }) => ({ kind, body: name(body), firing: name(firing), facing })),
    ),
    automaticWeapons: rows(
      arena.automaticWeapons.map(({ kind, body, facing }) => ({ kind, body: name(body), facing })),
    ),
    ...(arena.marks && { marks: rows(arena.marks.map((mark) => ({ ...mark, squares: names(mark.squares) }))) }),
  };
  const lines = Object.entries(entries).map(([key, text]) => `"${key}": ${text}`);
  return `${block('{', lines, '}')}\n`;
}

const inline = (value: unknown) =>
  JSON.stringify(value, null, 1)
    .replace(/\n */g, ' ')
    .replace(/^\[ (.*) \]$/, '[$1]');
const rows = (values: readonly unknown[]) => (values.length === 0 ? '[]' : block('[', values.map(inline), ']'));
const block = (open: string, lines: string[], close: string) =>
  `${open}\n${lines.join(',\n').replace(/^ */gm, '  $&')}\n${close}`;
