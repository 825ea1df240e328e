import type { Choice, Seat } from '../../../kernel/index.ts';
import type { Square } from '../arena/index.ts';
import { costToFire } from '../base/costs.ts';
import type { Gun } from '../content/content.ts';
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

/** A gun, and what the turn's shots are worth if they hit one opponent, from afar and from close by. */
interface Threat {
  readonly shot: Shot;
  readonly far: number;
  readonly close: number;
}

/** The guns that fire along one kind of line, against one opponent. */
export interface Matchup {
  readonly target: Square;
  readonly lines: Lines;
  readonly distances: Uint8Array;
  readonly threats: Threat[];
  /** What the best of them is worth at each distance, filled in as it is asked. */
  readonly worths: (number | undefined)[];
}

/** A guided shot is weighed as if it were lobbed, which is near enough and far cheaper. */
function matchupsOf(game: Bout, seat: Seat, shot: Shot, shots: number, matchups: Matchup[]): void {
  const { gun } = shot;
  const board = game.derived;
  const lines = gun.aim === 'path' ? board.sight.lobbed : board.sight.of(gun);
  for (const victim of game.seats) {
    const target = fighterOf(game, victim).square;
    if (target === null || sideOf(game, victim) === sideOf(game, seat)) continue;
    const far = shots * hitWorth(game, seat, victim, gun, gun.dice);
    const close = gun.close ? shots * hitWorth(game, seat, victim, gun, damageDiceAt(gun, 1)) : far;
    const threat = { shot, far, close };
    const known = matchups.find((matchup) => matchup.target === target && matchup.lines === lines);
    if (known) known.threats.push(threat);
    else matchups.push({ target, lines, distances: board.distancesFrom(target), threats: [threat], worths: [] });
  }
}

const hitWorth = (game: Bout, seat: Seat, victim: Seat, gun: Gun, dice: number) =>
  harmWorth(game, seat, oddsOf(game, { seat: victim, dice, cover: 0 }, gun), gun);

/** The shots to count on from a weapon that costs no heat. */
const FREE_SHOTS = 4;

/** How many shots of a weapon some heat pays for. */
export function shotsWith(game: Bout, seat: Seat, slot: number, heat: number): number {
  const held = fighterOf(game, seat).weapons[slot];
  if (!held) return 0;
  const cost = costToFire(game, seat, held.card);
  return Math.min(held.ammo ?? Infinity, cost === 0 ? FREE_SHOTS : Math.floor(heat / cost));
}

/** Each carried weapon that some heat can fire, against each opponent. */
export function carriedMatchups(game: Bout, seat: Seat, heat: number): Matchup[] {
  const matchups: Matchup[] = [];
  const { square, weapons } = fighterOf(game, seat);
  if (square === null) return matchups;
  weapons.forEach(({ card }, slot) => {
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
  let best = 0;
  for (const { target, lines, distances, threats, worths } of matchups) {
    const distance = distances[square] as number;
    const worth = (worths[distance] ??= worthAt(threats, distance));
    if (worth > best && lines.between(target, square, game.world.barrels).clear) best = worth;
  }
  return best;
}

function worthAt(threats: readonly Threat[], distance: number): number {
  let best = 0;
  for (const { shot, far, close } of threats) {
    const { gun } = shot;
    if (!inRange(gun, distance) || distance <= (gun.blast ?? 0)) continue;
    best = Math.max(best, chanceToHit(shot, distance) * (distance <= (gun.close?.within ?? 0) ? close : far));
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
  const marks: { distances: Uint8Array; stake: number }[] = [];
  fighters.forEach(({ square }, victim) => {
    if (square !== null)
      marks.push({ distances: game.derived.distancesFrom(square), stake: stakeIn(game, seat, victim) });
  });
  const promiseOf = ({ target }: Aimed) => {
    const radius = gun.blast ?? (barrels.includes(target) ? game.content.numbers.barrelBlast : 0);
    let promise = 0;
    for (const { distances, stake } of marks)
      promise += stake * Math.max(0, 1 + radius - (distances[target] as number));
    return promise > 0 ? promise : -Infinity;
  };
  return topOf(choices, gun.blast ? MOST_WEIGHED : choices.length, promiseOf).map(({ item }) => item);
}
