import { arenaFromFile } from '../arena/index.ts';
import type { Arena, Mode } from '../arena/index.ts';
import castingFloor from './casting-floor.arena.json' with { type: 'json' };
import rollingMill from './rolling-mill.arena.json' with { type: 'json' };
import slagHeap from './slag-heap.arena.json' with { type: 'json' };
import tapHole from './tap-hole.arena.json' with { type: 'json' };
import threeLadles from './three-ladles.arena.json' with { type: 'json' };
import twinFurnaces from './twin-furnaces.arena.json' with { type: 'json' };

const files = {
  'casting-floor': castingFloor,
  'rolling-mill': rollingMill,
  'three-ladles': threeLadles,
  'twin-furnaces': twinFurnaces,
  'tap-hole': tapHole,
  'slag-heap': slagHeap,
};

export type ArenaId = keyof typeof files;

/** The built-in arenas, by the name that `--map` takes. */
export const ARENAS = Object.fromEntries(
  Object.entries(files).map(([id, file]) => [id, arenaFromFile(file)]),
) as Readonly<Record<ArenaId, Arena>>;

export const ARENA_IDS = Object.keys(files) as readonly ArenaId[];

export const isArenaId = (name: string): name is ArenaId => Object.hasOwn(files, name);

export const DEFAULT_ARENA: Readonly<Record<Mode, ArenaId>> = {
  'free-for-all': 'casting-floor',
  teams: 'rolling-mill',
  domination: 'three-ladles',
  'capture-the-flag': 'twin-furnaces',
};
