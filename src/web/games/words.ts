// Wording that every game's screen shares.
import { listed, type Seat, type View } from '../../kernel/index.ts';
import { inWords, language, t } from '../app/language.ts';

const ROUNDING_ERROR = 1e-9;

/** Only a certainty reads as 0% or 100%. */
export function percent(chance: number): string {
  const shown = (share: number): string => share.toLocaleString(language.locale, { style: 'percent' });
  if (chance > ROUNDING_ERROR && chance < 0.005) return `<${shown(0.01)}`;
  if (chance < 1 - ROUNDING_ERROR && chance >= 0.995) return `>${shown(0.99)}`;
  return shown(Math.round(chance * 100) / 100);
}

export function nameOf(view: Pick<View, 'seats'>, seat: Seat): string {
  return view.seats[seat]?.name ?? t('Player {seat}', { seat: seat + 1 });
}

/** "Ada", "Ada and Bo", "Ada, Bo and Cy". */
export function namesOf(view: Pick<View, 'seats'>, ...seats: readonly Seat[]): string {
  return inWords(listed(seats.map((seat) => nameOf(view, seat))));
}
