import type { Rule } from '../../../kernel/index.ts';
import type { Slagpit } from '../base/kit.ts';
import { automaticWeapons } from './automatic-weapons.ts';
import { bloodCounters } from './blood-counters.ts';
import { blowback } from './blowback.ts';
import { cliffs } from './cliffs.ts';
import { conveyors } from './conveyors.ts';
import { enhancedDomination } from './enhanced-domination.ts';
import { fieldWeapons } from './field-weapons.ts';
import { flagRecovery } from './flag-recovery.ts';
import { flagScoring } from './flag-scoring.ts';
import { flagTeleport } from './flag-teleport.ts';
import { lasers } from './lasers.ts';
import { nonReloadable } from './non-reloadable.ts';
import { oneWayTeleporters } from './one-way-teleporters.ts';
import { pairedTeleporters } from './paired-teleporters.ts';
import { solidDoors } from './solid-doors.ts';
import { solidWalls } from './solid-walls.ts';
import { targeting } from './targeting.ts';
import { teamDoors } from './team-doors.ts';
import { tranquilizerRecovery } from './tranquilizer-recovery.ts';
import { windows } from './windows.ts';

/** In the order of their source. */
export const RULES: readonly Rule<Slagpit>[] = [
  cliffs,
  conveyors,
  lasers,
  solidWalls,
  solidDoors,
  teamDoors,
  oneWayTeleporters,
  pairedTeleporters,
  windows,
  targeting,
  nonReloadable,
  blowback,
  bloodCounters,
  tranquilizerRecovery,
  enhancedDomination,
  fieldWeapons,
  automaticWeapons,
  flagTeleport,
  flagRecovery,
  flagScoring,
];
