import type { Point, Size } from '../../games/slagpit/arena/index.ts';
import type { TilePicture } from '../report.ts';
import { propertiesOf } from './model.ts';
import type { Grid, Named, TiledObject, TiledTile, TiledTileset, WangSet } from './model.ts';
import { namingOf } from './naming.ts';
import type { Naming } from './naming.ts';

/** All that a tileset says of one tile. Measured in pixels. */
export interface TileInfo {
  readonly naming: Naming;
  readonly size: Size;
  /** It is drawn at the size of a cell, whatever its own. */
  readonly fitsGrid: boolean;
  readonly offset: Point;
  /** Where on a tile object its position lies, such as `bottomleft`. */
  readonly alignment: string | undefined;
  /** Its collision shapes. */
  readonly shapes: readonly TiledObject[];
}

/** The terrain at each corner or edge of a tile. */
type Parts = readonly (Named | undefined)[];

/** Finds a tile by its id in a tileset. */
export function tilesOf(tileset: TiledTileset, map: Grid): (id: number) => TileInfo {
  const { name = 'tile', tiles = [], tileproperties = {}, terrains = [], tileoffset } = tileset;
  const listed = new Map<number, TiledTile>(
    Array.isArray(tiles)
      ? tiles.map((tile) => [tile.id, tile])
      : Object.entries(tiles).map(([id, tile]) => [Number(id), tile]),
  );
  const wangTiles = new Map(tileset.wangsets?.flatMap(partsByTile));
  const describe = (id: number): TileInfo => {
    const tile = listed.get(id) ?? {};
    const size = {
      width: tile.width || tile.imagewidth || tileset.tilewidth || map.tilewidth,
      height: tile.height || tile.imageheight || tileset.tileheight || map.tileheight,
    };
    const terrain = mainTerrain(wangTiles.get(id) ?? tile.terrain?.map((index) => terrains[index]) ?? []);
    const properties = Object.fromEntries(propertiesOf(terrain.properties, tileproperties[id], tile.properties));
    return {
      naming: {
        ...namingOf('tile', { ...tile, properties }, terrain.names),
        label: `${name} #${id}`,
        aliases: terrain.aliases,
        picture: pictureOf(tileset, tile, id, size),
      },
      size,
      fitsGrid: tileset.tilerendersize === 'grid',
      offset: { x: tileoffset?.x ?? 0, y: tileoffset?.y ?? 0 },
      alignment: tileset.objectalignment,
      shapes: tile.objectgroup?.objects?.filter((each) => each.width || each.polygon || each.polyline) ?? [],
    };
  };
  const known = new Map<number, TileInfo>();
  return (id) => {
    const info = known.get(id) ?? describe(id);
    known.set(id, info);
    return info;
  };
}

function partsByTile({ colors, cornercolors, edgecolors, wangtiles = [] }: WangSet): [number, Parts][] {
  return wangtiles.map(({ tileid, wangid }) => [
    tileid,
    [edgecolors, cornercolors].flatMap((own, parity) => {
      const indices = wangid.filter((_, place) => place % 2 === parity);
      return indices.some(Boolean) ? indices.map((index) => own?.[index - 1] ?? colors?.[index - 1]) : [];
    }),
  ]);
}

/** What fills at least half of a tile. A name with `partly` in it counts as a guess. */
function mainTerrain(parts: Parts): Pick<Named, 'properties'> & { names: string[]; aliases: string[] } {
  const share = (terrain: Named | undefined) => parts.filter((part) => part === terrain).length / parts.length;
  const main = [...new Set(parts)]
    .filter((terrain) => terrain !== undefined)
    .filter((terrain) => share(terrain) >= 0.5);
  const aliases = main.flatMap(({ name }) => name ?? []);
  const whole = main.find((terrain) => share(terrain) === 1);
  if (whole) return { names: [whole.class ?? '', ...aliases], aliases, properties: whole.properties };
  return { names: aliases.length > 0 ? [`partly ${aliases.join(' and ')}`] : [], aliases };
}

function pictureOf(tileset: TiledTileset, tile: TiledTile, id: number, size: Size): TilePicture | undefined {
  if (tile.image) return { file: tile.image, x: tile.x ?? 0, y: tile.y ?? 0, ...size };
  const { image, imagewidth = 0, margin = 0, spacing = 0 } = tileset;
  const [across, down] = [size.width + spacing, size.height + spacing];
  const columns = tileset.columns || Math.floor((imagewidth - margin + spacing) / across);
  if (!image || !(columns >= 1)) return undefined;
  return { file: image, x: margin + (id % columns) * across, y: margin + Math.floor(id / columns) * down, ...size };
}
