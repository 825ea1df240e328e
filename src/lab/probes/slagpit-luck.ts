// What each roll of a bout was worth to each side, beyond what could be expected of it.
import { chanceOfTotal, woundsFrom } from '../../games/slagpit/base/arithmetic.ts';
import { flightOf } from '../../games/slagpit/base/combat/aim.ts';
import { impactOfBurst, impactOfHits } from '../../games/slagpit/base/combat/blows.ts';
import { oddsOf, woundsToFrag } from '../../games/slagpit/base/combat/odds.ts';
import { shoot } from '../../games/slagpit/base/combat/shoot.ts';
import { damage, type Damage } from '../../games/slagpit/base/combat/wounds.ts';
import { sideOf } from '../../games/slagpit/base/fighters.ts';
import type { Bout } from '../../games/slagpit/base/kit.ts';
import type { Volley } from '../../games/slagpit/base/terms.ts';
import { sum, type Face, type Roll, type Seat } from '../../kernel/index.ts';
import { excessOf } from '../luck.ts';
import type { Notes } from './probe.ts';

// These two are fitted to heuristic bouts. Other values would remove less luck, and bias nothing.
const SHARPNESS = 3;
/** What bringing a fighter to the brink is worth, as a share of a frag. */
const WOUNDING = 0.35;

/** Each side's chance of reaching the target first, going by the scores alone. */
function raceChances(scores: readonly number[], target: number): number[] {
  const weights = scores.map((score) => Math.exp(-SHARPNESS * Math.sqrt(Math.max(0, target - score))));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** Notes so many `points` of luck for a seat's side, or against it, as the change in everyone's chance. */
function note(game: Bout, notes: Notes, purpose: string, seat: Seat, points: number): void {
  if (points === 0) return;
  const [{ scores }, { target }, lucky] = [game.world, game.derived, sideOf(game, seat)];
  const before = raceChances(scores, target);
  const after = raceChances(scores.with(lucky, (scores[lucky] ?? 0) + 1), target);
  for (const each of game.seats) {
    const side = sideOf(game, each);
    notes.luck(each, purpose, points * ((after[side] ?? 0) - (before[side] ?? 0)));
  }
}

const signOf = (game: Bout, by: Seat, victim: Seat): number => (sideOf(game, by) === sideOf(game, victim) ? -1 : 1);

/** The worth of a `frag`, or of its chance, and of `wounds` to one whom `fatal` would frag. */
const harm = (frag: number, wounds: number, fatal: number): number =>
  (1 - WOUNDING) * frag + WOUNDING * Math.min(1, wounds / fatal);

/** A hit less the chance of one, times what a hit is expected to do. */
function luckOfAim(game: Bout, by: Seat, { shot, targets }: Volley, dice: number, total: number): number {
  const { gun } = shot;
  let luck = 0;
  for (const target of targets) {
    const { distance } = flightOf(game, shot, target);
    const surprise = Number(total >= distance) - chanceOfTotal(dice, distance);
    if (surprise === 0) continue;
    const { blows } = gun.blast ? impactOfBurst(game, gun, target, shot) : impactOfHits(game, shot, [target]);
    for (const blow of blows) {
      const { frag, wounds } = oddsOf(game, blow, gun);
      luck += surprise * signOf(game, by, blow.seat) * harm(frag, wounds, woundsToFrag(game, blow.seat, gun));
    }
  }
  return luck;
}

/** What a damage roll and a health roll did together, less the mean of all that they could have done. */
function luckOfBlow(game: Bout, { seat, dice, cause, rolled = 0 }: Damage, healthDice: number, total: number): number {
  const [fatal, { bonus = 0 }] = [woundsToFrag(game, seat, cause.source), cause.source];
  const worth = (wounds: number): number => wounds && harm(Number(wounds + bonus >= fatal), wounds + bonus, fatal);
  const expected = sum(game.derived.woundChances(dice, healthDice).map((chance, wounds) => chance * worth(wounds)));
  return worth(woundsFrom(rolled, total, game.content.numbers.damagePerWound)) - expected;
}

export function noteLuck(game: Bout, notes: Notes, roll: Roll, faces: readonly Face[]): void {
  const waiting = game.stack.at(-2);
  const total = sum(faces as number[]);
  if (waiting?.kind === damage.kind) {
    const blow = waiting.fields as Damage;
    const { by } = blow.cause;
    if (by === null || blow.rolled === undefined) return;
    note(game, notes, 'combat', by, signOf(game, by, blow.seat) * luckOfBlow(game, blow, roll.count, total));
  } else if (roll.seat !== undefined && waiting?.kind === shoot.kind) {
    note(game, notes, 'combat', roll.seat, luckOfAim(game, roll.seat, waiting.fields as Volley, roll.count, total));
  } else if (roll.seat !== undefined && waiting) {
    note(game, notes, waiting.kind, roll.seat, excessOf(roll, faces));
  }
}
