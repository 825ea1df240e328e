import { expect, test } from 'vitest';
import { pieceName } from '../games/slagpit/arena/index.ts';
import { meaningOf } from './meaning.ts';

function read(name: string) {
  const meaning = meaningOf(name)?.meaning;
  if (meaning?.is === 'tile') return pieceName(meaning.tile);
  return meaning?.is === 'edge' ? pieceName(meaning.edge) : meaning && Object.values(meaning).join(' ');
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
  ['Exit', undefined],
  ['wallpaper', undefined],
  ['Tile Layer 1', undefined],
])('%s means %s', (name, meaning) => {
  expect(read(name)).toBe(meaning);
});

test('a direction or a team that is left out is a guess', () => {
  expect(['belt', 'flag', 'belt west'].map((name) => meaningOf(name)?.guess)).toEqual([
    'east as its direction',
    'red as its team',
    undefined,
  ]);
});
