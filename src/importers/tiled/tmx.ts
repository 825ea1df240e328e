import type { Document } from '../document.ts';
import { budget, IMPORT_LIMITS } from '../limits.ts';
import type { XmlElement } from '../xml.ts';

const NUMBERS = /^((tile|g|firstg)?id|x|y|offset[xy]|(tile)?(width|height)|rotation|columns|margin|spacing)$/;
const FLAGS = /^(visible|infinite)$/;
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** A Tiled map, tileset or template in the shape of Tiled's JSON format, whichever format it came in. Unchecked. */
export function asJson(document: Document): unknown {
  if ('json' in document) return document.json;
  const root = document.xml;
  countPoints(root, budget('points'));
  if (root.name === 'tileset') return tileset(root);
  const tilesets = all(root, 'tileset').map(tileset);
  if (root.name === 'template') return { tileset: tilesets[0], object: all(root, 'object').map(object)[0] };
  return { ...fields(root), tilesets, layers: layers(root) };
}

const all = (parent: XmlElement | undefined, name: string) =>
  parent?.children.filter((child) => child.name === name) ?? [];
const first = (parent: XmlElement, name: string) => parent.children.find((child) => child.name === name);

/** Text that is no number stays text, for the schema to name. */
const number = (text: string) => (text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text));

const pairsOf = ({ attributes }: XmlElement) =>
  attributes.points?.split(/\s+/, IMPORT_LIMITS.points + 2).filter(Boolean) ?? [];

/** A point takes a few bytes in a file and a hundred in memory, so they are counted before any is made. */
function countPoints(element: XmlElement, use: (count: number) => void): void {
  use(pairsOf(element).length);
  for (const child of element.children) countPoints(child, use);
}

function fields(element: XmlElement): Record<string, unknown> {
  const attributes = Object.entries(element.attributes).map(([key, value = '']): [string, unknown] => {
    if (FLAGS.test(key)) return [key, value !== '0' && value !== 'false'];
    return [key, NUMBERS.test(key) ? number(value) : value];
  });
  const properties = all(first(element, 'properties'), 'property').map(({ attributes: { name, value }, text }) => ({
    name,
    value: value ?? text,
  }));
  return { ...Object.fromEntries(attributes), properties };
}

function picture(element: XmlElement) {
  const image = first(element, 'image');
  const { source, width, height } = image ? fields(image) : {};
  return { image: source, imagewidth: width, imageheight: height };
}

function tileset(element: XmlElement) {
  const tiles = all(element, 'tile').map((tile) => ({
    ...fields(tile),
    ...picture(tile),
    objectgroup: { objects: all(first(tile, 'objectgroup'), 'object').map(object) },
    terrain: tile.attributes.terrain?.split(',', 4).map((index) => number(index || '-1')),
  }));
  const wangsets = all(first(element, 'wangsets'), 'wangset').map((set) => ({
    colors: all(set, 'wangcolor').map(fields),
    cornercolors: all(set, 'wangcornercolor').map(fields),
    edgecolors: all(set, 'wangedgecolor').map(fields),
    wangtiles: all(set, 'wangtile').map((tile) => ({ ...fields(tile), wangid: wangId(tile.attributes.wangid) })),
  }));
  const terrains = all(first(element, 'terraintypes'), 'terrain').map(fields);
  const [tileoffset] = all(element, 'tileoffset').map(fields);
  return { ...fields(element), ...picture(element), tileoffset, tiles, terrains, wangsets };
}

/** Before Tiled 1.5 it was one hexadecimal number, read from its last digit. */
function wangId(text = '') {
  if (!text.startsWith('0x')) return text.split(',', 8).map(number);
  return Array.from({ length: 8 }, (_, place) => (Number(text) >>> (4 * place)) & 15);
}

function layers(parent: XmlElement): unknown[] {
  return parent.children.flatMap((element) => {
    const type = LAYER_TYPES.get(element.name);
    if (!type) return [];
    const data = first(element, 'data');
    const objects = all(element, 'object').map(object);
    return { ...fields(element), type, ...(data && cells(data)), objects, layers: layers(element) };
  });
}

function cells(data: XmlElement) {
  const { encoding, compression } = data.attributes;
  const content = (element: XmlElement) =>
    encoding ? element.text : all(element, 'tile').map((tile) => number(tile.attributes.gid ?? '0'));
  const chunks = all(data, 'chunk').map((chunk) => ({ ...fields(chunk), data: content(chunk) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: content(data) }) };
}

function object(element: XmlElement) {
  const shapes = element.children.flatMap((child): [string, unknown][] => {
    const { name } = child;
    if (name === 'ellipse') return [[name, true]];
    if (name !== 'polygon' && name !== 'polyline') return [];
    const pairs = pairsOf(child).map((pair) => pair.split(',', 2).map(number));
    return [[name, pairs.map(([x, y]) => ({ x, y }))]];
  });
  return { ...fields(element), ...Object.fromEntries(shapes) };
}
