import jsonPatch from 'fast-json-patch';
import { clone } from '../data/json.ts';
import type { Operation } from '../data/patch.ts';
import { isAnswer, type Input } from '../engine/input.ts';
import type { State } from '../engine/state.ts';
import type { GameEvent } from '../parts/event.ts';
import { sees, type GameTypes, type Seat, type Viewer } from '../parts/types.ts';

/** One input and all that came of it. The set-up, whose id is 0, has no input. Nor has the trace of an undo. */
export interface Entry {
  /** Never reused in a game, even after an undo, so it can key one-off cues. */
  readonly id: number;
  readonly input: Input | null;
  readonly events: readonly GameEvent[];
  /** The rules that fired. */
  readonly fired: readonly string[];
  /** Whether it rolled, shuffled or showed anyone something new. */
  readonly revealed: boolean;
  /** The patch from the state after it back to the state before. */
  readonly undo: readonly Operation[];
}

/** What one viewer may know of an entry. */
export interface LogEntry {
  readonly id: number;
  readonly events: readonly GameEvent[];
}

export function logEntryOf({ id, events }: Pick<Entry, 'id' | 'events'>, viewer: Viewer): LogEntry {
  return { id, events: events.filter(({ audience }) => !audience || sees(viewer, audience)) };
}

const DROPPED: Entry['undo'] = [];

/** The entry without its patch, which is most of its size. Nothing can be rewound through it. */
export function withoutUndo(entry: Entry): Entry {
  return entry.undo === DROPPED ? entry : { ...entry, undo: DROPPED };
}

/** The state as it was before these entries, which are the last that led to `state`. No rule is run. */
export function rewind<T extends GameTypes>(state: State<T>, entries: readonly Entry[], check = false): State<T> {
  const earlier = clone(state);
  for (const { id, undo } of entries.toReversed()) {
    if (undo === DROPPED) throw new Error(`Entry ${id} has been kept without its undo.`);
    jsonPatch.applyPatch(earlier, undo.map(clone), check);
  }
  return earlier;
}

/** What it would take for a seat to take back its last choice. */
export interface UndoTerms {
  /** How many entries would be left. */
  readonly length: number;
  /** Whether it is the seat's right: since that choice nothing was rolled or revealed, and nobody else has chosen. */
  readonly free: boolean;
  /** The people who must agree. Bots always do. */
  readonly consent: readonly Seat[];
}

export function undoTermsOf(history: readonly Entry[], { seats }: State, seat: Seat): UndoTerms | undefined {
  const length = history.findLastIndex(({ input }) => isAnswer(input) && input.seat === seat && !('followUp' in input));
  if (length < 0 || seats[seat]?.conceded) return undefined;
  const free = history
    .slice(length)
    .every(
      ({ input, revealed }) => !revealed && input?.type !== 'timeout' && !(isAnswer(input) && input.seat !== seat),
    );
  const mustAgree = (each: Seat): boolean => each !== seat && seats[each]?.player === 'human' && !seats[each].conceded;
  return { length, free, consent: free ? [] : [...seats.keys()].filter(mustAgree) };
}
