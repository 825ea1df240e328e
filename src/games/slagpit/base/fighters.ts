import { must, type Seat } from '../../../kernel/index.ts';
import type { Square } from '../arena/index.ts';
import type { Card, Effect, Gear, Perk, Weapon } from '../content/content.ts';
import type { Bout } from './kit.ts';
import type { Fighter, Side } from './world.ts';

/** A seat's fighter, whose `square` is `null` while they are out of the arena. */
export const fighterOf = (game: Bout, seat: Seat): Fighter => must(game.world.fighters[seat], 'a fighter');
/** The figures of a weapon’s card. */
export const weaponOf = (game: Bout, card: Card): Weapon => must(game.derived.weapons[card], 'a weapon');
/** The figures of a piece of gear’s card. */
export const gearOf = (game: Bout, card: Card): Gear => must(game.derived.items.gear[card], 'a piece of gear');
export const isWeapon = (game: Bout, card: Card): boolean => game.derived.weapons[card] !== undefined;

/** The square of a fighter who is known to be on the board. */
export const squareOf = (game: Bout, seat: Seat): Square =>
  must(fighterOf(game, seat).square, 'a fighter on the board');

/** Whose score a seat adds to: its team, or else itself. */
export const sideOf = (game: Bout, seat: Seat): Side => fighterOf(game, seat).team ?? seat;

/** Who stands on a square, if anyone does. */
export function seatAt(game: Bout, square: Square): Seat | undefined {
  const { fighters } = game.world;
  for (let seat = 0; seat < fighters.length; seat++) if (fighters[seat]?.square === square) return seat;
  return undefined;
}

/** Whether a square is not rock, and holds no barrel, no mount, and no fighter `but` perhaps one. */
export function isFree(game: Bout, square: Square, but?: Seat): boolean {
  const { barrels, fighters } = game.world;
  if (!game.derived.isOpen(square) || barrels.includes(square)) return false;
  for (let seat = 0; seat < fighters.length; seat++)
    if (fighters[seat]?.square === square && seat !== but) return false;
  return true;
}

/** The nearest of the free squares that pass a test, and of those the first in reading order. */
export function nearestFree(game: Bout, to: Square, passes?: (square: Square) => boolean): Square | undefined {
  const distances = game.derived.distancesFrom(to);
  let nearest: Square | undefined;
  for (const square of game.derived.squares) {
    const isNearer = nearest === undefined || (distances[square] as number) < (distances[nearest] as number);
    if (isNearer && isFree(game, square) && (passes?.(square) ?? true)) nearest = square;
  }
  return nearest;
}

export const speedOf = ({ build, slowed }: Fighter): number => build.speed - slowed;

/** What a perk adds for a fighter: 0 if it is not theirs. */
export function perkOf(game: Bout, { build }: Fighter, perk: Perk): number {
  return build.perk === perk ? game.content.perks[perk].amount : 0;
}

/** The damage dice that a fighter's perk adds to a gun that costs so much heat. A mount costs none, and gains none. */
export function heftOf(game: Bout, fighter: Fighter, heat: number | undefined): number {
  const { leastHeat = 0 } = game.content.perks['heavy-handed'];
  return heat !== undefined && heat >= leastHeat ? perkOf(game, fighter, 'heavy-handed') : 0;
}

/** The movement points that a fighter has beside those of the dice. */
export function strideOf(game: Bout, seat: Seat): number {
  const stride = game.content.numbers.stride + perkOf(game, fighterOf(game, seat), 'second-wind');
  return Math.max(0, game.modify('stride', stride, { seat }));
}

/** Whether a fighter will never enter the arena again. */
export const isRetired = (game: Bout, seat: Seat): boolean => game.seat(seat).conceded || !!fighterOf(game, seat).out;

/** The first card with an effect that a fighter holds. */
export function held(game: Bout, seat: Seat, effect: Effect): Card | undefined {
  for (const card of fighterOf(game, seat).gear) if (gearOf(game, card).effect === effect) return card;
  return undefined;
}

/** How much gear a fighter may keep. */
export function handSizeOf(game: Bout, seat: Seat): number {
  return Math.max(0, game.modify('handSize', game.content.numbers.gearLimit, { seat }));
}
