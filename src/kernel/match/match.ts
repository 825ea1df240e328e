import { clone } from '../data/json.ts';
import { patchBetween } from '../data/patch.ts';
import { snapshot } from '../data/snapshot.ts';
import { Refusal } from '../engine/decision.ts';
import { Edition } from '../engine/edition.ts';
import { Game } from '../engine/game.ts';
import { apply, isAnswer, type Input } from '../engine/input.ts';
import type { State } from '../engine/state.ts';
import { viewOf, waitingOn, type View } from '../engine/view.ts';
import type { GameDefinition } from '../parts/definition.ts';
import type { GameEvent } from '../parts/event.ts';
import type { GameTypes, Seat, Viewer } from '../parts/types.ts';
import type { Setup } from '../setup/setup.ts';
import { logEntryOf, rewind, undoTermsOf, withoutUndo, type Entry, type LogEntry, type UndoTerms } from './history.ts';
import { upgrade, upgradeSetup } from './upgrade.ts';

/** The counters that keep ids from being reused. */
export interface Counters {
  /** The id of the first open decision. */
  readonly decision: number;
  /** The id of the next entry. */
  readonly entry: number;
}

/** All of a match, as plain JSON. It holds the seed and every secret. */
export interface MatchRecord<T extends GameTypes = GameTypes> {
  readonly setup: Setup<T>;
  readonly history: readonly Entry[];
  readonly state: State<T>;
  readonly counters: Counters;
}

/** A game with its history: what every host that keeps a game holds. */
export class Match<T extends GameTypes = GameTypes> {
  readonly setup: Setup<T>;
  readonly #edition: Edition<T>;
  readonly #history: Entry[];
  #game: Game<T>;
  /** A copy of the state after the last entry. It is replaced, never changed. */
  #settled: State<T>;
  #nextEntry: number;
  #events: GameEvent[] = [];

  /** Goes on from a record of any release. `edition` saves compiling again, for a record that is up to date. */
  constructor(definition: GameDefinition<T>, stored: MatchRecord<T>, edition?: Edition<T>) {
    const record = edition ? stored : upgrade(definition, stored);
    this.setup = record.setup;
    this.#edition = edition ?? new Edition(definition, record.setup);
    this.#history = [...record.history];
    this.#settled = record.state;
    this.#nextEntry = record.counters.entry;
    this.#game = this.#resume(record.counters.decision);
  }

  static start<T extends GameTypes>(definition: GameDefinition<T>, given: Setup<T>, compiled?: Edition<T>): Match<T> {
    const setup = compiled ? given : upgradeSetup(definition, given);
    const edition = compiled ?? new Edition(definition, setup);
    const events: GameEvent[] = [];
    const game = Game.start(edition, setup.seed, { record: (event) => events.push(event) });
    const fired = Object.keys(game.fired).filter((id) => game.fired[id]);
    const history = [{ id: 0, input: null, events, fired, revealed: true, undo: [] }];
    const counters = { decision: game.decisionIds.first, entry: 1 };
    return new Match(definition, { setup, history, state: clone(game.state), counters }, edition);
  }

  /** The game as it stands. Read it, but change it only through `submit`; an undo replaces it. */
  get game(): Game<T> {
    return this.#game;
  }

  get history(): readonly Entry[] {
    return this.#history;
  }

  /** A snapshot, which later play does not change. */
  get record(): MatchRecord<T> {
    const counters = { decision: this.#game.decisionIds.first, entry: this.#nextEntry };
    return { setup: this.setup, history: [...this.#history], state: this.#settled, counters };
  }

  /** Applies an input and records it. If it is refused, or a rule throws, the match is as it was. */
  submit(input: Input): Entry | Refusal {
    const { fired: before, decisionIds } = this.#game;
    this.#events = [];
    let taken: Input | Refusal;
    try {
      taken = apply(this.#game, input);
    } catch (error) {
      this.#game = this.#resume(decisionIds.first);
      throw error;
    }
    if (taken instanceof Refusal) return taken;

    const { fired, revealed } = this.#game;
    const state = snapshot(this.#game.state, this.#settled);
    const entry: Entry = {
      id: this.#nextEntry++,
      input: clone(taken),
      events: this.#events,
      fired: Object.keys(fired).filter((id) => fired[id] !== before[id]),
      revealed,
      undo: patchBetween(state, this.#settled),
    };
    this.#settled = state;
    this.#history.push(entry);
    return entry;
  }

  /**
   * Lets go of all but the last entries, for a host that keeps the rest elsewhere. An undo reaches no further, and with
   * `undoable: false` not even through these.
   */
  keepLast(count: number, { undoable = true } = {}): void {
    this.#history.splice(0, this.#history.length - count);
    if (!undoable) this.#history.forEach((entry, index, entries) => (entries[index] = withoutUndo(entry)));
  }

  view(viewer: Viewer): View<T> {
    return viewOf(this.#game, viewer);
  }

  /** Nothing, if a rule fails to describe the position. Export and undo are most wanted then. */
  viewIfPossible(viewer: Viewer): View<T> | undefined {
    try {
      return this.view(viewer);
    } catch {
      return undefined;
    }
  }

  /** The viewer's view just after the entry at `index`, without decisions. */
  viewAt(index: number, viewer: Viewer): View<T> {
    const state = rewind(this.#settled, this.#history.slice(Math.max(index, 0) + 1));
    return viewOf(new Game(this.#edition, state), viewer, { decisions: false });
  }

  /** What the viewer may know of each entry from `index` on. */
  log(viewer: Viewer, index = 0): LogEntry[] {
    return this.#history.slice(index).map((entry) => logEntryOf(entry, viewer));
  }

  undoTerms(seat: Seat): UndoTerms | undefined {
    return undoTermsOf(this.#history, this.#settled, seat);
  }

  /**
   * Whether an undo would give a seat a second go against one of the game's clocks, with nobody to ask. Hosts refuse
   * that, since the second go would know the puzzle. The way out of a position that cannot be shown is not one.
   */
  isSecondGo(seat: Seat, { length, free, consent }: UndoTerms): boolean {
    const { undoing } = this.#edition.definition;
    if (undoing) return this.#history.slice(length).some(({ events }) => events.some((it) => undoing.isFinal(it)));
    if (free || consent.length > 0 || !this.viewIfPossible(seat)) return false;
    const before = new Game(this.#edition, rewind(this.#settled, this.#history.slice(length)));
    return [before, this.#game].some((game) =>
      game.decisions.some((decision) => decision.seat === seat && waitingOn(game, decision).timer),
    );
  }

  /**
   * Goes back to when the history had `length` entries. Getting consent is the host's job. Concessions, standing
   * orders, favours and changes of player are no choices in the game, so they are applied again.
   */
  undo({ length }: Pick<UndoTerms, 'length'>): void {
    const undone = this.#history.splice(Math.max(length, 1));
    this.#settled = rewind(this.#settled, undone);
    this.#game = this.#resume(this.#game.decisionIds.next);
    for (const { input, events } of undone) {
      if (!input) this.#remark(events);
      else if (!isAnswer(input)) this.submit(input);
    }
    this.#trace(undone.filter(({ input }) => isAnswer(input)));
  }

  #trace(answers: readonly Entry[]): void {
    const seat = answers[0]?.input?.seat;
    if (seat === undefined) return;
    this.#events = [];
    for (const { events } of answers) this.#edition.definition.undoing?.trace(this.#game, seat, events);
    if (this.#events.length > 0) this.#remark(this.#events);
  }

  /** Adds an entry that changes nothing, and that no undo removes. */
  #remark(events: readonly GameEvent[]): void {
    this.#history.push({ id: this.#nextEntry++, input: null, events, fired: [], revealed: false, undo: [] });
  }

  #resume(firstDecision: number): Game<T> {
    return new Game(this.#edition, clone(this.#settled), {
      firstDecision,
      record: (event) => this.#events.push(event),
    });
  }
}
