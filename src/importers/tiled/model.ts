import type { Point, Size } from '../../games/slagpit/arena/index.ts';

/* The parts of Tiled's JSON format that an arena has a use for. XML files are put into the same shape first. */

/** Before Tiled 1.2, properties were an object and not a list. */
export type TiledProperties = { name: string; value?: unknown }[] | Record<string, unknown> | undefined;

export interface Named {
  readonly name?: string;
  /** What Tiled 1.9 alone calls `class` on a tile or an object. On a layer it is the kind of layer. */
  readonly type?: string;
  readonly class?: string;
  readonly image?: string;
  readonly properties?: TiledProperties;
}

/** Measured in pixels. */
export interface TiledObject extends Named, Partial<Point>, Partial<Size> {
  /** Degrees clockwise round its position. */
  readonly rotation?: number;
  readonly gid?: number;
  readonly visible?: boolean;
  readonly template?: string;
  readonly ellipse?: boolean;
  readonly polygon?: readonly Point[];
  readonly polyline?: readonly Point[];
}

export type TiledData = string | readonly unknown[];

export interface TiledLayer extends Named, Partial<Size> {
  readonly visible?: boolean;
  readonly offsetx?: number;
  readonly offsety?: number;
  readonly encoding?: string;
  readonly compression?: string;
  readonly data?: TiledData;
  readonly chunks?: readonly (Point & Size & { readonly data: TiledData })[];
  readonly objects?: readonly TiledObject[];
  readonly layers?: readonly TiledLayer[];
}

export interface TiledTileset {
  readonly firstgid?: number;
  readonly source?: string;
  readonly name?: string;
  readonly objectalignment?: string;
  /** Before Tiled 1.2, tiles were keyed by their id. */
  readonly tiles?: (Named & { readonly id: number })[] | Record<string, Named>;
}

export interface TiledTemplate {
  readonly tileset?: TiledTileset;
  readonly object: TiledObject;
}

export interface TiledMap extends Size {
  readonly tilewidth: number;
  readonly tileheight: number;
  readonly infinite?: boolean;
  readonly properties?: TiledProperties;
  readonly tilesets?: readonly TiledTileset[];
  readonly layers: readonly TiledLayer[];
}

/** Properties by their names in lower case. */
export function propertiesOf(given: TiledProperties): Map<string, unknown> {
  const pairs = Array.isArray(given)
    ? given.map(({ name, value }) => [name, value] as const)
    : Object.entries(given ?? {});
  return new Map(pairs.map(([name, value]) => [name.toLowerCase(), value]));
}
