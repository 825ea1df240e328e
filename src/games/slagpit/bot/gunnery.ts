import type { Choice, Seat } from '../../../kernel/index.ts';
import type { Square } from '../arena/index.ts';
import type { Lines } from '../base/board/sight-lines.ts';
import { chanceToHit, inRange, shotOf } from '../base/combat/aim.ts';
import { damageDiceAt } from '../base/combat/blows.ts';
import { forecast } from '../base/combat/forecast.ts';
import { oddsOf } from '../base/combat/odds.ts';
import { fighterOf, sideOf, weaponOf } from '../base/fighters.ts';
import type { Bout } from '../base/kit.ts';
import type { Shot, Volley } from '../base/terms.ts';
import { topOf } from './lists.ts';
import { harmWorth, stakeIn } from './worth.ts';

/** One gun against one opponent. */
export interface Matchup {
  readonly shot: Shot;
  readonly lines: Lines;
  readonly target: Square;
  /** What the turn's shots are worth if they hit, from afar and from close by. */
  readonly far: number;
  readonly close: number;
}

/** A guided shot is weighed as if it were lobbed, which is near enough and far cheaper. */
function matchupsOf(game: Bout, seat: Seat, shot: Shot, shots: number, matchups: Matchup[]): void {
  const { gun } = shot;
  const lines = game.derived.sight.of(gun.aim === 'path' ? { ...gun, aim: 'lob' } : gun);
  game.world.fighters.forEach(({ square: target }, victim) => {
    if (target === null || sideOf(game, victim) === sideOf(game, seat)) return;
    const worthOf = (dice: number) =>
      shots * harmWorth(game, seat, oddsOf(game, { seat: victim, dice, cover: 0 }, gun), gun);
    const far = worthOf(gun.dice);
    matchups.push({ shot, lines, target, far, close: gun.close ? worthOf(damageDiceAt(gun, 1)) : far });
  });
}

/** How many shots of a weapon some heat pays for. */
export function shotsWith(game: Bout, seat: Seat, slot: number, heat: number): number {
  const held = fighterOf(game, seat).weapons[slot];
  return held ? Math.min(held.ammo ?? Infinity, Math.floor(heat / weaponOf(game, held.card).heat)) : 0;
}

/** Each carried weapon that some heat can fire, against each opponent. */
export function carriedMatchups(game: Bout, seat: Seat, heat: number): Matchup[] {
  const matchups: Matchup[] = [];
  fighterOf(game, seat).weapons.forEach(({ card }, slot) => {
    const weapon = weaponOf(game, card);
    const shots = shotsWith(game, seat, slot, heat);
    if (shots > 0 && weapon.aim !== 'mine' && weapon.aim !== 'self')
      matchupsOf(game, seat, shotOf(game, seat, weapon), shots, matchups);
  });
  return matchups;
}

export function postWorth(game: Bout, seat: Seat, shot: Shot, covers: (target: Square) => boolean): number {
  const matchups: Matchup[] = [];
  matchupsOf(game, seat, shot, 1, matchups);
  return attackFrom(
    game,
    matchups.filter(({ target }) => covers(target)),
    shot.from,
  );
}

/** What the best of these attacks would be worth from a square. It is an estimate: cover and bystanders are left out. */
export function attackFrom(game: Bout, matchups: readonly Matchup[], square: Square): number {
  const board = game.derived;
  let best = 0;
  for (const { shot, lines, target, far, close } of matchups) {
    if (close <= best) continue;
    const { gun } = shot;
    const distance = board.distance(square, target);
    if (!inRange(gun, distance) || distance <= (gun.blast ?? 0)) continue;
    const worth = chanceToHit(shot, distance) * (distance <= (gun.close?.within ?? 0) ? close : far);
    if (worth > best && lines.between(target, square, game.world.barrels).clear) best = worth;
  }
  return best;
}

export function volleyWorth(game: Bout, seat: Seat, volley: Volley): number {
  let worth = 0;
  for (const odds of forecast(game, volley)) worth += harmWorth(game, seat, odds, volley.shot.gun);
  return worth;
}

export interface Aimed extends Choice {
  readonly target: Square;
}

const MOST_WEIGHED = 3;

/** Of one gun's targets, the few that are worth exact odds: those nearest to opponents, and not to friends. */
export function likeliestTargets(game: Bout, seat: Seat, { gun }: Shot, choices: readonly Aimed[]): Aimed[] {
  const { fighters, barrels } = game.world;
  const stakes = fighters.map((_, victim) => stakeIn(game, seat, victim));
  const promiseOf = ({ target }: Aimed) => {
    const radius = gun.blast ?? (barrels.includes(target) ? game.content.numbers.barrelBlast : 0);
    let promise = 0;
    for (let victim = 0; victim < fighters.length; victim++) {
      const square = fighters[victim]?.square ?? null;
      const spare = square === null ? -1 : radius - game.derived.distance(square, target);
      if (spare >= 0) promise += (stakes[victim] ?? 0) * (1 + spare);
    }
    return promise > 0 ? promise : -Infinity;
  };
  return topOf(choices, gun.blast ? MOST_WEIGHED : choices.length, promiseOf).map(({ item }) => item);
}
