import { MODES } from '../../games/brinelock/content/modes.ts';
import type { GameDefinition } from '../../kernel/index.ts';
import { defineTable } from '../table/define-table.ts';
import type { TableTypes } from '../table/types.ts';
import { boobyTrapsTracker } from './booby-traps.ts';
import { burningSlimeTracker } from './burning-slime.ts';
import { carefulDropTracker } from './careful-drop.ts';
import { deepHackTracker } from './deep-hack.ts';
import { doubleSlimedTracker } from './double-slimed.ts';
import { foundTrapsTracker } from './found-traps.ts';
import { hackStashTracker } from './hack-stash.ts';
import { itemLimitTracker } from './item-limit.ts';
import { killExperienceTracker } from './kill-experience.ts';
import { larvaRetreatTracker } from './larva-retreat.ts';
import { lootCorpseTracker } from './loot-corpse.ts';
import { objectiveHackAllTracker } from './objective-hack-all.ts';
import { objectiveHunterTracker } from './objective-hunter.ts';
import { pickUpTracker } from './pick-up.ts';
import { skullTokensTracker } from './skull-tokens.ts';
import { smartgunTracker } from './smartgun.ts';
import { tapedExplosivesTracker } from './taped-explosives.ts';
import { turretDamageTracker } from './turret-damage.ts';
import { turretExemptionTracker } from './turret-exemption.ts';
import { turretMeleeTracker } from './turret-melee.ts';
import { turretRepairTracker } from './turret-repair.ts';
import { turretSiegeTracker } from './turret-siege.ts';

export const survivalTable: GameDefinition<TableTypes> = defineTable({
  id: 'survival-table',
  title: 'Survival table',
  modes: MODES,
  pages: [
    { id: 'hacking', title: 'Hacking' },
    { id: 'traps', title: 'Traps' },
    { id: 'turrets', title: 'Turrets' },
    { id: 'slime', title: 'Slime' },
    { id: 'items', title: 'Items' },
    { id: 'skulls', title: 'Skulls' },
  ],
  trackers: [
    deepHackTracker,
    hackStashTracker,
    objectiveHackAllTracker,
    boobyTrapsTracker,
    foundTrapsTracker,
    turretDamageTracker,
    turretSiegeTracker,
    turretMeleeTracker,
    turretRepairTracker,
    turretExemptionTracker,
    doubleSlimedTracker,
    burningSlimeTracker,
    larvaRetreatTracker,
    itemLimitTracker,
    carefulDropTracker,
    pickUpTracker,
    tapedExplosivesTracker,
    smartgunTracker,
    lootCorpseTracker,
    skullTokensTracker,
    killExperienceTracker,
    objectiveHunterTracker,
  ],
});
