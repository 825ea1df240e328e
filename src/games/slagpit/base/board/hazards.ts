import type { Seat } from '../../../../kernel/index.ts';
import type { Square } from '../../arena/index.ts';
import { trace } from '../blame.ts';
import { fighterOf, heftOf, weaponOf } from '../fighters.ts';
import type { Bout } from '../kit.ts';
import type { Hazard } from '../terms.ts';
import type { Mine } from '../world.ts';

export const MINE = 'mine';

/** What would hurt a fighter who moved now, in the order in which it strikes. With `null`, what the board shows. */
export function hazardsFor(game: Bout, seat: Seat | null): readonly Hazard[] {
  const { pouring, mines } = game.world;
  const { pools } = game.derived;
  const hazards = trace(game, 'hazards', pouring ? pools.pouring : pools.calm, { seat }).value;
  if (mines.length === 0) return hazards;
  // A mine comes last, since it may throw its victim off the square.
  return [...hazards, ...mines.map((mine) => hazardOf(game, mine))];
}

function hazardOf(game: Bout, { square, layer, card }: Mine): Hazard {
  const { kind, dice, heat, bonus, ignoresArmour, slows, card: own } = weaponOf(game, card);
  const heft = heftOf(game, fighterOf(game, layer), heat);
  return {
    source: { kind, name: MINE, bonus, ignoresArmour, slows, card: own },
    squares: [square],
    dice: dice + heft,
    owner: layer,
  };
}

/** Whether a hazard hurts a fighter who comes onto a square. */
export function strikes({ squares, perEntry }: Hazard, square: Square, from: Square | null): boolean {
  return squares.includes(square) && !(perEntry && from !== null && squares.includes(from));
}
