import { ARENA_FILE, arenaFromFile, MAX_NAME } from '../games/slagpit/arena/index.ts';
import {
  inEnglish,
  InputError,
  lostLetters,
  msg,
  quote,
  within,
  type Message,
  type Text,
  type Worded,
} from '../kernel/index.ts';
import { fileBeside, isZip, unpacked } from './bundle.ts';
import type { MapFile } from './bundle.ts';
import { notAMap, readDocument } from './document.ts';
import type { Document } from './document.ts';
import { countEdges } from './report.ts';
import type { Imported, ImportOptions } from './report.ts';
import { importTiled } from './tiled/import.ts';
import { asJson } from './tiled/tmx.ts';
import { importUvtt } from './uvtt.ts';

interface Format {
  readonly read: (json: unknown, title: string, options: ImportOptions) => Imported;
  readonly heeds?: 'meanings' | 'ground';
}

const TILED: Format = { read: importTiled, heeds: 'meanings' };
const UVTT: Format = { read: importUvtt, heeds: 'ground' };
const ARENA: Format = {
  read(json) {
    const warnings: Text[] = [];
    const arena = arenaFromFile(json, (warning) => warnings.push(warning));
    return { arena, layers: [], ...countEdges(arena), warnings, unmapped: [] };
  },
};

const UNHEEDED = {
  meanings: 'Only a Tiled map has labels, so --as did nothing.',
  ground: 'Only a Universal VTT map leaves its ground unsaid, so --ground did nothing.',
};

const otherKindOf = (syntax: string): Message => msg('some other kind of {syntax}', { syntax });

const OTHER_FILES = new Map([
  ['tileset', msg('a Tiled tileset')],
  ['template', msg('a Tiled template')],
  ['svg', msg('an SVG picture')],
  ['html', msg('a web page')],
]);

/** Makes an arena of a Tiled map, a Universal VTT file, an arena file, or a zip archive of one. Throws `InputError`. */
export function importMap(file: MapFile, options: ImportOptions = {}): Worded<Imported> {
  return inEnglish(importFileOrZip(file, { ...options, hasFlags: true }));
}

function importFileOrZip(file: MapFile, options: ImportOptions): Imported {
  if (!isZip(file.bytes)) return importFile(file, options);
  const files = unpacked([file]);
  const [map, other] = mapsAmong(files);
  if (!map) throw notAMap('an archive of other files');
  if (other)
    throw new InputError(
      `The archive holds both ${quote(map.name)} and ${quote(other.name)}. Unpack it, and choose one.`,
    );
  return importAmong(map, files, options);
}

/** Imports a map with the tilesets and templates that are among `files`. */
export function importAmong(map: MapFile, files: readonly MapFile[], options: ImportOptions): Imported {
  const companion = (path: string) => fileBeside(map, path, files)?.bytes;
  return within(map.name, () => importFile(map, { ...options, companion }));
}

/** The files that are maps, or are named as maps and so deserve a word on why they are not. */
export function mapsAmong(files: readonly MapFile[]): MapFile[] {
  return files.filter(({ name, bytes }) => {
    if (!/\.(json|xml)$/i.test(name)) return /\.(tm[xj]|(dd2|df2|u)vtt)$/i.test(name);
    try {
      return 'read' in formatOf(readDocument(bytes));
    } catch (error) {
      if (error instanceof InputError) return true;
      throw error;
    }
  });
}

function importFile({ name, bytes }: MapFile, options: ImportOptions): Imported {
  const document = readDocument(bytes);
  const format = formatOf(document);
  if (!('read' in format)) throw notAMap(format);
  const imported = format.read(asJson(document), titleOf(name), options);
  const unheeded = (['meanings', 'ground'] as const)
    .filter((option) => option !== format.heeds && Object.keys(options[option] ?? {}).length > 0)
    .map((option) => UNHEEDED[option]);
  const labels = [...imported.layers.map((layer) => layer.name), ...imported.unmapped.map(({ label }) => label)];
  return { ...imported, warnings: [...unheeded, ...lostLetters(labels.join()), ...imported.warnings] };
}

/** A document's format, or what it is if it is no map. */
function formatOf(document: Document): Format | Message {
  if ('xml' in document) {
    const { name } = document.xml;
    return name === 'map' ? TILED : (OTHER_FILES.get(name.toLowerCase()) ?? otherKindOf('XML'));
  }
  const { json } = document;
  const entries = typeof json === 'object' && json && !Array.isArray(json) ? Object.entries(json) : [];
  const fields = new Map<string, unknown>(entries.map(([key, value]) => [key.toLowerCase(), value]));
  if (fields.has('resolution')) return UVTT;
  if (fields.has('layers')) return TILED;
  if (fields.get('format') === ARENA_FILE.format || fields.has('plan')) return ARENA;
  const type = fields.get('type');
  return (typeof type === 'string' ? OTHER_FILES.get(type) : undefined) ?? otherKindOf('JSON');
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
