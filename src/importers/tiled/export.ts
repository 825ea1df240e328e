import { listEdges, pieceName, pointOf } from '../../games/slagpit/arena/index.ts';
import type { Arena, Point, Square } from '../../games/slagpit/arena/index.ts';
import { xmlLines } from '../xml.ts';
import { ownProperties } from './own-properties.ts';
import { gidOf, TILE_PIXELS, TILESET_PICTURE, tilesetLines, tilesetPicture } from './tileset.ts';

export interface TiledExport {
  /** The text of a `.tmx` file. */
  readonly map: string;
  /** The tileset's picture, which Tiled looks for beside the map. */
  readonly picture: { readonly name: string; readonly text: string };
}

/** An object, in squares: a line to `reach` from its position, or else the one square there. */
interface Figure extends Point {
  readonly type: string;
  readonly reach?: Point;
}

/** An arena as a Tiled map that imports as the same arena. */
export function exportTiled(arena: Arena): TiledExport {
  const { width, height } = arena;
  const rows = Array.from({ length: height }, (_, y) =>
    arena.squares
      .slice(y * width, (y + 1) * width)
      .map(gidOf)
      .join(),
  );
  const groups = [
    { name: 'Edges', color: '#f2efe9', figures: edgesOf(arena) },
    { name: 'Beams', color: '#ff4060', figures: lasersOf(arena) },
    { name: 'Weapons', color: '#ffb020', figures: weaponsOf(arena) },
  ];
  let objects = 0;
  const content = [
    ...xmlLines(
      'properties',
      {},
      Object.entries(ownProperties(arena)).flatMap(([name, value]) => xmlLines('property', { name, value })),
    ),
    ...tilesetLines(),
    ...xmlLines(
      'layer',
      { id: 1, name: 'Squares', width, height },
      xmlLines('data', { encoding: 'csv' }, rows.join(',\n').split('\n')),
    ),
    ...groups.flatMap(({ figures, ...group }, index) =>
      xmlLines(
        'objectgroup',
        { id: index + 2, ...group },
        figures.flatMap((figure) => objectLines(figure, ++objects)),
      ),
    ),
  ];
  const grid = { width, height, tilewidth: TILE_PIXELS, tileheight: TILE_PIXELS, infinite: 0 };
  const ids = { nextlayerid: groups.length + 2, nextobjectid: objects + 1 };
  const map = xmlLines('map', { version: '1.10', orientation: 'orthogonal', ...grid, ...ids }, content);
  return {
    map: `<?xml version="1.0" encoding="UTF-8"?>\n${map.join('\n')}\n`,
    picture: { name: TILESET_PICTURE, text: tilesetPicture() },
  };
}

function objectLines({ type, x, y, reach }: Figure, id: number): string[] {
  const placed = { id, type, x: x * TILE_PIXELS, y: y * TILE_PIXELS };
  if (!reach) return xmlLines('object', { ...placed, width: TILE_PIXELS, height: TILE_PIXELS });
  const points = `0,0 ${reach.x * TILE_PIXELS},${reach.y * TILE_PIXELS}`;
  return xmlLines('object', placed, xmlLines('polyline', { points }));
}

function edgesOf(arena: Arena): Figure[] {
  return listEdges(arena).map(({ square, side, edge }) => {
    const { x, y } = pointOf(arena, square);
    const reach = side === 'north' || side === 'south' ? { x: 1, y: 0 } : { x: 0, y: 1 };
    return { type: pieceName(edge), x: x + Number(side === 'east'), y: y + Number(side === 'south'), reach };
  });
}

function lasersOf(arena: Arena): Figure[] {
  const each = (squares: readonly Square[], type: string) =>
    squares.map((square) => ({ type, ...pointOf(arena, square) }));
  return arena.lasers.flatMap(({ triggers, field }, index) => [
    ...each(triggers, `laser trigger ${index + 1}`),
    ...each(field, `laser field ${index + 1}`),
  ]);
}

/** A mount is a line from the middle of its body to the middle of its firing square. */
function weaponsOf(arena: Arena): Figure[] {
  const mounts = arena.mounts.map(({ kind, facing, body, firing }) => {
    const [from, to] = [pointOf(arena, body), pointOf(arena, firing)];
    return {
      type: `${kind} ${facing}`,
      x: from.x + 0.5,
      y: from.y + 0.5,
      reach: { x: to.x - from.x, y: to.y - from.y },
    };
  });
  const automatic = arena.automaticWeapons.map(({ kind, facing, body }) => ({
    type: `${kind} ${facing}`,
    ...pointOf(arena, body),
  }));
  return [...mounts, ...automatic];
}
