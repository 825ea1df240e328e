import { DIRECTIONS, PLAIN_TILES, TEAM_COLOURS } from './arena.ts';
import type { Door, Edge, Team, Tile } from './arena.ts';

export const TEAMS: readonly Team[] = TEAM_COLOURS.map((_, team) => team);
export const TELEPORTER_LETTERS: readonly string[] = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
export const TELEPORTER_NUMBERS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const anyTeam = [{}, ...TEAMS.map((team) => ({ team }))];

/** Every tile there is. */
export const ALL_TILES: readonly Tile[] = [
  ...PLAIN_TILES.map((kind): Tile => ({ kind })),
  ...anyTeam.map((team): Tile => ({ kind: 'spawn', ...team })),
  ...TEAMS.map((team): Tile => ({ kind: 'flag-base', team })),
  ...DIRECTIONS.map((direction): Tile => ({ kind: 'belt', direction })),
  { kind: 'teleporter' },
  ...TELEPORTER_LETTERS.map((letter): Tile => ({ kind: 'teleporter', letter })),
  ...TELEPORTER_NUMBERS.flatMap((number): Tile[] => [
    ...anyTeam.map((team): Tile => ({ kind: 'entrance', number, ...team })),
    { kind: 'exit', number },
  ]),
];

/** Every edge there is. */
export const ALL_EDGES: readonly Edge[] = [
  { kind: 'wall' },
  { kind: 'wall', solid: true },
  { kind: 'window' },
  { kind: 'cliff' },
  ...[{}, ...DIRECTIONS.map((oneWay) => ({ oneWay }))].flatMap((way) =>
    [{}, { solid: true } as const].flatMap((solid) =>
      anyTeam.map((team): Door => ({ kind: 'door', ...way, ...solid, ...team })),
    ),
  ),
];

/** A piece in words, as legends and Tiled classes have it: `red spawn`, `belt east`, `solid door north`. */
export function pieceName(piece: Tile | Edge): string {
  return [
    'solid' in piece && piece.solid && 'solid',
    'team' in piece && piece.team !== undefined && TEAM_COLOURS[piece.team],
    piece.kind.replace('-', ' '),
    'direction' in piece && piece.direction,
    'oneWay' in piece && piece.oneWay,
    'letter' in piece && piece.letter,
    'number' in piece && piece.number,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The words of a name, in lower case, whatever parts them. */
export const wordsOf = (name: string): string[] => name.toLowerCase().match(/[a-z]+|\d+/g) ?? [];

const keyOf = (name: string) => wordsOf(name).sort().join(' ');
const tilesByName = new Map(ALL_TILES.map((tile) => [keyOf(pieceName(tile)), tile]));
const edgesByName = new Map(ALL_EDGES.map((edge) => [keyOf(pieceName(edge)), edge]));

/** The tile with this `pieceName`, in any letter case and word order. */
export const tileNamed = (name: string): Tile | undefined => tilesByName.get(keyOf(name));
export const edgeNamed = (name: string): Edge | undefined => edgesByName.get(keyOf(name));
