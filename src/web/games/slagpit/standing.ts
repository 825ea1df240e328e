import type { Seat } from '../../../kernel/index.ts';
import type { BoutView } from './types.ts';

const OUT_OF_REACH = 999;

/** A house rule with its own way to win sets a winning score that nobody will reach, which is then not worth showing. */
export const isRace = ({ target }: BoutView): boolean => target !== OUT_OF_REACH;

export const hasReachedTarget = ({ scores, target }: BoutView): boolean => scores.some((score) => score >= target);

/** Whether a fighter's side would win if the turn ended with the scores as they are. A tie plays on. */
export function leadsAtTarget({ fighters, scores, target }: BoutView, seat: Seat): boolean {
  const side = fighters[seat]?.side ?? -1;
  const own = scores[side] ?? 0;
  return own >= target && scores.every((score, other) => other === side || score < own);
}
