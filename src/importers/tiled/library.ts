import { checkSize, InputError, msg, parseWith, quote } from '../../kernel/index.ts';
import type { Schema } from '../../kernel/index.ts';
import { readDocument } from '../document.ts';
import { IMPORT_LIMITS, tooMany } from '../limits.ts';
import type { ImportOptions, Warnings } from '../report.ts';
import { tileId } from './cells.ts';
import { propertiesOf } from './model.ts';
import type { TiledMap, TiledObject, TiledTileset } from './model.ts';
import { templateSchema, tilesetSchema } from './schema.ts';
import { tilesOf } from './tiles.ts';
import type { TileInfo } from './tiles.ts';
import { asJson } from './tmx.ts';

interface Tileset {
  readonly firstgid: number;
  readonly tile: (id: number) => TileInfo;
}

/** A path on this machine with one of Tiled's own extensions: no address, no network share. */
const LOCAL_FILE = /^(?![a-z][a-z\d+.-]+:|[\\/]{2})[^\0]{1,500}\.(tsx|tsj|tx|tj|json|xml)$/i;

/** The tilesets and templates of a map, whether inside it, beside it or missing. */
export class Library {
  readonly #map: TiledMap;
  readonly #companion: ImportOptions['companion'];
  readonly #warnings: Warnings;
  readonly #tilesetFiles = new Map<string, Tileset['tile']>();
  readonly #templates = new Map<string, { object: TiledObject; tile: TileInfo | undefined } | undefined>();
  readonly #tilesets: Tileset[];
  #files = 0;
  #bytes = 0;

  constructor(map: TiledMap, { companion }: ImportOptions, warnings: Warnings) {
    this.#map = map;
    this.#companion = companion;
    this.#warnings = warnings;
    if ((map.tilesets?.length ?? 0) > IMPORT_LIMITS.layers) {
      throw tooMany('tilesets', IMPORT_LIMITS.layers);
    }
    this.#tilesets = (map.tilesets ?? [])
      .map((entry) => this.#tileset(entry, ''))
      .sort((a, b) => b.firstgid - a.firstgid);
  }

  tile(gid: number): TileInfo {
    const id = tileId(gid);
    const tileset = this.#tilesets.find(({ firstgid }) => firstgid <= id);
    return tileset ? tileset.tile(id - tileset.firstgid) : tilesOf({}, this.#map)(id);
  }

  /** An object with what it takes from its template, and its tile if it shows one. */
  resolve(own: TiledObject): { object: TiledObject; tile: TileInfo | undefined } {
    const template = own.template ? this.#template(own.template) : undefined;
    const properties = Object.fromEntries(propertiesOf(template?.object.properties, own.properties));
    return { object: { ...template?.object, ...own, properties }, tile: own.gid ? this.tile(own.gid) : template?.tile };
  }

  #template(path: string) {
    if (!this.#templates.has(path)) {
      const { object, tileset } = this.#read('template', path, templateSchema) ?? {};
      const own = tileset && this.#tileset(tileset, path.slice(0, path.lastIndexOf('/') + 1));
      const tile = object?.gid && own ? own.tile(tileId(object.gid) - own.firstgid) : undefined;
      this.#templates.set(path, object && { object, tile });
    }
    return this.#templates.get(path);
  }

  #tileset(entry: TiledTileset, folder: string): Tileset {
    const { firstgid = 1, source } = entry;
    if (source === undefined) return { firstgid, tile: tilesOf(entry, this.#map) };
    const path = /^([\\/]|\w+:)/.test(source) ? source : folder + source;
    const tile =
      this.#tilesetFiles.get(path) ??
      tilesOf(this.#read('tileset', path, tilesetSchema) ?? { name: source }, this.#map);
    this.#tilesetFiles.set(path, tile);
    return { firstgid, tile };
  }

  #read<Value>(what: 'template' | 'tileset', path: string, schema: Schema<Value>): Value | undefined {
    if (++this.#files > IMPORT_LIMITS.companions) {
      throw new InputError(
        msg('The map names more than {most} tileset and template files.', { most: IMPORT_LIMITS.companions }),
      );
    }
    const doWithout = (reason: 'missing' | 'remote' | 'damaged') =>
      this.#warnings.add(
        msg(
          'Did without the {what, select, template {template} other {tileset}} {file}, which {reason, select, ' +
            'missing {is missing} remote {is not a local Tiled file} other {is damaged or too large}}',
          { what, file: quote(path), reason },
        ),
      );
    try {
      const isLocal = LOCAL_FILE.test(path);
      const bytes = isLocal ? this.#companion?.(path) : undefined;
      if (bytes) {
        checkSize((this.#bytes += bytes.length), { bytes: IMPORT_LIMITS.textBytes });
        return parseWith(schema, asJson(readDocument(bytes)));
      }
      doWithout(isLocal ? 'missing' : 'remote');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      doWithout('damaged');
    }
    return undefined;
  }
}
