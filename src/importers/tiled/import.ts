import * as z from 'zod/mini';
import { FLOOR, ROCK } from '../../games/slagpit/arena/index.ts';
import { InputError, msg, must, parseWith, quote } from '../../kernel/index.ts';
import { furnish } from '../furnish.ts';
import { budget } from '../limits.ts';
import { isFloor } from '../meaning.ts';
import { countEdges, Warnings } from '../report.ts';
import type { Imported, ImportOptions } from '../report.ts';
import { Extent, fitsArena, Sketch } from '../sketch.ts';
import type { Bounds } from '../sketch.ts';
import { eachCell, layersOf } from './layers.ts';
import type { Layer } from './layers.ts';
import { Marks } from './marks.ts';
import type { Figure, Stamp } from './marks.ts';
import { isOwnExport, withOwnProperties } from './own-properties.ts';
import { Painter } from './painter.ts';
import { mapSchema } from './schema.ts';
import type { TiledMap } from './model.ts';

/** A layer that counts, and what everything on it means. */
interface Drawing {
  readonly layer: Layer;
  readonly tiles: ReadonlyMap<number, Stamp>;
  readonly figures: readonly Figure[];
}

/** Imports a map in the shape of Tiled's JSON format. */
export function importTiled(json: unknown, name: string, options: ImportOptions): Imported {
  const { orientation } = parseWith(z.object({ orientation: z.optional(z.string()) }), json);
  if (orientation !== undefined && orientation.trim().toLowerCase() !== 'orthogonal') {
    throw new InputError(
      msg('The map is {orientation}. Only orthogonal maps, with a square grid, can be arenas.', {
        orientation: quote(orientation),
      }),
    );
  }
  const map = parseWith(mapSchema, json);
  const warnings = new Warnings();
  const marks = new Marks(map, options, warnings);
  const useTiles = budget('tiles');
  const counted = layersOf(map).map((layer) => {
    const uses = usesOf(layer, useTiles);
    return { layer, uses, cells: [...uses.values()].reduce((sum, count) => sum + count, 0) };
  });
  const drawings = counted
    .filter(({ layer, cells }) => isDrawn(layer, warnings) && marks.counts(layer, cells + layer.objects.length))
    .map(({ layer, uses }) => ({ layer, tiles: marks.tiles(layer, uses), figures: marks.figures(layer) }));
  const unmapped = marks.finish();

  const isOwn = isOwnExport(map);
  const hasGround = isOwn || drawings.some(({ tiles }) => [...tiles.values()].some(isGround));
  const sketch = new Sketch(boundsOf(map, drawings, hasGround, warnings));
  if (!hasGround) warnings.add(msg('No cell is painted as floor, so every empty cell was taken for floor'));
  const painter = new Painter(sketch, warnings);
  for (const { layer, tiles, figures } of drawings) {
    eachCell(layer, (x, y, gid) => painter.stamp({ x, y }, must(tiles.get(gid))));
    for (const { shape, meaning } of figures) painter.shape(shape, meaning);
  }
  const drawn = { ...painter.finish(hasGround ? ROCK : FLOOR), name };
  const arena = isOwn ? withOwnProperties(drawn, map) : furnish(drawn, warnings);
  return {
    arena,
    ...countEdges(arena),
    layers: counted
      .filter(({ layer }) => layer.type === 'tilelayer')
      .map(({ layer, cells }) => ({ name: layer.path, tiles: cells })),
    warnings: warnings.list(),
    unmapped,
  };
}

const isGround = ({ meaning, figures }: Stamp) => (meaning ? isFloor(meaning) : figures.length === 0);

function usesOf(layer: Layer, useTiles: (count: number) => void): Map<number, number> {
  const uses = new Map<number, number>();
  eachCell(layer, (_x, _y, gid) => {
    if (!uses.has(gid)) useTiles(1);
    uses.set(gid, (uses.get(gid) ?? 0) + 1);
  });
  return uses;
}

function isDrawn({ type, path, offset }: Layer, warnings: Warnings): boolean {
  const isKnown = type === 'tilelayer' || type === 'objectgroup';
  if (!isKnown)
    warnings.add(msg('Dropped layer {layer}, which holds neither tiles nor objects', { layer: quote(path) }));
  else if (type === 'tilelayer' && !(Number.isInteger(offset.x) && Number.isInteger(offset.y))) {
    warnings.add(msg('Rounded the offset of layer {layer} to whole squares', { layer: quote(path) }));
  }
  return isKnown;
}

/** The painted cells. A map with no painted ground is as large as it says, or else as all that is on it. */
function boundsOf(map: TiledMap, drawings: readonly Drawing[], hasGround: boolean, warnings: Warnings): Bounds {
  const stated = { x: 0, y: 0, width: map.width, height: map.height };
  const extent = new Extent();
  for (const { layer, tiles, figures } of drawings) {
    eachCell(layer, (x, y, gid) => {
      const { meaning, cover } = must(tiles.get(gid));
      if (meaning?.is === 'nothing') return;
      // A large tile may hang over the rim of a finite map, which does not grow for it.
      const inMap = (at: number, cell: number, length: number) =>
        map.infinite ? at : Math.max(Math.min(0, cell), Math.min(Math.max(length, cell + 1), at));
      for (const far of [0, 1]) {
        extent.add(
          inMap(x + cover.x + far * cover.width, x, map.width),
          inMap(y + cover.y + far * cover.height, y, map.height),
        );
      }
    });
    if (!hasGround) for (const { shape } of figures) for (const { x, y } of shape.points) extent.add(x, y);
  }
  const { bounds } = extent;
  if (!bounds) throw new InputError(msg('The map is empty: no visible layer has a painted cell or a known object.'));
  if (map.infinite) return bounds;
  if (!hasGround && fitsArena(stated) && stated.width * stated.height > 0) return stated;
  if (bounds.width < map.width || bounds.height < map.height) {
    warnings.add(
      msg('Cropped the map from {before} to its content, {after}', {
        before: `${map.width} × ${map.height}`,
        after: `${bounds.width} × ${bounds.height}`,
      }),
    );
  }
  return bounds;
}
