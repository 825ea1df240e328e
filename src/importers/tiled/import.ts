import * as z from 'zod/mini';
import { FLOOR, ROCK } from '../../games/slagpit/arena/index.ts';
import { InputError, parseWith, quote } from '../../kernel/index.ts';
import { furnish } from '../furnish.ts';
import { budget } from '../limits.ts';
import type { Meaning } from '../meaning.ts';
import { countEdges, Warnings } from '../report.ts';
import type { Imported, ImportOptions } from '../report.ts';
import { Extent, fitsArena, Sketch } from '../sketch.ts';
import type { Bounds } from '../sketch.ts';
import { eachCell, layersOf } from './layers.ts';
import type { Layer } from './layers.ts';
import { Marks } from './marks.ts';
import type { Figure } from './marks.ts';
import { isOwnExport, withOwnProperties } from './own-properties.ts';
import { Painter } from './painter.ts';
import { mapSchema } from './schema.ts';
import type { TiledMap } from './model.ts';

/** A visible layer, and what everything on it means. */
interface Drawing {
  readonly layer: Layer;
  readonly tiles: ReadonlyMap<number, Meaning | undefined>;
  readonly figures: readonly Figure[];
}

/** Imports a map in the shape of Tiled's JSON format. */
export function importTiled(json: unknown, name: string, options: ImportOptions): Imported {
  const { orientation } = parseWith(z.object({ orientation: z.optional(z.string()) }), json);
  if (orientation !== undefined && orientation.toLowerCase() !== 'orthogonal') {
    throw new InputError(`The map is ${quote(orientation)}. Only orthogonal maps, with a square grid, can be arenas.`);
  }
  const map = parseWith(mapSchema, json);
  const warnings = new Warnings();
  const marks = new Marks(map, options, warnings);
  const useTiles = budget('tiles');
  const counted = layersOf(map).map((layer) => ({ layer, uses: usesOf(layer, useTiles) }));
  const drawings = counted
    .filter(({ layer }) => isUsable(layer, warnings))
    .map(({ layer, uses }) => ({ layer, tiles: marks.tiles(layer, uses), figures: marks.figures(layer) }));

  const isOwn = isOwnExport(map);
  const hasGround = isOwn || drawings.some(({ tiles }) => [...tiles.values()].some(isGround));
  const sketch = new Sketch(boundsOf(map, drawings, hasGround, warnings));
  if (!hasGround) warnings.add('No cell is painted as floor, so every empty cell was taken for floor');
  const painter = new Painter(sketch, warnings);
  for (const { layer, tiles, figures } of drawings) {
    eachCell(layer, (x, y, gid) => {
      const square = sketch.squareAt({ x, y });
      if (square !== undefined) painter.square(square, tiles.get(gid));
      else if (tiles.get(gid)?.is !== 'nothing')
        warnings.add('Clipped a cell that its layer’s offset put outside the map');
    });
    for (const { shape, meaning } of figures) painter.shape(shape, meaning);
  }
  const drawn = { ...painter.finish(hasGround ? ROCK : FLOOR), name };
  const arena = isOwn ? withOwnProperties(drawn, map) : furnish(drawn, warnings);
  return {
    arena,
    ...countEdges(arena),
    layers: counted
      .filter(({ layer }) => layer.type === 'tilelayer')
      .map(({ layer, uses }) => ({
        name: layer.path,
        tiles: [...uses.values()].reduce((sum, count) => sum + count, 0),
      })),
    warnings: warnings.list(),
    unmapped: marks.unmapped,
  };
}

const isGround = (meaning: Meaning | undefined) => !meaning || (meaning.is === 'tile' && meaning.tile.kind === 'floor');

function usesOf(layer: Layer, useTiles: (count: number) => void): Map<number, number> {
  const uses = new Map<number, number>();
  eachCell(layer, (_x, _y, gid) => {
    if (!uses.has(gid)) useTiles(1);
    uses.set(gid, (uses.get(gid) ?? 0) + 1);
  });
  return uses;
}

function isUsable({ type, path, visible, offset }: Layer, warnings: Warnings): boolean {
  const isDrawn = type === 'tilelayer' || type === 'objectgroup';
  if (!isDrawn) warnings.add(`Dropped layer ${quote(path)}, which holds neither tiles nor objects`);
  else if (!visible) warnings.add(`Dropped the hidden layer ${quote(path)}`);
  else if (type === 'tilelayer' && !(Number.isInteger(offset.x) && Number.isInteger(offset.y))) {
    warnings.add(`Rounded the offset of layer ${quote(path)} to whole squares`);
  }
  return isDrawn && visible;
}

/** The painted cells. A map with no painted ground is as large as it says, or else as all that is on it. */
function boundsOf(map: TiledMap, drawings: readonly Drawing[], hasGround: boolean, warnings: Warnings): Bounds {
  const stated = { x: 0, y: 0, width: map.width, height: map.height };
  const extent = new Extent();
  for (const { layer, tiles, figures } of drawings) {
    eachCell(layer, (x, y, gid) => {
      if (tiles.get(gid)?.is === 'nothing') return;
      extent.add(x, y);
      extent.add(x + 1, y + 1);
    });
    if (!hasGround) for (const { shape } of figures) for (const { x, y } of shape.points) extent.add(x, y);
  }
  const { bounds } = extent;
  if (!bounds) throw new InputError('The map is empty: no visible layer has a painted cell or a known object.');
  if (map.infinite) return bounds;
  if (!hasGround && fitsArena(stated) && stated.width * stated.height > 0) return stated;
  if (bounds.width < map.width || bounds.height < map.height) {
    warnings.add(
      `Cropped the map from ${map.width} × ${map.height} to its content, ${bounds.width} × ${bounds.height}`,
    );
  }
  return bounds;
}
