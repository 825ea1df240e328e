import type { RuleData } from '../../../../kernel/index.ts';
import acidBlood from './acid-blood.json' with { type: 'json' };
import adrenaline from './adrenaline.json' with { type: 'json' };
import biggerHands from './bigger-hands.json' with { type: 'json' };
import bucketLine from './bucket-line.json' with { type: 'json' };
import cartographers from './cartographers.json' with { type: 'json' };
import crawlways from './crawlways.json' with { type: 'json' };
import fallingApart from './falling-apart.json' with { type: 'json' };
import flamethrower from './flamethrower.json' with { type: 'json' };
import hatchingEggs from './hatching-eggs.json' with { type: 'json' };
import hide from './hide.json' with { type: 'json' };
import lastStand from './last-stand.json' with { type: 'json' };
import loudGuns from './loud-guns.json' with { type: 'json' };
import luckyCoin from './lucky-coin.json' with { type: 'json' };
import miningCharges from './mining-charges.json' with { type: 'json' };
import panic from './panic.json' with { type: 'json' };
import scavenger from './scavenger.json' with { type: 'json' };
import secondChance from './second-chance.json' with { type: 'json' };
import theFever from './the-fever.json' with { type: 'json' };
import thinAir from './thin-air.json' with { type: 'json' };
import twinHarpoon from './twin-harpoon.json' with { type: 'json' };
import vent from './vent.json' with { type: 'json' };

/** The simplest come first. */
export const GALLERY: readonly RuleData[] = [
  biggerHands,
  loudGuns,
  lastStand,
  hide,
  vent,
  hatchingEggs,
  flamethrower,
  thinAir,
  cartographers,
  secondChance,
  theFever,
  acidBlood,
  fallingApart,
  panic,
  adrenaline,
  twinHarpoon,
  luckyCoin,
  crawlways,
  bucketLine,
  miningCharges,
  scavenger,
];
