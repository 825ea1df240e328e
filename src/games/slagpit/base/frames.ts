import type { Procedure, Query } from '../../../kernel/index.ts';
import { keep, openingCrate } from './actions/crate.ts';
import { selfDestruct } from './actions/fire.ts';
import { overheating } from './actions/heat.ts';
import { gainPoints } from './actions/pace.ts';
import { vaulting } from './actions/vault.ts';
import { shed, shedding } from './cards.ts';
import { cancelWounds } from './combat/armour.ts';
import { shoot } from './combat/shoot.ts';
import { blast, striking } from './combat/strike.ts';
import { damage, wound } from './combat/wounds.ts';
import { rounds } from './flow/rounds.ts';
import { chooseSpawn, spawnFighter } from './flow/spawn.ts';
import { act, turn } from './flow/turn.ts';
import { pushDirection } from './movement/push.ts';
import { endure, knockAway, moveFighter, pushFighter, travelling } from './movement/travel.ts';

/** Every frame and question of the base game. */
export const BASE_FRAMES: readonly (Procedure | Query)[] = [
  ...[rounds, turn, act, spawnFighter, chooseSpawn, gainPoints, overheating],
  ...[travelling, moveFighter, pushFighter, vaulting, endure, knockAway, pushDirection],
  ...[shoot, selfDestruct, striking, blast, damage, wound, cancelWounds],
  ...[openingCrate, keep, shedding, shed],
];
