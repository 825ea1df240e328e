import { TEAM_COLOURS } from './arena.ts';
import type { Edge, Team, Tile } from './arena.ts';
import { ALL_EDGES, ALL_TILES, pieceName } from './pieces.ts';

/** What the symbols of a plan stand for. */
export interface Legend {
  readonly squares: ReadonlyMap<string, Tile>;
  readonly edges: ReadonlyMap<string, Edge>;
}

const ARROWS = { north: '^', east: '>', south: 'v', west: '<' } as const;

const PLAIN_SYMBOLS = {
  floor: '.',
  rock: '###',
  crate: 'C',
  acid: '~',
  lava: '~~~',
  channel: '=',
  lever: 'L',
  barrel: 'B',
  'control-point': 'P',
  pit: 'X',
} as const;

const initial = (team: Team | undefined) => (team === undefined ? '' : (TEAM_COLOURS[team]?.charAt(0) ?? ''));

/** One to three characters. */
export function tileSymbol(tile: Tile): string {
  switch (tile.kind) {
    case 'spawn':
      return `S${initial(tile.team)}`;
    case 'flag-base':
      return `F${initial(tile.team)}`;
    case 'belt':
      return ARROWS[tile.direction];
    case 'teleporter':
      return `T${tile.letter?.toLowerCase() ?? ''}`;
    case 'entrance':
      return `I${tile.number}${initial(tile.team)}`;
    case 'exit':
      return `O${tile.number}`;
    default:
      return PLAIN_SYMBOLS[tile.kind];
  }
}

/** Edges have one character each, so only the common ones have a symbol that needs no legend. */
export const EDGE_SYMBOLS: Readonly<Record<string, string>> = {
  wall: '|',
  'solid wall': '#',
  window: ':',
  cliff: '!',
  door: 'D',
  'solid door': 'H',
  ...Object.fromEntries(Object.entries(ARROWS).map(([direction, arrow]) => [`door ${direction}`, arrow])),
  ...Object.fromEntries(TEAM_COLOURS.map((colour, team) => [`${colour} door`, initial(team)])),
};

/** Enough for every other kind of door. */
export const SPARE_EDGE_SYMBOLS = '123456789acefijkmnopqstuwxzAEJKMNQUWZ$%&@';

export const STANDARD_LEGEND: Legend = {
  squares: new Map(ALL_TILES.map((tile) => [tileSymbol(tile), tile])),
  edges: new Map(
    ALL_EDGES.flatMap((edge) => {
      const symbol = EDGE_SYMBOLS[pieceName(edge)];
      return symbol === undefined ? [] : [[symbol, edge] as const];
    }),
  ),
};
