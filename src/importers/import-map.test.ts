import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arenaSchema, readArena, writeArena } from '../games/slagpit/arena/index.ts';
import { ARENAS } from '../games/slagpit/arenas/index.ts';
import { InputError, parseWith } from '../kernel/index.ts';
import { exportTiled, importMap } from './index.ts';
import { csvLayer, imported, tmx, twoRooms } from './samples.test-support.ts';

const packed = deflateSync(new Uint32Array([1, 1, 1, 0, 1, 1])).toString('base64');
const tmj = {
  ...{ width: 3, height: 2, tilewidth: 8, tileheight: 8, orientation: 'orthogonal', infinite: true },
  layers: [
    { type: 'tilelayer', name: 'Floor', chunks: [{ x: -3, y: 0, width: 3, height: 2, data: [1, 1, 1, 1, 1, 1] }] },
    {
      type: 'group',
      layers: [
        {
          type: 'objectgroup',
          name: 'Walls',
          objects: [
            {
              x: -8,
              y: 0,
              polyline: [
                { x: 0, y: 0 },
                { x: 0, y: 8 },
              ],
            },
          ],
        },
      ],
    },
  ],
};
const samples = {
  'a Tiled map in XML': tmx(
    3,
    2,
    `<layer name="A" width="3" height="2"><data encoding="base64" compression="zlib">\n${packed}\n</data></layer>${csvLayer('Lava', '0,1,0,\n0,0,0')}`,
  ),
  'a Tiled map in JSON': JSON.stringify(tmj, null, 1),
  'an export of ours': exportTiled(ARENAS['tap-hole']).map,
  'a Universal VTT file': JSON.stringify(twoRooms, null, 1),
  'an arena file': writeArena(ARENAS['tap-hole']),
};

function reordered(text: string): string {
  if (text.startsWith('<'))
    return text.replace(
      /(<\w+)((?: \w+="[^"]*")+)/g,
      (_, tag, pairs) =>
        tag +
        pairs
          .match(/ \w+="[^"]*"/g)
          .reverse()
          .join('\n'),
    );
  const reverse = (_: string, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value;
  return JSON.stringify(JSON.parse(text, reverse));
}

test.each(Object.entries(samples))('%s is the same with a BOM, CRLF, other spacing or another key order', (_, text) => {
  for (const variant of [
    `\uFEFF${text}`,
    text.replaceAll('\n', '\r\n'),
    `\n ${text.replaceAll('\n', '\n\n\t')}`,
    reordered(text),
  ]) {
    expect(imported(variant)).toEqual(imported(text));
  }
});

const mutation = fc.record({
  at: fc.nat(),
  ofNumber: fc.boolean(),
  cut: fc.constantFrom(0, 1, 1, 7, 1e6),
  put: fc.constantFrom('', '0', '-1', '7', '2.5', '65', '999999999', '1e308', 'null', '"', '<', '[', 'x', '&'),
});

test.each(Object.entries(samples))('%s, mutated, gives an arena or a clear error', (_, text) => {
  const outcomes = new Set<string>();
  const safe = fc.property(fc.array(mutation, { minLength: 1, maxLength: 3 }), (mutations) => {
    const mutated = mutations.reduce((file, { at, ofNumber, cut, put }) => {
      const numbers = [...file.matchAll(/\d+/g)];
      const number = ofNumber ? numbers[at % numbers.length] : undefined;
      const start = number?.index ?? at % (file.length + 1);
      return file.slice(0, start) + put + file.slice(start + (number?.[0].length ?? cut));
    }, text);
    let arena;
    try {
      arena = imported(mutated).arena;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return void outcomes.add('refused');
    }
    expect(readArena(writeArena(arena))).toEqual(parseWith(arenaSchema, arena));
    outcomes.add('imported');
  });
  fc.assert(safe, { seed: 6, numRuns: 400 });
  expect(outcomes).toEqual(new Set(['imported', 'refused']));
});

const small = tmx(2, 1, csvLayer('L', '1,1'));

test.each([
  ['a hexagonal map', small.replace('orthogonal', 'hexagonal'), 'The map is "hexagonal"'],
  ['a staggered map', { ...tmj, orientation: 'staggered' }, 'The map is "staggered"'],
  ['XML that is cut short', small.slice(0, -20), 'the file stops before its end'],
  [
    'JSON that is cut short in its picture',
    JSON.stringify({ ...twoRooms, image: 'A'.repeat(9000) }).slice(0, -9),
    'stops before its end',
  ],
  ['an empty file', '', 'The file is empty'],
  ['a map with nothing on it', tmx(2, 1, csvLayer('L', '0,0')), 'The map is empty'],
  ['a tileset', '<tileset/>', 'This is a Tiled tileset, not a map'],
  ['an SVG picture', '<svg/>', 'This is an SVG picture'],
  ['other JSON', [1], 'some other kind of JSON'],
  ['XML entities', small.replace('<map', '<!DOCTYPE map [<!ENTITY a "b">]><map'), 'declares XML entities'],
  ['deep XML', tmx(1, 1, '<group>'.repeat(1e4)), 'nested more than 64 levels'],
  ['deep JSON', '['.repeat(1e4), 'nested more than 64 levels'],
  ['a million objects', `[${'{},'.repeat(1e6)}]`, 'more than 500000 lists and objects'],
  ['a million faults', { ...twoRooms, line_of_sight: [Array(1e6).fill(0)] }, 'At line_of_sight[0][0]'],
  ['a million corners', tmx(1, 1, `<polygon points="${'0,0 '.repeat(1e6)}"/>`), 'more than 200000 points'],
  ['too much text', `<map>${' '.repeat(17 * 2 ** 20)}</map>`, 'the limit is 16 MB'],
])('%s is refused by name', (_, file, message) => {
  expect(() => imported(file)).toThrow(message);
});

test('a picture is refused by name, whatever it is called', () => {
  const bytes = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10);
  expect(() => importMap({ name: 'cave.tmx', bytes })).toThrow('This is a PNG picture, not a map.');
});

test('the document type of an old Tiled file is passed over', () => {
  expect(imported(small.replace('<map', '<!DOCTYPE map SYSTEM "map.dtd"><map'))).toEqual(imported(small));
});
