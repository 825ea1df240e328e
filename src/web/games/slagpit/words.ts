import { TEAM_COLOURS } from '../../../games/slagpit/arena/index.ts';
import { capitalised, counted } from '../../../games/slagpit/base/wording.ts';
import type { Seat } from '../../../kernel/index.ts';
import type { BoutView, PitView } from './types.ts';

export { capitalised, counted };

/** Only a certainty reads as 0% or 100%. */
export function percent(chance: number): string {
  const ROUNDING_ERROR = 1e-9;
  if (chance > ROUNDING_ERROR && chance < 0.005) return '<1%';
  if (chance < 1 - ROUNDING_ERROR && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

export const nameOf = (view: BoutView, seat: Seat): string => view.seats[seat]?.name ?? '';

export function sideName(view: BoutView, side: number): string {
  return view.world.teams > 0 ? capitalised(TEAM_COLOURS[side] ?? '') : nameOf(view, side);
}

export function cardName({ weapons, gear }: PitView, card: string): string {
  return capitalised((weapons[card] ?? gear[card])?.name ?? card);
}
