import { expect, test } from 'vitest';
import { drawArena, FEATURES, featuresOf, listEdges, pieceName, withFeatures } from './index.ts';
import type { Arena, Feature } from './index.ts';

const arena = drawArena(['+---+---+---+---+---+', '| X ! > : Ta# I1? O1|', '+---+---+---+---+---+'], {
  legend: { edges: { '?': 'solid red door east' } },
  lasers: [{ triggers: 'A1', field: 'B1' }],
  mounts: [{ kind: 'mortar', body: 'A1', firing: 'B1', facing: 'east' }],
  automaticWeapons: [{ kind: 'sentry', body: 'C1', facing: 'east' }],
});

const pieces = (of: Arena) => [...of.squares, ...listEdges(of).map(({ edge }) => edge)].map(pieceName);

test('with every feature alive, nothing changes', () => {
  expect(withFeatures(arena, FEATURES)).toEqual(arena);
  expect(featuresOf(arena)).toEqual(FEATURES);
});

test('with none alive, only the base game is left', () => {
  const bare = withFeatures(arena, []);
  expect(pieces(bare)).toEqual(['floor', 'floor', 'teleporter', 'floor', 'floor', 'wall', 'wall', 'wall', 'door east']);
  expect([bare.lasers, bare.mounts, bare.automaticWeapons, featuresOf(bare)]).toEqual([[], [], [], []]);
});

test.each<[Feature, string]>([
  ['solid-doors', 'red door east'],
  ['team-doors', 'solid door east'],
])('without %s a door loses that quality alone', (off, door) => {
  const others = FEATURES.filter((feature) => feature !== off);
  expect(pieces(withFeatures(arena, others))).toEqual([...pieces(arena).slice(0, -1), door]);
});
