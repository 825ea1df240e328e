import { pieceName, listEdges, squareName, tileSymbol } from '../games/slagpit/arena/index.ts';
import type { Arena } from '../games/slagpit/arena/index.ts';
import { english } from '../kernel/index.ts';
import { importMap } from './index.ts';
import type { Imported, ImportOptions } from './index.ts';

export const bytesOf = (content: string | object): Uint8Array =>
  new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content));

export const imported = (content: string | object, options?: ImportOptions): Imported =>
  importMap({ name: 'test-map.file', bytes: bytesOf(content) }, options);

/** A Tiled map in XML, with tiles ten pixels wide. */
export const tmx = (width: number, height: number, content: string, attributes = ''): string =>
  `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="10" tileheight="10" ${attributes}>
${content}
</map>`;

export const csvLayer = (name: string, cells: string, attributes = ''): string =>
  `<layer name="${name}" ${attributes}><data encoding="csv">\n${cells}\n</data></layer>`;

/** An arena's rows as symbols. The spawns and crates that an importer adds are shown as the floor they stand on. */
export function rowsOf({ arena, warnings }: Imported): string[] {
  const added =
    warnings
      .map(english)
      .join()
      .match(/(?<=added .*?)\b[A-Z]+\d+\b/g) ?? [];
  const symbols = arena.squares.map((tile, square) =>
    added.some((name) => name === squareName(arena, square)) ? '.' : tileSymbol(tile),
  );
  return Array.from({ length: arena.height }, (_, y) =>
    symbols.slice(y * arena.width, (y + 1) * arena.width).join(' '),
  );
}

export const edgesOf = (arena: Arena): string[] =>
  listEdges(arena).map(({ square, side, edge }) => `${pieceName(edge)} ${side} of ${squareName(arena, square)}`);

const points = (...pairs: [number, number][]) => pairs.map(([x, y]) => ({ x: x + 10, y: y + 20 }));

/** Two rooms of 2 × 3 with a door between them, in a void one square wide. Its origin is at (10, 20). */
export const twoRooms = {
  format: 0.3,
  resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: 6, y: 5 }, pixels_per_grid: 70 },
  line_of_sight: [points([1, 1], [5, 1], [5, 4], [1, 4], [1, 1]), points([3, 1], [3, 2]), points([3, 3], [3, 4])],
  portals: [{ bounds: points([3, 2], [3, 3]), closed: true }],
  image: '',
} as const;
