import type { CrewView } from '../../../games/brinelock/types.ts';
import type { Seat } from '../../../kernel/index.ts';
import type { SeatView } from './types.ts';

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function nameOf(view: SeatView, seat: Seat): string {
  return view.seats[seat]?.name ?? '';
}

/** What has become of a crew member, unless they are still free to act. */
export function standingOf({ state, passed }: CrewView): string | undefined {
  return { inside: passed ? 'Passed' : undefined, aboard: 'In the bell', escaped: 'Surfaced', dead: 'Dead' }[state];
}
