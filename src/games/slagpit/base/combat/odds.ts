import { d6, sumChances, type Seat } from '../../../../kernel/index.ts';
import type { Square } from '../../arena/index.ts';
import type { Source } from '../../content/content.ts';
import { fighterOf, gearOf } from '../fighters.ts';
import type { Bout } from '../kit.ts';
import type { VictimOdds } from '../preview.ts';
import type { Shot, Volley } from '../terms.ts';
import { chanceToHit, flightOf, reachedOn } from './aim.ts';
import { protects } from './armour.ts';
import { barrelOf, impactOfBurst, impactOfHits, type Blow } from './blows.ts';
import { healthDiceOf } from './wounds.ts';

/** The wounds that it takes to frag a fighter who spends all that they can. */
export function woundsToFrag(game: Bout, seat: Seat, source: Source): number {
  if (source.slows) return Infinity;
  const { health, gear } = fighterOf(game, seat);
  let wounds = health;
  for (const card of gear) {
    const piece = gearOf(game, card);
    if (protects(piece, source)) wounds += piece.amount;
  }
  return wounds;
}

/** The exact odds of one blow. */
export function oddsOf(game: Bout, { seat, dice, cover }: Blow, source: Source): VictimOdds {
  const chances = game.derived.woundChances(dice, healthDiceOf(game, seat, source, cover));
  const fatal = woundsToFrag(game, seat, source);
  const odds = { seat, wound: 0, frag: 0, wounds: 0 };
  for (let dealt = 1; dealt < chances.length; dealt++) {
    const chance = chances[dealt] ?? 0;
    const wounds = dealt + (source.bonus ?? 0);
    odds.wound += chance;
    odds.wounds += chance * wounds;
    if (wounds >= fatal) odds.frag += chance;
  }
  return odds;
}

/** The chance that a blast bursts on each square of its flight. */
function burstChances(game: Bout, shot: Shot, target: Square): Map<Square, number> {
  if (shot.gun.alwaysHits || target === shot.from) return new Map([[target, 1]]);
  const flight = flightOf(game, shot, target);
  const chances = new Map<Square, number>();
  sumChances(d6, shot.accuracy).forEach((chance, total) => {
    if (chance === 0) return;
    const square = reachedOn(game, shot, flight, total);
    chances.set(square, (chances.get(square) ?? 0) + chance);
  });
  return chances;
}

/** What a volley may do to each fighter, in seat order. */
export function forecast(game: Bout, { shot, targets }: Volley): VictimOdds[] {
  const victims: (VictimOdds | undefined)[] = [];
  const add = (blows: readonly Blow[], source: Source, chance: number) => {
    for (const blow of blows) {
      const { seat, wound, frag, wounds } = oddsOf(game, blow, source);
      const before = victims[seat] ?? { wound: 0, frag: 0, wounds: 0 };
      victims[seat] = {
        seat,
        wound: Math.min(1, before.wound + chance * wound),
        frag: Math.min(1, before.frag + chance * frag),
        wounds: before.wounds + chance * wounds,
      };
    }
  };
  const { gun, from } = shot;
  for (const target of targets) {
    if (gun.blast) {
      for (const [centre, chance] of burstChances(game, shot, target))
        add(impactOfBurst(game, gun, centre, shot).blows, gun, chance);
      continue;
    }
    const chance = chanceToHit(shot, game.derived.distance(from, target));
    const barrel = game.world.barrels.includes(target) ? barrelOf(game) : undefined;
    if (barrel) add(impactOfBurst(game, barrel, target).blows, barrel, chance);
    else add(impactOfHits(game, shot, [target]).blows, gun, chance);
  }
  if (gun.aim === 'self' && shot.seat !== null) victims[shot.seat] = { seat: shot.seat, wound: 1, frag: 1, wounds: 0 };
  return victims.filter((odds) => odds !== undefined);
}
