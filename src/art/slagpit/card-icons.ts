import * as icons from './icons.generated.ts';

const ICONS: Readonly<Record<string, string>> = {
  'rivet-gun': icons.pistolGun,
  'cutting-torch': icons.flamethrower,
  'slag-scatterer': icons.sawedOffShotgun,
  'drum-scatterer': icons.thompsonM1,
  'arc-repeater': icons.rayGun,
  'survey-rail': icons.leeEnfield,
  'rebar-launcher': icons.missileLauncher,
  'forge-cannon': icons.minigun,
  'siege-cannon': icons.fieldGun,
  'crucible-bomb': icons.nuclearBomb,
  'seeker-crucible': icons.incomingRocket,
  'mine-layer': icons.landMine,
  'last-shift-vest': icons.timeBomb,
  'dart-gun': icons.dart,
  plate: icons.borderedShield,
  'spawn-plate': icons.borderedShield,
  medkit: icons.firstAidKit,
  'ammo-box': icons.ammoBox,
  'hot-rounds': icons.heavyBullets,
  'bore-round': icons.drill,
  'ghost-step': icons.ghost,
  blink: icons.teleport,
  stim: icons.syringe,
  'key-card': icons.keyCard,
  blood: icons.blood,
};

/** The icon of a weapon or a piece of gear, by its id. */
export const cardIcon = (id: string): string => ICONS[id.endsWith('-key') ? 'key-card' : id] ?? icons.crosshair;

/** By the names that house rules give the pictures of their markers and cards. */
export const MARKER_ICONS: Readonly<Record<string, string>> = {};
