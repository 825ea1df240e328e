import {
  DIRECTIONS,
  edgeAt,
  neighbour,
  ROCK,
  routesFor,
  squareName,
  squareNamed,
  walkingDistances,
} from '../games/slagpit/arena/index.ts';
import type { Arena, Square } from '../games/slagpit/arena/index.ts';
import { english, InputError, msg, quote } from '../kernel/index.ts';
import { withTiles } from './furnish.ts';
import type { Imported, ImportOptions, Warnings } from './report.ts';

/** Squares that can be walked between, and what lies round them. */
interface Region {
  readonly squares: readonly Square[];
  readonly hasDoor: boolean;
  /** The sides of its squares that lie on the map's rim. */
  readonly rim: number;
  /** For each side of its squares that a wall parts from another region, the square beyond. */
  readonly beyond: readonly Square[];
}

/** A region that is enclosed or has doors may be this much smaller than the void, and still be what the map is about. */
const INDOOR_WEIGHT = 6;

/**
 * Turns the void of a map that is only walls into rock. That is all but the regions of `ground`, or with none given,
 * whatever touches the rim and is cut off from the likeliest region.
 */
export function withoutVoid(
  arena: Arena,
  { ground = [], hasFlags }: ImportOptions,
  warnings: Warnings,
): Pick<Imported, 'arena' | 'regions' | 'ground'> {
  const chosen = ground.map((name) => {
    const square = squareNamed(arena, name);
    if (square !== undefined) return square;
    const last = squareName(arena, arena.squares.length - 1);
    throw new InputError(`The ground must be a square from A1 to ${last}, not ${quote(name)}.`);
  });
  const ranked = likeliestFirst(regionsOf(arena));
  const isVoid = ({ squares, rim }: Region, rank: number) =>
    chosen.length > 0 ? !chosen.some((square) => squares.includes(square)) : rank > 0 && rim > 0;
  const outside = ranked.filter(isVoid).flatMap(({ squares }) => squares);
  const regions = ranked.map(({ squares }) => ({ square: squareName(arena, squares[0] ?? 0), size: squares.length }));
  warnings.add(msg('Took a square outside the walls for rock'), outside.length);
  if (chosen.length === 0 && regions.length > 1) {
    const guess = msg('The file does not say which side of a wall is ground. Guessed the side with {square}', {
      square: regions[0]?.square ?? '',
    });
    warnings.add(hasFlags ? `${english(guess)}; name another with --ground SQUARE` : guess);
  }
  return {
    arena: withTiles(arena, outside, ROCK),
    regions,
    ground: regions[ranked.findIndex((each, rank) => !isVoid(each, rank))]?.square,
  };
}

/** Ground is large, has doors or more wall than rim round it, and runs between the blocks that it parts. */
function likeliestFirst(regions: readonly Region[]): Region[] {
  const rimRegionAt = new Map(regions.flatMap((each) => (each.rim > 0 ? each.squares.map((at) => [at, each]) : [])));
  const hasDoors = regions.some(({ hasDoor }) => hasDoor);
  const weight = ({ squares, hasDoor, rim, beyond }: Region) => {
    const walled = hasDoor ? 1 : beyond.length / (beyond.length + rim);
    const blocks = hasDoors ? 1 : new Set(beyond.flatMap((square) => rimRegionAt.get(square) ?? [])).size;
    return squares.length * (1 + (INDOOR_WEIGHT - 1) * walled ** 2) * Math.max(1, blocks);
  };
  return regions
    .map((region) => ({ region, weight: weight(region) }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ region }) => region);
}

function regionsOf(arena: Arena): Region[] {
  const routes = routesFor(arena);
  const regions: Region[] = [];
  for (let left = [...arena.squares.keys()]; left.length > 0;) {
    const moves = walkingDistances(routes, left.slice(0, 1));
    const squares = left.filter((square) => moves[square] !== Infinity);
    const next = squares.flatMap((square) => DIRECTIONS.map((side) => neighbour(arena, square, side)));
    regions.push({
      squares,
      hasDoor: squares.some((square) => DIRECTIONS.some((side) => edgeAt(arena, square, side)?.kind === 'door')),
      rim: next.filter((square) => square === undefined).length,
      beyond: next.filter((square) => square !== undefined).filter((square) => moves[square] === Infinity),
    });
    left = left.filter((square) => moves[square] === Infinity);
  }
  return regions;
}
