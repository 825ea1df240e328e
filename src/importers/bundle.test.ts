import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { ARENAS } from '../games/slagpit/arenas/index.ts';
import { inEnglish } from '../kernel/index.ts';
import { exportTiled, importAmong, importMap, mapsAmong, unpacked } from './index.ts';
import { bytesOf, csvLayer, rowsOf, tmx, twoRooms } from './samples.test-support.ts';

const zipOf = (files: Record<string, string | object>) => ({
  name: 'maps.zip',
  bytes: zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)]))),
});

test("the editor's own zip comes back, whatever a Mac packs beside it", () => {
  const { map, picture } = exportTiled(ARENAS['tap-hole']);
  const zip = zipOf({ 'a.tmx': map, [picture.name]: picture.text, '__MACOSX/._a.tmx': '?' });
  expect(importMap(zip).arena).toEqual(ARENAS['tap-hole']);
});

test('each map takes the tileset that is beside it', () => {
  const map = tmx(2, 1, `<tileset source="set.json"/>${csvLayer('Ground', '1,2')}`);
  const set = (type: string) => ({ type: 'tileset', tiles: [{ id: 0, type }] });
  const files = unpacked([
    zipOf({ 'a/m.tmx': map, 'a/set.json': set('lava'), 'b/m.tmx': map, 'b/set.json': set('pit') }),
  ]);
  expect(mapsAmong(files).flatMap((each) => rowsOf(inEnglish(importAmong(each, files, {}))))).toEqual(['~~~ .', 'X .']);
});

const two = zipOf({ 'a.uvtt': twoRooms, 'b.json': twoRooms });

test.each([
  ['two maps', two, 'holds both "a.uvtt" and "b.json"'],
  ['no map', zipOf({ 'notes.txt': 'none' }), 'This is an archive of other files'],
  ['half its bytes', { ...two, bytes: two.bytes.subarray(0, 100) }, 'damaged, cut short or locked'],
  [
    'too many files',
    zipOf(Object.fromEntries(Array.from({ length: 501 }, (_, at) => [at, '']))),
    'more than 500 files',
  ],
])('an archive with %s is refused', (_, zip, message) => {
  expect(() => importMap(zip)).toThrow(message);
});
