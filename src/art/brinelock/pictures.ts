import type { Effect, IntruderKind, Look } from '../../games/brinelock/types.ts';
import * as icons from './icons.generated.ts';

type Pictures = Readonly<Record<string, string>>;

export const INTRUDER_ICONS: Readonly<Record<IntruderKind, string>> = {
  larva: icons.maggot,
  adult: icons.anglerFish,
  breeder: icons.giantSquid,
  queen: icons.floatingTentacles,
};

export const ROLE_ICONS: Pictures = {
  diver: icons.divingHelmet,
  welder: icons.flamer,
  medic: icons.medicalPack,
  biologist: icons.microscope,
  'drone-pilot': icons.miniSubmarine,
  warden: icons.policeBadge,
};

/** By the names that house rules give the pictures of their markers and cards. */
export const MARKER_ICONS: Pictures = {
  hazard: icons.hazardSign,
  trap: icons.mantrap,
  hack: icons.laptop,
  stash: icons.lockedChest,
  corpse: icons.carrion,
  skull: icons.skullCrack,
  turret: icons.sentryGun,
  part: icons.cog,
  exempt: icons.shield,
  air: icons.lungs,
  alarm: icons.ringingAlarm,
  ammo: icons.bullets,
  battery: icons.batteryPackAlt,
  bolt: icons.powerLightning,
  bomb: icons.stunGrenade,
  book: icons.openBook,
  bottle: icons.perfumeBottle,
  box: icons.cardboardBox,
  clover: icons.clover,
  coin: icons.twoCoins,
  dice: icons.rollingDices,
  egg: icons.eggClutch,
  eye: icons.eyeball,
  fins: icons.swimfins,
  flame: icons.flame,
  flamethrower: icons.flamethrower,
  footsteps: icons.footsteps,
  gem: icons.cutDiamond,
  ghost: icons.ghost,
  gun: icons.minigun,
  hammer: icons.flatHammer,
  harpoon: icons.harpoonChain,
  heart: icons.hearts,
  helmet: icons.divingHelmet,
  hood: icons.hood,
  hourglass: icons.hourglass,
  key: icons.key,
  knife: icons.divingDagger,
  lamp: icons.flashlight,
  map: icons.treasureMap,
  mask: icons.gasMask,
  medicine: icons.medicalPack,
  noise: icons.soundWaves,
  radio: icons.radioTower,
  shield: icons.shield,
  slime: icons.drippingGoo,
  sonar: icons.radarSweep,
  spanner: icons.spanner,
  star: icons.roundStar,
  syringe: icons.syringe,
  target: icons.crosshair,
  tentacles: icons.floatingTentacles,
  valve: icons.valve,
  waves: icons.waves,
};

const EFFECT_ICONS: Readonly<Partial<Record<Effect['kind'], string>>> = {
  move: icons.footsteps,
  attack: icons.crosshair,
  blast: icons.stunGrenade,
  repel: icons.punch,
  search: icons.magnifyingGlass,
  peek: icons.radarSweep,
  fly: icons.miniSubmarine,
  lure: icons.soundWaves,
  hush: icons.silence,
  repair: icons.spanner,
  extinguish: icons.fireExtinguisher,
  'set-turret': icons.sentryGun,
  pump: icons.valve,
  reload: icons.bullets,
  heal: icons.medicalPack,
  cure: icons.syringe,
  wash: icons.shower,
  draw: icons.cardDraw,
  requisition: icons.cardboardBox,
  craft: icons.anvil,
  study: icons.microscope,
  call: icons.radioTower,
  winch: icons.pulleyHook,
};

const CARD_ICONS: Pictures = {
  rest: icons.nightSleep,
  sledge: icons.flatHammer,
  'dive-knife': icons.divingDagger,
  scalpel: icons.scalpel,
  baton: icons.baton,
  'gas-jet': icons.flamethrower,
  'strong-stroke': icons.swimfins,
  'slip-past': icons.sprint,
  'fall-back': icons.sprint,
  sedative: icons.sleepy,
  pheromone: icons.perfumeBottle,
  shove: icons.shieldBash,
};

const ITEM_ICONS: Pictures = {
  molotov: icons.molotov,
  'duct-tape': icons.bandageRoll,
  'tool-kit': icons.toolbox,
  'spare-parts': icons.gears,
  flare: icons.fireworkRocket,
  'clean-suit': icons.hazmatSuit,
  rebreather: icons.gasMask,
  specimen: icons.eggClutch,
  'smartgun-part': icons.cog,
  smartgun: icons.minigun,
};

export function cardIcon({ id, effect }: { id: string; effect?: Effect['kind'] }): string {
  return effect ? (CARD_ICONS[id] ?? EFFECT_ICONS[effect] ?? icons.cog) : icons.biohazard;
}

/** An item that nobody has drawn a picture for, such as a plug-in's, is shown by what it does. */
export function itemIcon({
  id = '',
  effect,
  capacity,
  look,
}: {
  id?: string;
  effect?: Effect['kind'];
  capacity?: number;
  look?: Look;
}): string {
  const chosen = look && MARKER_ICONS[look.icon];
  if (chosen) return chosen;
  if (id.endsWith('-trap')) return icons.mantrap;
  const use = capacity === undefined ? effect && EFFECT_ICONS[effect] : icons.harpoonChain;
  return ITEM_ICONS[id] ?? use ?? icons.cardboardBox;
}
