import { useMemo, useSyncExternalStore } from 'react';
import type {
  Deadlines,
  GameTypes,
  LogEntry,
  Refusal,
  Revision,
  RuleData,
  Seat,
  SeatInput,
  UndoTerms,
  View,
} from '../../kernel/index.ts';
import { inOwnWords } from '../app/language.ts';

/** A seat's wish to take back a choice, and the people who have yet to agree. */
export interface UndoRequest {
  readonly seat: Seat;
  /** The id of the first entry of the log that would be taken back. */
  readonly from: number;
  readonly waitingFor: readonly Seat[];
}

/** All that this device may know of a match just now. It is replaced, never changed. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  readonly view: View<T>;
  /** The data rules that the match carries. */
  readonly own?: readonly RuleData[];
  /** The whole log, as `view.viewer` may see it. */
  readonly log: readonly LogEntry[];
  /** The seats that are played from this device. A spectator has none. */
  readonly seats: readonly Seat[];
  /** In epoch milliseconds on this device's clock. Look one up with `deadlineOf`. */
  readonly deadlines: Deadlines;
  /** What it would take to undo the last choice made from this device, if there is one. */
  readonly undo?: Omit<UndoTerms, 'length'> & { readonly seat: Seat };
  readonly undoRequest?: UndoRequest;
  /** The ids of the decisions whose answers the host has yet to acknowledge. */
  readonly unsent: readonly number[];
  /** The seat of this device that the game is waiting for, if that is not the viewer. */
  readonly handOver?: Seat;
  /** Whether several people share this screen with no curtain between them. */
  readonly isOverlooked?: boolean;
  /** Whether a bot is waiting out a pause that this device can cut short. */
  readonly botIsDue?: boolean;
  /** Whether it was reached by `skipBots`, and so is not to be animated. */
  readonly skipped?: boolean;
  /** The share of its full length in which the latest entry is to be shown, so that nobody waits too long for bots. */
  readonly haste?: number;
  /** Something amiss that a player should know, such as a lost connection or a failed save. */
  readonly trouble?: string;
}

/** Why the host did not do as it was asked. Nothing has changed, and the message is fit to show. */
export class Refused extends Error {
  constructor(
    readonly code: Refusal['code'],
    reason: string,
  ) {
    super(reason);
  }
}

/**
 * A match as a screen sees it, whether a worker on this device hosts it or a server does. A request that the host
 * refuses rejects with `Refused`.
 */
export interface MatchClient<T extends GameTypes = GameTypes> {
  readonly getSnapshot: () => Snapshot<T>;
  /** Returns the function that unsubscribes. */
  readonly subscribe: (listener: () => void) => () => void;
  submit(input: SeatInput): Promise<void>;
  /** Takes back the seat's last choice, or asks for consent where that is needed. */
  undo(seat: Seat): Promise<void>;
  /** The seat that asked may withdraw, by not agreeing. */
  answerUndo(seat: Seat, agree: boolean): Promise<void>;
  /** Shows the game as another of this device's seats sees it. A client with one seat leaves it out. */
  lookAs?(viewer: Seat | 'public'): Promise<void>;
  /** Changes the seats and rules of a table in play. A client that may not leaves it out. */
  revise?(revision: Revision): Promise<void>;
  /** Lets the bot that is due play now. A client that does not pace the bots leaves it out. */
  skipPause?(): void;
  /** Lets the bots play without a pause until none is due. */
  skipBots?(): void;
  /** Keeps the bots waiting until the function that it returns is called. Clocks run on. */
  holdBots?(): () => void;
  /** The text of a save file. It holds every secret, so a server refuses until the game is over. */
  exportSave(): Promise<string>;
  close(): void;
}

export function useSnapshot<T extends GameTypes>(client: MatchClient<T>): Snapshot<T> {
  const snapshot = useSyncExternalStore(client.subscribe, client.getSnapshot);
  return useMemo(() => ({ ...snapshot, view: inOwnWords(snapshot.view) }), [snapshot]);
}
