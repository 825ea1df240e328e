import type { Point } from '../../games/slagpit/arena/index.ts';
import { msg, quote, within } from '../../kernel/index.ts';
import { budget } from '../limits.ts';
import { readCells, tileId } from './cells.ts';
import { namingOf } from './naming.ts';
import type { Naming } from './naming.ts';
import type { TiledLayer, TiledMap, TiledObject } from './model.ts';

interface Chunk extends Point {
  readonly width: number;
  readonly cells: Uint32Array;
}

/** A layer, with all that its groups pass down to it. */
export interface Layer {
  readonly type: string | undefined;
  readonly path: string;
  readonly visible: boolean;
  /** In squares. */
  readonly offset: Point;
  /** Its own, then each group's, from the inside out. */
  readonly namings: readonly Naming[];
  readonly chunks: readonly Chunk[];
  readonly objects: readonly TiledObject[];
}

/** Every layer but groups, bottom first, with its cells decoded. */
export function layersOf(map: TiledMap): Layer[] {
  const layers: Layer[] = [];
  const use = {
    layers: budget('layers'),
    chunks: budget('chunks'),
    cells: budget('cells'),
    objects: budget('objects'),
  };
  const chunksOf = (layer: TiledLayer): Chunk[] => {
    const { width = map.width, height = map.height, data = [] } = layer;
    const isBlank = map.infinite && (typeof data === 'string' ? data.trim() : data).length === 0;
    return (layer.chunks ?? (isBlank ? [] : [{ x: 0, y: 0, width, height, data }])).map((chunk) => {
      use.cells(chunk.width * chunk.height);
      const cells = within(msg('Layer {name}', { name: quote(layer.name ?? '') }), () =>
        readCells(chunk.data, layer, chunk.width * chunk.height),
      );
      return { x: chunk.x, y: chunk.y, width: chunk.width, cells };
    });
  };
  const visit = (layer: TiledLayer, group?: Layer) => {
    use.layers(1);
    use.chunks(layer.chunks?.length ?? 0);
    use.objects(layer.objects?.length ?? 0);
    const path = (group ? `${group.path}/` : '') + (layer.name ?? '');
    const flat: Layer = {
      type: layer.type,
      path,
      visible: layer.visible !== false && group?.visible !== false,
      offset: {
        x: (group?.offset.x ?? 0) + (layer.offsetx ?? 0) / map.tilewidth,
        y: (group?.offset.y ?? 0) + (layer.offsety ?? 0) / map.tileheight,
      },
      namings: [{ ...namingOf('layer', { ...layer, type: undefined }), aliases: [path] }, ...(group?.namings ?? [])],
      chunks: layer.type === 'tilelayer' ? chunksOf(layer) : [],
      objects: layer.objects ?? [],
    };
    if (layer.type !== 'group') layers.push(flat);
    else for (const child of layer.layers ?? []) visit(child, flat);
  };
  for (const layer of map.layers) visit(layer);
  return layers;
}

/** Visits each painted cell, at the square nearest to where the layer's offset puts it. */
export function eachCell({ chunks, offset }: Layer, visit: (x: number, y: number, gid: number) => void): void {
  for (const { x, y, width, cells } of chunks) {
    const [left, top] = [x + Math.round(offset.x), y + Math.round(offset.y)];
    cells.forEach((gid, index) => {
      if (tileId(gid) !== 0) visit(left + (index % width), top + Math.floor(index / width), gid);
    });
  }
}
