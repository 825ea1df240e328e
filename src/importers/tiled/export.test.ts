import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyArena } from '../../games/slagpit/arena/arbitrary.test-support.ts';
import { ALL_TILES, readArena } from '../../games/slagpit/arena/index.ts';
import { ARENAS } from '../../games/slagpit/arenas/index.ts';
import { exportTiled } from '../index.ts';
import { imported } from '../samples.test-support.ts';
import { readXml } from '../xml.ts';

test.each(Object.values(ARENAS))('$name goes to Tiled and back with no change and no warning', (arena) => {
  const back = imported(exportTiled(arena).map);
  expect([back.arena, back.warnings]).toEqual([arena, []]);
});

test('so does any arena', () => {
  const survives = fc.property(anyArena, (arena) => void expect(imported(exportTiled(arena).map).arena).toEqual(arena));
  fc.assert(survives, { seed: 5 });
});

test('so do its marks', () => {
  const arena = readArena(readFileSync('test/fixtures/map/v2.arena.json', 'utf8'));
  expect(imported(exportTiled(arena).map).arena).toEqual(arena);
});

test('an export of version 1 opens', () => {
  const fixture = (name: string) => readFileSync(`test/fixtures/map/${name}`, 'utf8');
  expect(imported(fixture('v1.tmx')).arena).toEqual(readArena(fixture('v1.arena.json')));
});

test("the tileset's picture shows every tile", () => {
  const [group] = readXml(exportTiled(ARENAS['tap-hole']).picture.text).children;
  expect(group!.children.filter(({ name }) => name === 'rect')).toHaveLength(ALL_TILES.length);
});
