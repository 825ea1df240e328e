// A clock for each turn, with a reserve. It is kept beside the game and not in it, so an undo gives no time back.
import type { Timer } from '../../kernel/index.ts';
import type { SeatClock } from '../store/records.ts';

/** An undo can lead back into an earlier turn, which must still be as used as it was. */
const TURNS_KEPT = 8;

export const fullClock = (reserveSeconds: number): SeatClock => ({ reserve: reserveSeconds * 1000, used: [] });

const usedOf = ({ used }: SeatClock, turn: number): number => used.find(([each]) => each === turn)?.[1] ?? 0;

/** The clock as it is once it runs for `turn`, or without one, once it has stopped. */
export function switched(clock: SeatClock, turn: number | undefined, turnSeconds: number, now: number): SeatClock {
  if (clock.running?.turn === turn) return clock;
  const running = turn === undefined ? undefined : { turn, since: now };
  if (!clock.running) return { ...clock, running };
  const { turn: last, since } = clock.running;
  const time = usedOf(clock, last) + Math.max(0, now - since);
  const allowed = turnSeconds * 1000;
  return {
    reserve: Math.max(0, clock.reserve - Math.max(0, time - allowed)),
    used: [...clock.used.filter(([each]) => each !== last), [last, Math.min(time, allowed)] as const].slice(
      -TURNS_KEPT,
    ),
    running,
  };
}

/** It stays the same while the clock runs, so that all the decisions of that time share one deadline. */
export function timerOf(clock: SeatClock, seat: number, turnSeconds: number): Timer | undefined {
  if (!clock.running) return undefined;
  const { turn } = clock.running;
  return { key: `turn ${turn} of seat ${seat}`, seconds: turnSeconds + (clock.reserve - usedOf(clock, turn)) / 1000 };
}
