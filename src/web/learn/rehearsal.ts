import { equal, followUpInputs, logEntryOf, must, Refusal } from '../../kernel/index.ts';
import type { Choice, GameTypes, Input, LogEntry, Seat, View } from '../../kernel/index.ts';
import type { ChoicePattern, Stage } from '../../kernel/testing/stage.ts';
import { inOwnWords } from '../app/language.ts';

/** What a board is given of a rehearsal. It is replaced, never changed. */
export interface Moment {
  readonly view: View;
  readonly log: readonly LogEntry[];
}

/** A stage as a board can show it: each choice becomes an entry in a log. Nothing is saved. */
export class Rehearsal {
  /** What has been chosen, in order. */
  readonly inputs: Input[] = [];
  #moment: Moment;
  readonly #listeners = new Set<() => void>();

  /** Without a `viewer`, it is seen by whichever seat is asked. */
  constructor(
    readonly stage: Stage<GameTypes>,
    private viewer?: Seat,
  ) {
    this.#moment = { view: this.#view(), log: [logEntryOf({ id: 0, events: stage.events }, this.#seat)] };
  }

  readonly getMoment = (): Moment => this.#moment;

  /** Returns the function that unsubscribes. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** From now on it is seen by this seat alone. */
  keepTo(viewer: Seat): void {
    this.viewer = viewer;
    this.#show(this.#moment.log);
  }

  /** Answers the seat's open decision. */
  choose(seat: Seat, choice: Choice, followUps?: readonly Choice[]): void {
    this.#answer(seat, choice);
    for (const next of followUpInputs(this.stage.game, seat, followUps)) this.#answer(seat, next.choice);
  }

  #answer(seat: Seat, choice: Choice): void {
    const { game, events } = this.stage;
    const before = events.length;
    const decision = must(
      game.decisions.find((open) => open.seat === seat),
      'an open decision',
    );
    const taken = game.choose(decision, choice);
    if (taken instanceof Refusal) throw new Error(taken.reason);
    const { log } = this.#moment;
    const entry = logEntryOf({ id: log.length, events: events.slice(before) }, this.#seat);
    this.inputs.push({ type: 'choose', seat, decision: decision.id, choice });
    this.#show([...log, entry]);
  }

  #show(log: Moment['log']): void {
    this.#moment = { view: this.#view(), log };
    for (const listener of this.#listeners) listener();
  }

  /** Makes the first legal choice that fits, for any seat that is asked, and says whether there was one. */
  attempt(pattern: ChoicePattern): boolean {
    const trial = this.stage.game.clone();
    for (const decision of trial.decisions) {
      const { seat } = decision;
      const fitting = this.stage.choices(pattern, seat);
      const choice = fitting.find((each) => equal(each, pattern)) ?? fitting[0] ?? pattern;
      if (trial.choose(decision, choice) instanceof Refusal) continue;
      this.choose(seat, choice);
      return true;
    }
    return false;
  }

  #view(): View {
    return inOwnWords(this.stage.view(this.#seat));
  }

  get #seat(): Seat {
    return this.viewer ?? this.stage.game.decisions[0]?.seat ?? 0;
  }
}
