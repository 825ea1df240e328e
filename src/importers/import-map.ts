import { ARENA_FILE, arenaFromFile, MAX_NAME } from '../games/slagpit/arena/index.ts';
import { notAMap, readDocument } from './document.ts';
import { countEdges } from './report.ts';
import type { Imported, ImportOptions } from './report.ts';
import { importTiled } from './tiled/import.ts';
import { asJson } from './tiled/tmx.ts';
import { importUvtt } from './uvtt.ts';

export interface MapFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const OTHER_FILES = new Map([
  ['tileset', 'a Tiled tileset'],
  ['template', 'a Tiled template'],
  ['svg', 'an SVG picture'],
  ['html', 'a web page'],
]);

/** Makes an arena of a Tiled map, a Universal VTT file or an arena file of our own. Throws `InputError`. */
export function importMap({ name, bytes }: MapFile, options: ImportOptions = {}): Imported {
  const document = readDocument(bytes);
  const title = titleOf(name);
  if ('xml' in document) {
    if (document.xml.name === 'map') return importTiled(asJson(document), title, options);
    throw notAMap(OTHER_FILES.get(document.xml.name.toLowerCase()) ?? 'some other kind of XML');
  }
  const { json } = document;
  const fields = new Map<string, unknown>(
    typeof json === 'object' && json && !Array.isArray(json) ? Object.entries(json) : [],
  );
  if (fields.has('resolution')) return importUvtt(json, title);
  if (fields.has('layers')) return importTiled(json, title, options);
  if (fields.get('format') === ARENA_FILE.format || fields.has('plan')) {
    const arena = arenaFromFile(json);
    return { arena, layers: [], ...countEdges(arena), warnings: [], unmapped: [] };
  }
  const type = fields.get('type');
  throw notAMap((typeof type === 'string' ? OTHER_FILES.get(type) : undefined) ?? 'some other kind of JSON');
}

/** `maps/gold-room.dd2vtt` is called `Gold room`. */
function titleOf(path: string): string {
  const file = path.split(/[\\/]/).at(-1) ?? '';
  const words = file
    .replace(/\.\w+$/, '')
    .replace(/[-_\s]+/g, ' ')
    .trim();
  return (words.charAt(0).toUpperCase() + words.slice(1)).slice(0, MAX_NAME) || 'Imported arena';
}
