import { equal } from '../../../kernel/index.ts';
import type { Arena, Edge, Tile } from './arena.ts';
import { FLOOR } from './grid.ts';

/** The parts of a map that do nothing until a house rule brings them to life. */
export const FEATURES = [
  'cliffs',
  'belts',
  'lasers',
  'solid-walls',
  'solid-doors',
  'team-doors',
  'one-way-teleporters',
  'lettered-teleporters',
  'windows',
  'mounts',
  'automatic-weapons',
] as const;
export type Feature = (typeof FEATURES)[number];

const WALL: Edge = { kind: 'wall' };

/** The arena as it is played when only `features` are alive. Each of the others loses its own property and no more. */
export function withFeatures(arena: Arena, features: Iterable<Feature>): Arena {
  const alive = new Set(features);
  return {
    ...arena,
    squares: arena.squares.map((tile) => tileWith(tile, alive)),
    edges: arena.edges.map((edge) => edge && edgeWith(edge, alive)),
    lasers: alive.has('lasers') ? arena.lasers : [],
    mounts: alive.has('mounts') ? arena.mounts : [],
    automaticWeapons: alive.has('automatic-weapons') ? arena.automaticWeapons : [],
  };
}

/** The features that make a difference to this arena. */
export function featuresOf(arena: Arena): Feature[] {
  const without = (feature: Feature) => FEATURES.filter((other) => other !== feature);
  return FEATURES.filter((feature) => !equal(withFeatures(arena, without(feature)), arena));
}

function tileWith(tile: Tile, alive: ReadonlySet<Feature>): Tile {
  switch (tile.kind) {
    case 'pit':
      return alive.has('cliffs') ? tile : FLOOR;
    case 'belt':
      return alive.has('belts') ? tile : FLOOR;
    case 'entrance':
    case 'exit':
      return alive.has('one-way-teleporters') ? tile : FLOOR;
    case 'teleporter':
      return alive.has('lettered-teleporters') ? tile : { kind: 'teleporter' };
    default:
      return tile;
  }
}

function edgeWith(edge: Edge, alive: ReadonlySet<Feature>): Edge {
  switch (edge.kind) {
    case 'wall':
      return alive.has('solid-walls') ? edge : WALL;
    case 'window':
      return alive.has('windows') ? edge : WALL;
    case 'cliff':
      return alive.has('cliffs') ? edge : WALL;
    case 'door':
      return {
        kind: 'door',
        ...(edge.oneWay && { oneWay: edge.oneWay }),
        ...(edge.solid && alive.has('solid-doors') && { solid: true }),
        ...(edge.team !== undefined && alive.has('team-doors') && { team: edge.team }),
      };
  }
}
