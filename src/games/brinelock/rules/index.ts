import type { Rule } from '../../../kernel/index.ts';
import type { Brinelock } from '../base/kit.ts';
import { boobyTraps } from './booby-traps.ts';
import { burningSlime } from './burning-slime.ts';
import { carefulDrop } from './careful-drop.ts';
import { deepHack } from './deep-hack.ts';
import { doubleSlimed } from './double-slimed.ts';
import { foundTraps } from './found-traps.ts';
import { hackStash } from './hack-stash.ts';
import { itemLimit } from './item-limit.ts';
import { killExperience } from './kill-experience.ts';
import { larvaRetreat } from './larva-retreat.ts';
import { lootCorpse } from './loot-corpse.ts';
import { objectiveHackAll } from './objective-hack-all.ts';
import { objectiveHunter } from './objective-hunter.ts';
import { pickUp } from './pick-up.ts';
import { skullTokens } from './skull-tokens.ts';
import { smartgun } from './smartgun.ts';
import { tapedExplosives } from './taped-explosives.ts';
import { turretDamage } from './turret-damage.ts';
import { turretExemption } from './turret-exemption.ts';
import { turretMelee } from './turret-melee.ts';
import { turretRepair } from './turret-repair.ts';
import { turretSiege } from './turret-siege.ts';

/** In the order of their source. */
export const RULES: readonly Rule<Brinelock>[] = [
  doubleSlimed,
  itemLimit,
  carefulDrop,
  pickUp,
  turretDamage,
  turretRepair,
  turretSiege,
  turretMelee,
  turretExemption,
  larvaRetreat,
  boobyTraps,
  foundTraps,
  burningSlime,
  lootCorpse,
  deepHack,
  hackStash,
  objectiveHackAll,
  smartgun,
  tapedExplosives,
  skullTokens,
  killExperience,
  objectiveHunter,
];
