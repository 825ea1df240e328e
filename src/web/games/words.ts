// Wording that every game's screen shares.
import type { Seat, View } from '../../kernel/index.ts';
import { t } from '../app/language.ts';

const ROUNDING_ERROR = 1e-9;

/** Only a certainty reads as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > ROUNDING_ERROR && chance < 0.005) return '<1%';
  if (chance < 1 - ROUNDING_ERROR && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

export function nameOf(view: Pick<View, 'seats'>, seat: Seat): string {
  return view.seats[seat]?.name ?? t('Player {seat}', { seat: seat + 1 });
}

/** "Ada", "Ada and Bo", "Ada, Bo and Cy". */
export function namesOf(view: Pick<View, 'seats'>, ...seats: readonly Seat[]): string {
  return new Intl.ListFormat('en-GB').format(seats.map((seat) => nameOf(view, seat)));
}
