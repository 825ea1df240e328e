// The bot counts everything in wounds dealt to an opponent.
import type { Seat } from '../../../kernel/index.ts';
import { woundsToFrag } from '../base/combat/odds.ts';
import { fighterOf, gearOf, handSizeOf, isWeapon, sideOf, speedOf, weaponOf } from '../base/fighters.ts';
import { isCarrier } from '../base/flags.ts';
import type { Bout } from '../base/kit.ts';
import type { Risk, VictimOdds } from '../base/preview.ts';
import type { Card, Effect, Source } from '../content/content.ts';
import type { Fighter, HeldWeapon } from '../base/world.ts';

export const FRAG = 6;
/** Harm to one's own side weighs more than the same harm to an opponent. */
const OWN_SIDE = -1.3;
const CARRIER = 2.5;
/** A point of speed lost to a dart: a little less than a wound, since it brings no frag nearer. */
const SLOWING = 0.8;

/** What harm to a fighter is worth to a seat, for each wound. */
export function stakeIn(game: Bout, seat: Seat, victim: Seat): number {
  const stake = sideOf(game, victim) === sideOf(game, seat) ? OWN_SIDE : 1;
  return game.world.flags.length > 0 && isCarrier(game, victim) ? stake * CARRIER : stake;
}

export function harmWorth(game: Bout, seat: Seat, odds: VictimOdds, source: Source): number {
  const wounds = source.slows
    ? SLOWING * Math.min(odds.wounds, odds.wound * speedOf(fighterOf(game, odds.seat)))
    : Math.min(odds.wounds, odds.wound * woundsToFrag(game, odds.seat, source));
  return stakeIn(game, seat, odds.seat) * (wounds + FRAG * odds.frag);
}

/** What it is worth to a seat that a fighter meets these hazards. Nobody scores for a fall. */
export function risksWorth(game: Bout, seat: Seat, victim: Seat, risks: readonly Risk[]): number {
  const stake = stakeIn(game, seat, victim);
  const harm = ({ dice, wound, frag }: Risk) => (dice === 0 && stake > 0 ? FRAG / 2 : (wound * dice) / 2 + FRAG * frag);
  return stake * risks.reduce((total, risk) => total + harm(risk), 0);
}

/** Roughly the wounds that a weapon deals in a turn, less for one that is hard to use or nearly dry. */
export function weaponWorth(game: Bout, { card, ammo }: HeldWeapon): number {
  const {
    dice,
    heat,
    bonus = 0,
    range = Infinity,
    aim,
    blast = 0,
    slows,
    alwaysHits,
    extraAccuracy,
  } = weaponOf(game, card);
  if (ammo === 0) return 0;
  if (aim === 'mine' || aim === 'self') return 0.9;
  if (slows) return 1.5;
  const wounds = Math.min(7, Math.max(0.7, dice * 1.15 - 2) + bonus + blast / 2) * (2 / heat);
  const reach = range === 1 ? 0.6 : range < 5 ? 0.85 : alwaysHits || extraAccuracy ? 1.2 : 1;
  return wounds * reach * Math.min(1, 0.55 + ((ammo ?? Infinity) * heat) / 10);
}

export function firepowerOf(game: Bout, { weapons }: Fighter): number {
  let best = 0;
  for (const held of weapons) best = Math.max(best, weaponWorth(game, held));
  return best;
}

const GEAR_WORTH: Readonly<Record<Effect, number>> = {
  armour: 1.7,
  medkit: 1.8,
  blood: 0.8,
  ammo: 0.7,
  'hot-rounds': 0.4,
  'bore-round': 0.5,
  'ghost-step': 0.3,
  blink: 0.9,
  stim: 0.7,
  key: 0.2,
  'house-rule': 1.2,
};

export const gearWorth = (game: Bout, card: Card): number => GEAR_WORTH[gearOf(game, card).effect];

/** What a card would add to what a fighter holds now. It is 0 if they would only have to shed it. */
export function gainsFor(game: Bout, seat: Seat): (item: HeldWeapon) => number {
  const fighter = fighterOf(game, seat);
  const { weapons, gear } = fighter;
  const { weaponLimit } = game.content.numbers;
  const firepower = firepowerOf(game, fighter);
  const shedGear = gear.length < handSizeOf(game, seat) ? 0 : leastOf(gear, (card) => gearWorth(game, card));
  const shedWeapon = weapons.length <= weaponLimit ? 0 : leastOf(weapons.slice(1), (held) => weaponWorth(game, held));
  return (item) => {
    if (!isWeapon(game, item.card)) return Math.max(0, gearWorth(game, item.card) - shedGear);
    const worth = weaponWorth(game, item);
    return 1.5 * Math.max(0, worth - firepower) + 0.3 * Math.max(0, worth - shedWeapon);
  };
}

function leastOf<Item>(items: readonly Item[], worthOf: (item: Item) => number): number {
  return items.reduce((least, item) => Math.min(least, worthOf(item)), Infinity);
}
