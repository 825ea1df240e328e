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

export interface TiledTile extends Named, Partial<Point>, Partial<Size> {
  readonly imagewidth?: number;
  readonly imageheight?: number;
  /** Its collision shapes, in pixels from its top left corner. */
  readonly objectgroup?: { readonly objects?: readonly TiledObject[] };
  /** Before Tiled 1.5: for each corner, an index into the tileset's `terrains`, or -1. */
  readonly terrain?: readonly number[];
}

export interface WangSet {
  readonly colors?: readonly Named[];
  /** Before Tiled 1.5, corners and edges had colours of their own. */
  readonly cornercolors?: readonly Named[];
  readonly edgecolors?: readonly Named[];
  /** `wangid` goes clockwise from the top edge, through edges and corners by turns. Colours count from 1. */
  readonly wangtiles?: readonly { readonly tileid: number; readonly wangid: readonly number[] }[];
}

export interface TiledTileset {
  readonly firstgid?: number;
  readonly source?: string;
  readonly name?: string;
  readonly objectalignment?: string;
  readonly tilewidth?: number;
  readonly tileheight?: number;
  /** `grid` if tiles are drawn at the size of the map's cells. */
  readonly tilerendersize?: string;
  readonly tileoffset?: Partial<Point>;
  readonly image?: string;
  readonly imagewidth?: number;
  readonly columns?: number;
  readonly margin?: number;
  readonly spacing?: number;
  /** Before Tiled 1.2, tiles were keyed by their id, and their properties lay apart. */
  readonly tiles?: (TiledTile & { readonly id: number })[] | Record<string, TiledTile>;
  readonly tileproperties?: Record<string, TiledProperties>;
  readonly terrains?: readonly Named[];
  readonly wangsets?: readonly WangSet[];
}

export interface TiledTemplate {
  readonly tileset?: TiledTileset;
  readonly object: TiledObject;
}

/** The size of a cell, in pixels. */
export interface Grid {
  readonly tilewidth: number;
  readonly tileheight: number;
}

export interface TiledMap extends Size, Grid {
  readonly infinite?: boolean;
  readonly properties?: TiledProperties;
  readonly tilesets?: readonly TiledTileset[];
  readonly layers: readonly TiledLayer[];
}

/** Properties by their names in lower case. Of two with one name, the later counts. */
export function propertiesOf(...given: TiledProperties[]): Map<string, unknown> {
  const pairs = given.flatMap((each) =>
    Array.isArray(each) ? each.map(({ name, value }) => [name, value] as const) : Object.entries(each ?? {}),
  );
  return new Map(pairs.map(([name, value]) => [name.toLowerCase(), value]));
}
