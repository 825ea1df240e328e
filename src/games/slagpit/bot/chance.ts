import { sum, type Seat } from '../../../kernel/index.ts';
import { fighterOf, sideOf } from '../base/fighters.ts';
import { isCarrier } from '../base/flags.ts';
import type { Bout } from '../base/kit.ts';
import { firepowerOf, gearWorth } from './worth.ts';

/** How sharply a lead of the whole target tells on the odds. */
const SHARPNESS = 4;

/** What a fighter's health, cards and flag add to their side's score, as a share of the target. */
function prospectsOf(game: Bout, seat: Seat): number {
  const fighter = fighterOf(game, seat);
  // One who is off the board comes back healed, with a plate and the rivet gun.
  if (fighter.square === null) return 0.018 * (fighter.build.health + 1.7) + 0.02 * 1.4;
  const stamina = fighter.health + sum(fighter.gear.map((card) => gearWorth(game, card))) - fighter.slowed;
  return 0.018 * stamina + 0.02 * firepowerOf(game, fighter) + (isCarrier(game, seat) ? 0.15 : 0);
}

/** A seat's chance of winning, roughly. */
export function chanceOf(game: Bout, seat: Seat): number {
  const standings = game.world.scores.map((score) => score / game.derived.target);
  for (const each of game.outcome ? [] : game.seats) {
    const side = sideOf(game, each);
    standings[side] = (standings[side] ?? 0) + prospectsOf(game, each);
  }
  // Only sums, products and quotients, which every machine rounds alike.
  const best = Math.max(...standings);
  const weights = standings.map((standing) => {
    const gap = SHARPNESS * (best - standing);
    return 1 / (1 + gap + (gap * gap) / 2);
  });
  return (weights[sideOf(game, seat)] ?? 0) / sum(weights);
}
