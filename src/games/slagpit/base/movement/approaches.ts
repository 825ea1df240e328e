import type { Seat } from '../../../../kernel/index.ts';
import type { Square } from '../../arena/index.ts';
import { teleportsFrom } from '../actions/teleport.ts';
import { hazardsFor } from '../board/hazards.ts';
import { NOWHERE } from '../board/steps.ts';
import { fighterOf } from '../fighters.ts';
import type { Bout } from '../kit.ts';

export interface Approach {
  readonly square: Square;
  readonly points: number;
}

/**
 * Where a fighter could get to unhurt in their next turn, by steps and teleporters, with the cheapest first. Other
 * fighters are left out, since they may have moved by then.
 */
export function approachesOf(game: Bout, seat: Seat, most: number): Approach[] {
  const { square: here, team } = fighterOf(game, seat);
  const { steps } = game.derived.stepsOf(team);
  const barred = new Set([NOWHERE, ...game.world.barrels, ...hazardsFor(game, null).flatMap(({ squares }) => squares)]);
  const reached = new Map<Square, Approach>();
  const queue = [here === null ? [...game.derived.spawnsOf(team)] : [here]];
  for (let points = 0; points <= most; points++) {
    const add = (square: Square, cost: number) => barred.has(square) || (queue[points + cost] ??= []).push(square);
    for (const square of queue[points] ?? []) {
      if (reached.has(square)) continue;
      reached.set(square, { square, points });
      for (const { to, cost, carry } of steps.slice(4 * square, 4 * square + 4))
        if (!barred.has(to)) add(carry?.to ?? to, cost);
      for (const to of teleportsFrom(game, square, team).value) add(to, 1);
    }
  }
  return [...reached.values()];
}
