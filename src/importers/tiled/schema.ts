import * as z from 'zod/mini';
import type { Schema } from '../../kernel/index.ts';
import type { TiledLayer, TiledMap, TiledTemplate, TiledTileset } from './model.ts';

const text = z.optional(z.string());
/** The first value out of range ends the check of a list, as a value of the wrong type does. */
const between = (min: number, max: number) =>
  z.number().check(z.gte(min, { abort: true }), z.lte(max, { abort: true }));
const whole = (min: number, max: number) => z.pipe(between(min, max), z.int());
const coordinate = between(-1e9, 1e9);
const pixels = z.optional(coordinate);
const count = whole(0, 1e9);
const gid = whole(0, 0xffffffff);
const points = z.optional(z.array(z.object({ x: coordinate, y: coordinate })));

const properties = z.optional(
  z.union([z.array(z.object({ name: z.string(), value: z.unknown() })), z.record(z.string(), z.unknown())]),
);
const box = { x: pixels, y: pixels, width: pixels, height: pixels };
const classed = { type: text, class: text, properties };

const objectSchema = z.object({
  ...classed,
  name: text,
  ...box,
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
  chunks: z.optional(
    z.array(z.object({ x: whole(-1e9, 1e9), y: whole(-1e9, 1e9), width: count, height: count, data })),
  ),
  objects: z.optional(z.array(objectSchema)),
  layers: z.optional(z.array(z.lazy(() => layerSchema))),
});

const picture = { image: text, imagewidth: pixels, imageheight: pixels };
const indices = z.array(z.number()).check(z.maxLength(8));
const terrains = z.optional(z.array(z.object({ ...classed, name: text })));
const tile = {
  ...classed,
  ...box,
  ...picture,
  objectgroup: z.optional(z.object({ objects: z.optional(z.array(objectSchema)) })),
  terrain: z.optional(indices),
};
const wangSet = z.object({
  colors: terrains,
  cornercolors: terrains,
  edgecolors: terrains,
  wangtiles: z.optional(z.array(z.object({ tileid: count, wangid: indices }))),
});

export const tilesetSchema: Schema<TiledTileset> = z.object({
  firstgid: z.optional(gid),
  source: text,
  name: text,
  objectalignment: text,
  tilewidth: pixels,
  tileheight: pixels,
  tilerendersize: text,
  tileoffset: z.optional(z.object({ x: pixels, y: pixels })),
  ...picture,
  columns: pixels,
  margin: pixels,
  spacing: pixels,
  tileproperties: z.optional(z.record(z.string(), properties)),
  terrains,
  wangsets: z.optional(z.array(wangSet)),
  tiles: z.optional(z.union([z.array(z.object({ id: count, ...tile })), z.record(z.string(), z.object(tile))])),
});

export const templateSchema: Schema<TiledTemplate> = z.object({
  tileset: z.optional(tilesetSchema),
  object: objectSchema,
});

export const mapSchema: Schema<TiledMap> = z.object({
  width: count,
  height: count,
  tilewidth: whole(1, 1e9),
  tileheight: whole(1, 1e9),
  infinite: z.optional(z.boolean()),
  properties,
  tilesets: z.optional(z.array(tilesetSchema)),
  layers: z.array(layerSchema),
});
