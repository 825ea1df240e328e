import * as z from 'zod/mini';
import type { Schema } from '../../kernel/index.ts';
import type { TiledLayer, TiledMap, TiledTemplate, TiledTileset } from './model.ts';

const text = z.optional(z.string());
const coordinate = z.number().check(z.gte(-1e9), z.lte(1e9));
const pixels = z.optional(coordinate);
const count = z.int().check(z.gte(0));
const gid = count.check(z.lte(0xffffffff));
const points = z.optional(z.array(z.object({ x: coordinate, y: coordinate })));

const properties = z.optional(
  z.union([z.array(z.object({ name: z.string(), value: z.unknown() })), z.record(z.string(), z.unknown())]),
);
const classed = { type: text, class: text, properties };

const objectSchema = z.object({
  ...classed,
  name: text,
  x: pixels,
  y: pixels,
  width: pixels,
  height: pixels,
  rotation: pixels,
  gid: z.optional(gid),
  visible: z.optional(z.boolean()),
  template: text,
  ellipse: z.optional(z.boolean()),
  polygon: points,
  polyline: points,
});

/** The ids in a list are checked as they are copied, which is many times faster than a schema. */
const data = z.union([z.string(), z.custom<unknown[]>(Array.isArray)]);

const layerSchema: Schema<TiledLayer> = z.object({
  ...classed,
  name: text,
  visible: z.optional(z.boolean()),
  offsetx: pixels,
  offsety: pixels,
  width: z.optional(count),
  height: z.optional(count),
  encoding: text,
  compression: text,
  data: z.optional(data),
  chunks: z.optional(z.array(z.object({ x: z.int32(), y: z.int32(), width: count, height: count, data }))),
  objects: z.optional(z.array(objectSchema)),
  layers: z.optional(z.array(z.lazy(() => layerSchema))),
});

const tile = { ...classed, image: text };

export const tilesetSchema: Schema<TiledTileset> = z.object({
  firstgid: z.optional(gid),
  source: text,
  name: text,
  objectalignment: text,
  tiles: z.optional(z.union([z.array(z.object({ id: count, ...tile })), z.record(z.string(), z.object(tile))])),
});

export const templateSchema: Schema<TiledTemplate> = z.object({
  tileset: z.optional(tilesetSchema),
  object: objectSchema,
});

export const mapSchema: Schema<TiledMap> = z.object({
  width: count,
  height: count,
  tilewidth: count.check(z.gte(1)),
  tileheight: count.check(z.gte(1)),
  infinite: z.optional(z.boolean()),
  properties,
  tilesets: z.optional(z.array(tilesetSchema)),
  layers: z.array(layerSchema),
});
