import { GAME_MODES } from '../../games/slagpit/content/numbers.ts';
import type { GameDefinition } from '../../kernel/index.ts';
import { defineTable } from '../table/define-table.ts';
import type { TableTypes } from '../table/types.ts';
import { automaticWeaponsTracker } from './automatic-weapons.ts';
import { bloodCountersTracker } from './blood-counters.ts';
import { blowbackTracker } from './blowback.ts';
import { cliffsTracker } from './cliffs.ts';
import { conveyorsTracker } from './conveyors.ts';
import { enhancedDominationTracker } from './enhanced-domination.ts';
import { fieldWeaponsTracker } from './field-weapons.ts';
import { flagRecoveryTracker } from './flag-recovery.ts';
import { flagScoringTracker } from './flag-scoring.ts';
import { flagTeleportTracker } from './flag-teleport.ts';
import { lasersTracker } from './lasers.ts';
import { nonReloadableTracker } from './non-reloadable.ts';
import { oneWayTeleportersTracker } from './one-way-teleporters.ts';
import { pairedTeleportersTracker } from './paired-teleporters.ts';
import { solidDoorsTracker } from './solid-doors.ts';
import { solidWallsTracker } from './solid-walls.ts';
import { targetingTracker } from './targeting.ts';
import { teamDoorsTracker } from './team-doors.ts';
import { tranquilizerRecoveryTracker } from './tranquilizer-recovery.ts';
import { windowsTracker } from './windows.ts';

export const arenaTable: GameDefinition<TableTypes> = defineTable({
  id: 'arena-table',
  title: 'Arena table',
  modes: GAME_MODES,
  pages: [
    { id: 'score', title: 'Score' },
    { id: 'referees', title: 'Referees' },
    { id: 'guns', title: 'Guns' },
    { id: 'terrain', title: 'Terrain' },
  ],
  trackers: [
    enhancedDominationTracker,
    flagScoringTracker,
    flagTeleportTracker,
    flagRecoveryTracker,
    blowbackTracker,
    bloodCountersTracker,
    targetingTracker,
    tranquilizerRecoveryTracker,
    nonReloadableTracker,
    conveyorsTracker,
    lasersTracker,
    automaticWeaponsTracker,
    fieldWeaponsTracker,
    cliffsTracker,
    solidWallsTracker,
    solidDoorsTracker,
    teamDoorsTracker,
    oneWayTeleportersTracker,
    pairedTeleportersTracker,
    windowsTracker,
  ],
});
