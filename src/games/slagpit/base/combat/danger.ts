// What a fighter's enemies could do to them on a square before their next turn, with the weapons that they carry.
import { d6, sum, sumChances, type Seat } from '../../../../kernel/index.ts';
import type { Square } from '../../arena/index.ts';
import { LAVA } from '../board/board.ts';
import { approachesOf, type Approach } from '../movement/approaches.ts';
import { costToFire } from '../costs.ts';
import { fighterOf, isRetired, perkOf, sideOf, speedOf, strideOf, weaponOf } from '../fighters.ts';
import { isGlowing } from '../flow/rounds.ts';
import type { Bout } from '../kit.ts';
import type { Shot } from '../terms.ts';
import { canTarget, chanceToHit, inRange, shotOf } from './aim.ts';
import { coverOf, damageDiceAt } from './blows.ts';
import { fatesAfter, fatesOf, oddsOf, type Fate, type Harm } from './odds.ts';

/** An enemy's best attack on a square, for some of their movement rolls. */
export interface Raid {
  /** The chance of those rolls. */
  readonly chance: number;
  readonly from: Square;
  readonly shots: readonly Attempt[];
  /** On average. */
  readonly wounds: number;
}

interface Attempt extends Harm {
  readonly hit: number;
}

/** A weapon as its holder would fire it, and what that costs. */
interface Arm {
  readonly shot: Shot;
  readonly heat: number;
  readonly ammo: number;
}

/** The shots to count on from a weapon that costs no heat. */
const FREE_SHOTS = 4;

/** One enemy, and all the ways in which they could get at a fighter. */
export class Menace {
  /** The chance that they go for this fighter, if they pick among their enemies at random. */
  readonly attention: number;
  readonly #game: Bout;
  readonly #victim: Seat;
  readonly #approaches: readonly Approach[];
  /** The chance of having so many movement points or more. */
  readonly #reaches: (points: number) => number;
  readonly #arms: readonly Arm[];
  readonly #heat: number;

  constructor(
    game: Bout,
    readonly seat: Seat,
    victim: Seat,
  ) {
    const fighter = fighterOf(game, seat);
    const dice = game.modify('movementDice', speedOf(fighter), { seat });
    const plus = dice > 0 ? strideOf(game, seat) : 1;
    const rolls = dice > 0 ? sumChances(d6, dice) : [1];
    const stoked = perkOf(game, fighter, 'hot-blooded');
    this.attention = 1 / enemiesOf(game, seat).length;
    this.#game = game;
    this.#victim = victim;
    this.#reaches = (points) => (points <= plus + dice ? 1 : sum(rolls.slice(points - plus)));
    this.#approaches = approachesOf(game, seat, plus + rolls.length - 1);
    this.#heat = game.modify('heat', game.content.numbers.heat + stoked, { seat }) + Number(stoked === 0);
    this.#arms = fighter.weapons.flatMap(({ card, ammo }) => {
      const weapon = weaponOf(game, card);
      if (ammo === 0 || weapon.slows || weapon.aim === 'mine' || weapon.aim === 'self') return [];
      return { shot: shotOf(game, seat, weapon, 0), heat: costToFire(game, seat, card), ammo: ammo ?? Infinity };
    });
  }

  /** Each takes more movement than the one before it, and does more harm. */
  raidsOn(target: Square): Raid[] {
    const distances = this.#game.derived.distancesFrom(target);
    const raids: (Omit<Raid, 'chance'> & { readonly points: number })[] = [];
    for (const { square: from, points } of this.#approaches) {
      const last = raids.at(-1);
      if (last && (distances[from] as number) > (distances[last.from] as number)) continue;
      const shots = this.#shotsFrom(from, target);
      const wounds = sum(shots.map((shot) => this.#woundsOf(shot)));
      if (wounds > (last?.wounds ?? 0)) raids.push({ points, from, shots, wounds });
    }
    return raids.flatMap(({ points, from, shots, wounds }, index) => {
      const chance = this.#reaches(points) - this.#reaches(raids[index + 1]?.points ?? Infinity);
      return chance > 0 ? { chance, from, shots, wounds } : [];
    });
  }

  /** They open with whichever weapon does most, and spend any heat that it leaves on the next best. */
  #shotsFrom(from: Square, target: Square): Attempt[] {
    const attempts = this.#arms.flatMap((arm) => {
      const attempt = this.#attempt({ ...arm.shot, from }, target);
      return attempt ? { arm, attempt, wounds: this.#woundsOf(attempt) } : [];
    });
    const best = (left: typeof attempts, heat: number): typeof attempts => {
      const plans = left.map((first) => {
        const count = Math.min(first.arm.ammo, first.arm.heat === 0 ? FREE_SHOTS : Math.floor(heat / first.arm.heat));
        if (count === 0) return [];
        const others = left.filter((other) => other !== first);
        return [...Array<typeof first>(count).fill(first), ...best(others, heat - count * first.arm.heat)];
      });
      const total = (plan: typeof attempts) => sum(plan.map(({ wounds }) => wounds));
      return plans.reduce((most, plan) => (total(plan) > total(most) ? plan : most), []);
    };
    return best(attempts, this.#heat).map(({ attempt }) => attempt);
  }

  #attempt(shot: Shot, target: Square): Attempt | undefined {
    const game = this.#game;
    const distance = game.derived.distance(shot.from, target);
    const hit = inRange(shot.gun, distance) ? chanceToHit(shot, distance) : 0;
    if (hit === 0 || !canTarget(game, shot, target)) return undefined;
    const dice = damageDiceAt(shot.gun, distance);
    return { hit, source: shot.gun, blow: { seat: this.#victim, dice, cover: coverOf(game, shot, target).length } };
  }

  #woundsOf({ hit, blow, source }: Attempt): number {
    return hit * oddsOf(this.#game, blow, source).wounds;
  }
}

/** In the order in which they play after this fighter. */
function enemiesOf(game: Bout, seat: Seat): Seat[] {
  return [...game.seats.slice(seat + 1), ...game.seats.slice(0, seat)].filter(
    (other) => sideOf(game, other) !== sideOf(game, seat) && !isRetired(game, other),
  );
}

/** The enemies who may attack before a fighter's next turn. */
export function menacesTo(game: Bout, seat: Seat): Menace[] {
  const { round } = game.world;
  return enemiesOf(game, seat)
    .filter((other) => round + Number(other < seat) > game.content.numbers.truceRounds)
    .map((other) => new Menace(game, other, seat));
}

export const meanWounds = (raids: readonly Raid[]): number => sum(raids.map(({ chance, wounds }) => chance * wounds));

/**
 * The chance that a fighter who ends the turn on a square is fragged by their enemies, or by the pour if it is coming
 * there. Unless the enemies are all `intent` on this fighter, each picks a victim at random.
 */
export function chanceOfFrag(
  game: Bout,
  seat: Seat,
  square: Square,
  menaces: readonly Menace[],
  intent = true,
): number {
  const after = (fates: readonly Fate[], menace: Menace): Fate[] => {
    const raids = menace.raidsOn(square);
    const attention = intent ? 1 : menace.attention;
    const scaled = (share: number) => fates.map((fate) => ({ ...fate, chance: fate.chance * share }));
    return [
      ...scaled(1 - attention * sum(raids.map(({ chance }) => chance))),
      ...raids.flatMap(({ chance, shots }) =>
        shots.reduce((left, shot) => fatesAfter(game, left, shot, shot.hit), scaled(attention * chance)),
      ),
    ];
  };
  let fates = menaces.filter((menace) => menace.seat > seat).reduce(after, fatesOf(game, seat));
  if (isGlowing(game) && game.derived.kindOf(square) === 'channel')
    fates = fatesAfter(game, fates, { source: LAVA, blow: { seat, dice: game.content.numbers.lavaDice, cover: 0 } });
  fates = menaces.filter((menace) => menace.seat < seat).reduce(after, fates);
  return Math.max(0, 1 - sum(fates.map(({ chance }) => chance)));
}
