import type { Answer } from '../engine/input.ts';
import type { Waiting } from '../engine/view.ts';

/** When each running timer ends, in milliseconds on the host's clock. A host stores these beside its match. */
export type Deadlines = Readonly<Record<string, number>>;

function keyOf({ id, timer }: Waiting): string {
  return timer?.key === undefined ? `decision ${id}` : `timer ${timer.key}`;
}

/** The deadlines of the decisions now open: kept where a timer was already running, and started where it was not. */
export function updateDeadlines(before: Deadlines, waiting: readonly Waiting[], now: number): Deadlines {
  return Object.fromEntries(
    waiting.flatMap((each) =>
      each.timer ? [[keyOf(each), before[keyOf(each)] ?? now + each.timer.seconds * 1000]] : [],
    ),
  );
}

/** Lets every timer that had started before `startedBefore` run until `until` at least. */
export function prolongDeadlines(
  before: Deadlines,
  waiting: readonly Waiting[],
  startedBefore: number,
  until: number,
): Deadlines {
  const prolonged = waiting.flatMap((each): [string, number][] => {
    const deadline = deadlineOf(before, each) ?? Infinity;
    const startedAt = deadline - (each.timer?.seconds ?? 0) * 1000;
    return startedAt < startedBefore && deadline < until ? [[keyOf(each), until]] : [];
  });
  return { ...before, ...Object.fromEntries(prolonged) };
}

export function deadlineOf(deadlines: Deadlines, waiting: Waiting): number | undefined {
  return deadlines[keyOf(waiting)];
}

/** The timeout that falls due first, and when, with its grace. */
export function nextTimeout(
  deadlines: Deadlines,
  waiting: readonly Waiting[],
): { readonly at: number; readonly input: Answer } | undefined {
  return waiting
    .flatMap((each) => {
      const deadline = deadlineOf(deadlines, each);
      const input = { type: 'timeout', seat: each.seat, decision: each.id } as const;
      return deadline === undefined ? [] : [{ at: deadline + (each.timer?.grace ?? 0) * 1000, input }];
    })
    .sort((a, b) => a.at - b.at)[0];
}
