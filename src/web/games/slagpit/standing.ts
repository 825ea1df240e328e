import type { Seat } from '../../../kernel/index.ts';
import type { BoutView } from './types.ts';

const OUT_OF_REACH = 999;

/** A house rule with its own way to win sets a winning score that nobody will reach, which is then not worth showing. */
export const isRace = ({ target }: BoutView): boolean => target !== OUT_OF_REACH;

export const hasReachedTarget = ({ scores, target }: BoutView): boolean => scores.some((score) => score >= target);

export const isTruce = ({ round, numbers }: BoutView): boolean => round <= numbers.truceRounds;

/** Whether a fighter's side would win if the scores were checked now. A tie plays on. */
export function leadsAtTarget({ fighters, scores, target }: BoutView, seat: Seat): boolean {
  const side = fighters[seat]?.side ?? -1;
  const own = scores[side] ?? 0;
  return own >= target && scores.every((score, other) => other === side || score < own);
}

export function winsByEndingTurn(world: BoutView, seat: Seat): boolean {
  const isChecked = world.numbers.equalTurns === 0 || seat === world.fighters.length - 1;
  return isChecked && leadsAtTarget(world, seat);
}
