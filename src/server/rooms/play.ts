import { peopleHaveLeft } from '../../bots/play.ts';
import {
  isAnswer,
  Match,
  msg,
  must,
  nextTimeout,
  prolongDeadlines,
  Refusal,
  updateDeadlines,
  waitingOn,
  type Deadlines,
  type Decision,
  type Edition,
  type Entry,
  type Input,
  type Seat,
  type Setup,
  type Waiting,
} from '../../kernel/index.ts';
import { LIMITS, type Pace, type PlayUpdate } from '../../protocol/index.ts';
import type { Change, Position, SeatClock } from '../store/records.ts';
import { Declined } from './errors.ts';
import { fullClock, switched, timerOf } from './turn-clocks.ts';
import type { Uptime } from './uptime.ts';

/** How many entries stay in memory. The rest are read when someone connects, undoes or exports. */
export const RECENT_ENTRIES = 8;

const FIRST_PAUSE = 0.6;
/** How long a person may wait for bots, in the room's pauses. */
const MOST_PAUSES = 9;

/** The room's timer, and the seats that it runs for just now. */
export interface Timing {
  readonly pace: Pace;
  readonly runsFor: (seat: Seat) => boolean;
}

/** A room's match and its clocks, with note kept of what the database has yet to be told. */
export class Play {
  #match: Match;
  #deadlines: Deadlines;
  #clocks: readonly SeatClock[] | undefined;
  /** The id of the last entry that the database has. */
  #stored: number;
  #cutAfter: number | undefined;
  /** How many choices bots have made since a person's. It only paces them, and so is not stored. */
  #botsInARow = 0;

  private constructor(match: Match, { deadlines, clocks }: Pick<Position, 'deadlines' | 'clocks'>, stored: number) {
    this.#match = match;
    this.#deadlines = deadlines;
    this.#clocks = clocks;
    this.#stored = stored;
  }

  static start(edition: Edition, setup: Setup): Play {
    return new Play(Match.start(edition.definition, setup, edition), { deadlines: {} }, -1);
  }

  /** A match that takes the place of whatever the room has stored. */
  static replacing(match: Match, deadlines: Deadlines = {}): Play {
    const play = new Play(match, { deadlines }, -1);
    play.#cutAfter = -1;
    return play;
  }

  static resume(edition: Edition, setup: Setup, position: Position, history: readonly Entry[]): Play {
    const { state, counters } = position;
    const match = new Match(edition.definition, { setup, history, state, counters }, edition);
    return new Play(match, position, must(history.at(-1)).id);
  }

  /** Its history is only the recent part, unless `recall` has just been called. */
  get match(): Match {
    return this.#match;
  }

  get finished(): boolean {
    return this.#match.game.outcome !== null;
  }

  get botDecision(): Decision | undefined {
    const { game } = this.#match;
    return game.decisions.find(({ seat }) => game.seat(seat).player !== 'human');
  }

  /** The share of the room's pause that the next bot takes. It shrinks, so that they add up to `MOST_PAUSES`. */
  get botPace(): number {
    const { game } = this.#match;
    if (peopleHaveLeft(game)) return 0;
    return game.seats.some((seat) => game.seat(seat).player === 'human')
      ? FIRST_PAUSE * (1 - FIRST_PAUSE / MOST_PAUSES) ** this.#botsInARow
      : 1;
  }

  /** Whether a decision has been answered since the room was last stored. */
  get hasMovedOn(): boolean {
    return this.#unstored.some(({ input }) => isAnswer(input));
  }

  submit(input: Input): void {
    // Each seat concedes at most once, and that is how such a game ends and can be exported.
    if (input.type !== 'concede' && must(this.#match.history.at(-1)).id >= LIMITS.entries) {
      throw new Declined(
        'finished',
        msg('This game has reached the limit of {count, number} moves. Concede to end it.', { count: LIMITS.entries }),
      );
    }
    const entry = this.#match.submit(input);
    if (entry instanceof Refusal) throw new Declined(entry.code, entry.text);
    if (isAnswer(input))
      this.#botsInARow = this.#match.game.seat(input.seat).player === 'human' ? 0 : this.#botsInARow + 1;
  }

  /** Takes up the whole history, which an undo needs, from what the database has. */
  recall(stored: readonly Entry[]): void {
    const { edition } = this.#match.game;
    if (stored.at(-1)?.id !== this.#stored) throw new Error('Another process has changed the history.');
    const history = [...stored, ...this.#unstored];
    this.#match = new Match(edition.definition, { ...this.#match.record, history }, edition);
  }

  /** Lets go of all but what the recent entries show. */
  forget(): void {
    this.#match.keepLast(RECENT_ENTRIES, { undoable: false });
  }

  undo(length: number): void {
    this.#stored = this.#cutAfter = must(this.#match.history[length - 1]).id;
    this.#match.undo({ length });
  }

  undoOffer(seat: Seat): PlayUpdate['undo'] {
    const { game, history } = this.#match;
    if (this.finished || game.seat(seat).conceded) return null;
    const terms = this.#match.undoTerms(seat);
    if (!terms && !history[0]?.id) return null;
    // If the seat's last choice is older than the recent entries, others have chosen since.
    const free = terms?.free ?? false;
    return { free, consent: free ? [] : this.othersThan(seat) };
  }

  /** The other people in the game. One whose seat a bot is playing is still among them, and it cannot speak for them. */
  othersThan(seat: Seat): Seat[] {
    const { game, setup } = this.#match;
    return game.seats.filter(
      (each) => each !== seat && setup.seats[each]?.player === 'human' && !game.seat(each).conceded,
    );
  }

  /** The open decisions. A person's has the room's timer, unless the game times it itself. */
  waiting({ pace: { turnSeconds }, runsFor }: Timing): Waiting[] {
    return this.#open.map((waiting) => {
      if (!turnSeconds || !this.#isTimedByRoom(waiting) || !runsFor(waiting.seat)) return waiting;
      const clock = this.#clocks?.[waiting.seat];
      return { ...waiting, timer: clock ? timerOf(clock, waiting.seat, turnSeconds) : { seconds: turnSeconds } };
    });
  }

  /** Where time is given for each turn, runs the clocks of the seats that are waited for, and stops the rest. */
  switchClocks({ pace: { turnSeconds, reserveSeconds }, runsFor }: Timing, now: number): void {
    if (!turnSeconds || reserveSeconds === undefined) return;
    const { game } = this.#match;
    const { definition } = game.edition;
    const turn = definition.turn?.(game) ?? definition.round(game);
    const timed = this.#open.filter((each) => this.#isTimedByRoom(each) && runsFor(each.seat)).map(({ seat }) => seat);
    this.#clocks = game.seats.map((seat) =>
      switched(
        this.#clocks?.[seat] ?? fullClock(reserveSeconds),
        timed.includes(seat) ? turn : undefined,
        turnSeconds,
        now,
      ),
    );
  }

  /** Ids are never reused, so this names one position, even after an undo. */
  get positionKey(): string {
    const { history, game } = this.#match;
    return `${must(history.at(-1)).id} ${game.decisionIds.first} ${JSON.stringify(this.#deadlines)}`;
  }

  get deadlines(): Deadlines {
    return this.#deadlines;
  }

  /** A decision that the game times itself does not draw on the reserve. */
  get reserves(): number[] | undefined {
    return this.#clocks?.map(({ reserve, running }) => (running ? reserve : 0));
  }

  /** Stops the room's turn timers, so that they start afresh. The game's own clocks run on. */
  resetTurnTimers(now: number): void {
    this.#clocks = undefined;
    this.#deadlines = updateDeadlines(this.#deadlines, this.#open, now);
  }

  /** The timeout that falls due first among these decisions. */
  nextTimeout(waiting: readonly Waiting[]): ReturnType<typeof nextTimeout> {
    return nextTimeout(this.#deadlines, waiting);
  }

  /** Plays the first timeout among these decisions, if it has fallen due. */
  timeOut(waiting: readonly Waiting[], now: number): void {
    const timeout = this.nextTimeout(waiting);
    if (timeout && timeout.at <= now) this.submit(timeout.input);
  }

  /** A timer that ran through an outage lasts until people could be back, with the choices that they made meanwhile. */
  allowForOutage(waiting: readonly Waiting[], uptime: Uptime): void {
    if (uptime.returnMs === 0) return;
    const back = uptime.since(Date.now());
    this.#deadlines = prolongDeadlines(this.#deadlines, waiting, back, back + uptime.returnMs);
  }

  /** Starts the clocks of new decisions, and hands over all that is to be stored. */
  settle(
    waiting: readonly Waiting[],
    now: number,
  ): Pick<Change, 'setup' | 'cutAfter' | 'entries'> & { position: Position } {
    const { setup, history, state, counters } = this.#match.record;
    const deadlines = (this.#deadlines = updateDeadlines(this.#deadlines, waiting, now));
    const unstored = {
      position: { state, counters, deadlines, clocks: this.#clocks, waiting: waiting.map(({ seat }) => seat) },
      setup: this.#stored < 0 ? setup : undefined,
      cutAfter: this.#cutAfter,
      entries: this.#unstored,
    };
    this.#stored = must(history.at(-1)).id;
    this.#cutAfter = undefined;
    return unstored;
  }

  get #unstored(): Entry[] {
    const { history } = this.#match;
    return history.slice(history.findLastIndex(({ id }) => id <= this.#stored) + 1);
  }

  get #open(): Waiting[] {
    const { game } = this.#match;
    return game.decisions.map((decision) => waitingOn(game, decision));
  }

  #isTimedByRoom({ seat, timer }: Waiting): boolean {
    const { player, conceded } = this.#match.game.seat(seat);
    return !timer && player === 'human' && !conceded;
  }
}
