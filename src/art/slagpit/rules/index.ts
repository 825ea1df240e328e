import type { RuleArt } from '../rule-art.ts';
import { automaticWeapons } from './automatic-weapons.tsx';
import { cliffs } from './cliffs.tsx';
import { conveyors } from './conveyors.tsx';
import { fieldWeapons } from './field-weapons.tsx';
import { lasers } from './lasers.tsx';
import { oneWayTeleporters } from './one-way-teleporters.tsx';
import { pairedTeleporters } from './paired-teleporters.tsx';
import { solidDoors } from './solid-doors.tsx';
import { solidWalls } from './solid-walls.tsx';
import { teamDoors } from './team-doors.tsx';
import { windows } from './windows.tsx';

/** The art of the house rules that add to a map, from the floor up. */
export const RULE_ART: readonly RuleArt[] = [
  cliffs,
  conveyors,
  oneWayTeleporters,
  pairedTeleporters,
  lasers,
  fieldWeapons,
  automaticWeapons,
  windows,
  solidWalls,
  teamDoors,
  solidDoors,
];
