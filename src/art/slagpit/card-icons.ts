import type { Content } from '../../games/slagpit/content/content.ts';
import type { Picture } from '../../games/slagpit/workshop/pictures.ts';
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
export const MARKER_ICONS: Readonly<Record<string, string>> = {
  flame: icons.flame,
  crown: icons.crown,
  star: icons.roundStar,
  heart: icons.hearts,
  skull: icons.deathSkull,
  flag: icons.flyingFlag,
  coins: icons.twoCoins,
  gem: icons.cutDiamond,
  mountain: icons.mountaintop,
  hourglass: icons.hourglass,
  lightning: icons.powerLightning,
  snowflake: icons.snowflake1,
  drop: icons.blood,
  ghost: icons.ghost,
  footprints: icons.bootPrints,
  crosshair: icons.crosshair,
  shield: icons.borderedShield,
  syringe: icons.syringe,
  pistol: icons.pistolGun,
  shotgun: icons.sawedOffShotgun,
  rifle: icons.leeEnfield,
  minigun: icons.minigun,
  flamethrower: icons.flamethrower,
  rocket: icons.incomingRocket,
  grenade: icons.grenade,
  bomb: icons.timeBomb,
  sword: icons.broadsword,
  axe: icons.battleAxe,
  hammer: icons.clawHammer,
  crossbow: icons.crossbow,
  boomerang: icons.boomerang,
  fist: icons.punchBlast,
  hook: icons.grapple,
  magnet: icons.magnet,
  jetpack: icons.jetpack,
  portal: icons.teleport,
  spanner: icons.spanner,
  'first-aid': icons.firstAidKit,
  'ray-gun': icons.rayGun,
} satisfies Record<Picture, string>;

/** The picture that a house rule names, if there is one. */
export const pictureOf = (name = ''): string | undefined =>
  Object.hasOwn(MARKER_ICONS, name) ? MARKER_ICONS[name] : undefined;

/** How a card of a bout is drawn. Only a house rule's own has a colour. */
export function lookOf(cards: Pick<Content, 'weapons' | 'gear'>, id: string): { icon: string; colour?: string } {
  const { icon, colour } = cards.weapons[id] ?? cards.gear[id] ?? {};
  return { icon: pictureOf(icon) ?? cardIcon(id), colour };
}
