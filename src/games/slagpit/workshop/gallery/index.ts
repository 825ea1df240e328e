import type { RuleData } from '../../../../kernel/index.ts';
import bounty from './bounty.json' with { type: 'json' };
import cheatDeath from './cheat-death.json' with { type: 'json' };
import closingRing from './closing-ring.json' with { type: 'json' };
import frostbite from './frostbite.json' with { type: 'json' };
import grapplingHook from './grappling-hook.json' with { type: 'json' };
import ladder from './ladder.json' with { type: 'json' };
import lowGravity from './low-gravity.json' with { type: 'json' };
import luckyCharm from './lucky-charm.json' with { type: 'json' };
import movingHill from './moving-hill.json' with { type: 'json' };
import napalm from './napalm.json' with { type: 'json' };
import onARoll from './on-a-roll.json' with { type: 'json' };
import oneShot from './one-shot.json' with { type: 'json' };
import partingGift from './parting-gift.json' with { type: 'json' };
import patchUp from './patch-up.json' with { type: 'json' };
import returnFire from './return-fire.json' with { type: 'json' };
import supplyDrop from './supply-drop.json' with { type: 'json' };
import switcheroo from './switcheroo.json' with { type: 'json' };
import threeLives from './three-lives.json' with { type: 'json' };
import underdog from './underdog.json' with { type: 'json' };
import vampire from './vampire.json' with { type: 'json' };

/** Rules to play and to remix, with the plainest first. */
export const GALLERY: readonly RuleData[] = [
  vampire,
  oneShot,
  patchUp,
  bounty,
  napalm,
  movingHill,
  threeLives,
  ladder,
  lowGravity,
  closingRing,
  grapplingHook,
  switcheroo,
  partingGift,
  cheatDeath,
  underdog,
  returnFire,
  supplyDrop,
  onARoll,
  frostbite,
  luckyCharm,
];
