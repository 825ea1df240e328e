import { ALL_TILES, pieceName, tileSymbol } from '../../games/slagpit/arena/index.ts';
import type { Tile } from '../../games/slagpit/arena/index.ts';
import { escapeXml, xmlLines } from '../xml.ts';

export const TILE_PIXELS = 32;
export const TILESET_PICTURE = 'overrule-tiles.svg';

const COLUMNS = 12;
const SIZE = { width: COLUMNS * TILE_PIXELS, height: Math.ceil(ALL_TILES.length / COLUMNS) * TILE_PIXELS };

const TEAM_FILLS = ['#b3372c', '#2c62b3', '#2b7d3c', '#8f7600'];
const FILLS: Readonly<Record<Tile['kind'], string>> = {
  floor: '#4a4743',
  rock: '#171513',
  crate: '#8a6231',
  acid: '#5a8a12',
  lava: '#e0560f',
  channel: '#74381a',
  lever: '#6b6f78',
  barrel: '#96261c',
  'control-point': '#1f7d80',
  pit: '#000000',
  spawn: '#70706a',
  'flag-base': '#70706a',
  belt: '#33393f',
  teleporter: '#6a44a8',
  entrance: '#8a3c96',
  exit: '#4d3470',
};

const gids = new Map(ALL_TILES.map((tile, index) => [pieceName(tile), index + 1]));
export const gidOf = (tile: Tile): number => gids.get(pieceName(tile)) ?? 0;

/** Every tile, with its name as its class. It lies inside the map, so that the map alone is enough to import. */
export function tilesetLines(): string[] {
  const grid = { tilewidth: TILE_PIXELS, tileheight: TILE_PIXELS, tilecount: ALL_TILES.length, columns: COLUMNS };
  return xmlLines('tileset', { firstgid: 1, name: 'Overrule', ...grid }, [
    ...xmlLines('image', { source: TILESET_PICTURE, ...SIZE }),
    ...ALL_TILES.flatMap((tile, id) => xmlLines('tile', { id, type: pieceName(tile) })),
  ]);
}

/** Flat colours and the symbols of a plan: Tiled draws only the plainest SVG. */
export function tilesetPicture(): string {
  const tiles = ALL_TILES.flatMap((tile, index) => {
    const [x, y] = [(index % COLUMNS) * TILE_PIXELS, Math.floor(index / COLUMNS) * TILE_PIXELS];
    const fill = ('team' in tile ? TEAM_FILLS[tile.team ?? -1] : undefined) ?? FILLS[tile.kind];
    return [
      ...xmlLines('rect', { x, y, width: TILE_PIXELS, height: TILE_PIXELS, fill }),
      `<text x="${x + TILE_PIXELS / 2}" y="${y + 21}" fill="#fff">${escapeXml(tileSymbol(tile))}</text>`,
    ];
  });
  const type = { 'font-family': 'sans-serif', 'font-size': 13, 'font-weight': 'bold', 'text-anchor': 'middle' };
  return `${xmlLines('svg', { xmlns: 'http://www.w3.org/2000/svg', ...SIZE }, xmlLines('g', type, tiles)).join('\n')}\n`;
}
