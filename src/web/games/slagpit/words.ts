import { TEAM_COLOURS } from '../../../games/slagpit/arena/index.ts';
import type { Seat } from '../../../kernel/index.ts';
import type { BoutView, PitView } from './types.ts';

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** Only a certainty reads as 0% or 100%. */
export function percent(chance: number): string {
  const ROUNDING_ERROR = 1e-9;
  if (chance > ROUNDING_ERROR && chance < 0.005) return '<1%';
  if (chance < 1 - ROUNDING_ERROR && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

export const nameOf = (view: BoutView, seat: Seat): string => view.seats[seat]?.name ?? '';

export function sideName(view: BoutView, side: number): string {
  return view.world.teams > 0 ? capital(TEAM_COLOURS[side] ?? '') : nameOf(view, side);
}

export function cardName({ weapons, gear }: PitView, card: string): string {
  return capital((weapons[card] ?? gear[card])?.name ?? card);
}
