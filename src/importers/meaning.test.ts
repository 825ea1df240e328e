import { expect, test } from 'vitest';
import { inEnglish } from '../kernel/index.ts';
import { meaningName, meaningOf, parseName } from './meaning.ts';

function read(name: string) {
  const meaning = meaningOf(parseName(name))?.meaning;
  return meaning && ('tile' in meaning || 'edge' in meaning ? meaningName(meaning) : Object.values(meaning).join(' '));
}

test.each([
  ['WALLS', 'wall'],
  ['LaVa', 'lava'],
  ['floor_lava_02', 'lava'],
  ['RedSpawnPoint', 'red spawn'],
  ['player start', 'spawn'],
  ['Control-Points', 'control point'],
  ['Teleporter B', 'teleporter B'],
  ['Collisions', 'rock'],
  ['conveyor up', 'belt north'],
  ['laser trigger 2', 'triggers 2'],
  ['beam laser west', 'mount beam-laser west'],
  ['Not walkable', 'rock'],
  ['unwalkable', 'rock'],
  ['non-solid wall', 'wall'],
  ['Ground, no lava', 'floor'],
  ['Decor (no collision)', undefined],
  ['DecorNoCollide', undefined],
  ['noncollidable rocks', undefined],
  ['Walls, collision off', undefined],
  ['Exit', undefined],
  ['wallpaper', undefined],
  ['Tile Layer 1', undefined],
])('%s means %s', (name, meaning) => {
  expect(inEnglish(read(name))).toBe(meaning);
});

test('a direction or a team that is left out is a guess', () => {
  expect(['belt', 'flag', 'belt west'].map((name) => meaningOf(parseName(name))?.guess)).toEqual([
    'direction',
    'team',
    undefined,
  ]);
});
