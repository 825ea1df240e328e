// What happened to a person between two of their decisions.
import type { GameEvent, LogEntry, Seat, View } from '../../kernel/index.ts';
import type { Story } from '../games/screen.ts';

const LINES = 2;

/** The view when the log had this many entries. */
export interface Glimpse {
  readonly view: View;
  readonly length: number;
}

/** What this device has seen since a seat's last choice. */
export interface Trail {
  /** The length of the log when that choice was made. */
  readonly from: number;
  /** Only views that the seat may see. */
  readonly glimpses: readonly Glimpse[];
  /** The id of the latest entry, and the log's length with it. */
  readonly last: { readonly id: number | undefined; readonly length: number };
  readonly isAwaited: boolean;
  readonly othersPlayed: boolean;
}

/** Carries a seat's trail on to a new position. It starts afresh after their choice, and after an undo. */
export function follow(trail: Trail | undefined, view: View, log: readonly LogEntry[], seat: Seat): Trail {
  const { length } = log;
  const isAwaited = view.waiting.some((decision) => decision.seat === seat);
  let before: Pick<Trail, 'from' | 'glimpses' | 'othersPlayed'> = { from: length, glimpses: [], othersPlayed: false };
  if (trail && log[trail.last.length - 1]?.id === trail.last.id) {
    const hasChosen = trail.isAwaited && length > trail.last.length;
    before = hasChosen ? { from: trail.last.length, glimpses: trail.glimpses.slice(-1), othersPlayed: false } : trail;
  }
  const maySee = view.viewer === seat || view.viewer === 'public';
  return {
    from: before.from,
    glimpses: maySee ? [...before.glimpses.filter((each) => each.length < length), { view, length }] : before.glimpses,
    last: { id: log.at(-1)?.id, length },
    isAwaited,
    othersPlayed: before.othersPlayed || !isAwaited,
  };
}

/** The weightiest lines, no two of a type, in the order that they were told. Of two alike the later is taken. */
export function weightiest(story: Story, events: readonly GameEvent[], count: number): GameEvent[] {
  const weigh = (event: GameEvent): number => (event.type === 'concede' ? Number.MAX_VALUE : story.weigh(event));
  const told = events.filter((event) => event.text !== '' && weigh(event) > 0);
  const latest = [...new Map(told.map((event) => [event.type, event])).values()];
  const chosen = latest.sort((a, b) => weigh(b) - weigh(a)).slice(0, count);
  return told.filter((event) => chosen.includes(event));
}

function befallen({ befalls }: Story, entries: readonly LogEntry[], seat: Seat): GameEvent[] {
  return entries.flatMap(({ events }) => events.filter((event) => befalls(event, seat, events)));
}

export interface Recap {
  /** What was done to the seat: two lines at most. */
  readonly own: readonly GameEvent[];
  /** One line of other news, if those leave room for it. */
  readonly news: readonly GameEvent[];
}

export function recapOf(story: Story, entries: readonly LogEntry[], seat: Seat): Recap {
  const suffered = befallen(story, entries, seat);
  const own = weightiest(story, suffered, LINES);
  const others = entries
    .flatMap(({ events }) => events)
    .filter((event) => !suffered.includes(event) && (event.data as { seat?: unknown }).seat !== seat);
  return { own, news: own.length < LINES ? weightiest(story, others, 1) : [] };
}

/** The glimpses from just before the first thing that was done to a seat until the last. If nothing was, all of them. */
export function highlightsOf(story: Story, { glimpses }: Trail, log: readonly LogEntry[], seat: Seat): Glimpse[] {
  const telling = glimpses.map(
    ({ length }, index) => befallen(story, log.slice(glimpses[index - 1]?.length ?? length, length), seat).length > 0,
  );
  const first = telling.indexOf(true);
  return first < 0 ? [...glimpses] : glimpses.slice(first - 1, telling.lastIndexOf(true) + 1);
}
