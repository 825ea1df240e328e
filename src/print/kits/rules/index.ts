import type { KitPart } from '../part.ts';
import { automaticWeapons } from './automatic-weapons.tsx';
import { blowback } from './blowback.ts';
import { boobyTraps } from './booby-traps.ts';
import { carefulDrop } from './careful-drop.ts';
import { cliffs } from './cliffs.ts';
import { conveyors } from './conveyors.ts';
import { deepHack } from './deep-hack.ts';
import { doubleSlimed } from './double-slimed.ts';
import { fieldWeapons } from './field-weapons.tsx';
import { lasers } from './lasers.tsx';
import { objectiveHackAll } from './objective-hack-all.ts';
import { objectiveHunter } from './objective-hunter.ts';
import { oneWayTeleporters } from './one-way-teleporters.ts';
import { pairedTeleporters } from './paired-teleporters.ts';
import { skullTokens } from './skull-tokens.ts';
import { smartgun } from './smartgun.ts';
import { solidDoors } from './solid-doors.ts';
import { solidWalls } from './solid-walls.ts';
import { teamDoors } from './team-doors.ts';
import { windows } from './windows.ts';

/** In the order that they are printed. */
export const SURVIVAL_PARTS: readonly KitPart[] = [
  boobyTraps,
  doubleSlimed,
  carefulDrop,
  smartgun,
  skullTokens,
  objectiveHackAll,
  objectiveHunter,
  deepHack,
];

export const ARENA_PARTS: readonly KitPart[] = [
  cliffs,
  conveyors,
  lasers,
  pairedTeleporters,
  oneWayTeleporters,
  windows,
  solidWalls,
  solidDoors,
  teamDoors,
  fieldWeapons,
  automaticWeapons,
  blowback,
];
