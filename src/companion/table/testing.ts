import {
  createSetup,
  Match,
  must,
  Refusal,
  revised,
  type Face,
  type GameDefinition,
  type OptionRequest,
  type Seat,
} from '../../kernel/index.ts';
import { acceptOutcome, giveDice } from './calls.ts';
import { gist } from './deed.ts';
import type { Values } from './field.ts';
import type { TableTypes, Tap } from './types.ts';
import type { Button, Call, Card, RowView, TableView } from './shown.ts';

export const [ANA, BEN, CY] = [0, 1, 2] as const;
const NAMES = ['Ana', 'Ben', 'Cy', 'Di', 'Eve'];

export interface EveningRequest {
  readonly rules: readonly string[];
  readonly mode?: string;
  readonly players?: number;
  readonly options?: OptionRequest;
  readonly own?: readonly unknown[];
  readonly settings?: Readonly<Record<string, unknown>>;
}

/** A table for a test, worked as a phone works it: by the buttons that a seat is shown. */
export class Evening {
  match: Match<TableTypes>;
  readonly #definition: GameDefinition<TableTypes>;
  #seat: Seat = ANA;

  constructor(definition: GameDefinition<TableTypes>, { players = 3, ...request }: EveningRequest) {
    const seats = NAMES.slice(0, players).map((name) => ({ name, player: 'human' as const }));
    this.#definition = definition;
    this.match = Match.start(definition, createSetup(definition, { ...request, seats, seed: 1 }));
  }

  /** Goes on from another player's phone. */
  as(seat: Seat): this {
    this.#seat = seat;
    return this;
  }

  get view(): TableView {
    return this.match.view(this.#seat).world;
  }

  get #cards(): Card[] {
    return this.view.pages.flatMap(({ cards }) => cards);
  }

  rows(ledger: string): readonly RowView[] {
    return must(
      this.#cards.flatMap(({ ledgers }) => ledgers).find(({ id }) => id === ledger),
      ledger,
    ).rows;
  }

  row(ledger: string, name: string): RowView {
    return must(
      this.rows(ledger).find((row) => row.name === name),
      name,
    );
  }

  readout(label: string): string | undefined {
    return this.#cards.flatMap(({ readouts }) => readouts).find((each) => each.label === label)?.text;
  }

  get reminders(): string[] {
    return this.view.reminders.map(({ text }) => text);
  }

  get log(): string[] {
    return this.match.log(this.#seat).flatMap(({ events }) => events.flatMap(({ text }) => text || []));
  }

  /** Throws if it is refused. */
  tap(tap: Tap): this {
    const { id, seat } = must(this.match.view(this.#seat).decisions[0]);
    const taken = this.match.submit({ type: 'choose', seat, decision: id, choice: tap });
    if (taken instanceof Refusal) throw new Error(taken.reason);
    return this;
  }

  /** Takes back this phone's last tap, as a host does. */
  undo(): this {
    const terms = must(this.match.undoTerms(this.#seat), 'a tap to take back');
    if (this.match.isSecondGo(this.#seat, terms)) throw new Error('That cannot be taken back.');
    this.match.undo(terms);
    return this;
  }

  /** Goes on with these rules and players. Those whose names are in brackets have left. */
  revise(rules: readonly string[], names: readonly string[]): this {
    const seats = names.map((name) => ({
      name: name.replace(/[()]/g, ''),
      player: 'human' as const,
      picks: { left: name.startsWith('(') },
    }));
    this.match = revised(this.#definition, this.match.record, { mode: this.match.setup.mode, rules, seats });
    return this;
  }

  /** Presses a button that belongs to no row. */
  press(label: string, values: Values = {}): this {
    const { main, reminders } = this.view;
    const onCards = this.#cards.flatMap((card) => [
      ...card.buttons,
      card.referee,
      ...card.ledgers.map(({ add }) => add),
    ]);
    return this.#press([...main, ...onCards, ...reminders.map(({ button }) => button)], label, values);
  }

  pressOn(ledger: string, name: string, label: string, values: Values = {}): this {
    return this.#press(this.row(ledger, name).buttons, label, values);
  }

  correct(ledger: string, name: string, cells: Values): this {
    return this.tap({ ...cells, type: `${ledger}:set`, row: this.row(ledger, name).id });
  }

  /** The oldest call that is waiting on this phone. */
  get call(): Call {
    return must(
      this.view.calls.find(({ seat }) => seat === this.#seat),
      'a call',
    );
  }

  get verdict(): string {
    return gist(must(this.call.verdict, 'a verdict'));
  }

  /** Types in real dice, or with no faces lets the app roll. */
  roll(...faces: Face[]): this {
    return this.tap(giveDice({ call: this.call.id, faces }));
  }

  accept(): this {
    return this.tap(acceptOutcome({ call: this.call.id, outcome: must(this.call.verdict, 'a verdict').given }));
  }

  /** Takes the outcome with these words, to overrule a verdict or to answer a question. */
  pick(text: RegExp): this {
    const outcome = must(this.call.verdict, 'a verdict').outcomes.findIndex((each) => text.test(each.text));
    return this.tap(acceptOutcome({ call: this.call.id, outcome }));
  }

  /** Puts a question to a referee, accepts the answer, and returns it. */
  ask(label: string, values: Values): string {
    const { verdict } = this.press(label, values);
    this.accept();
    return verdict;
  }

  #press(buttons: readonly (Button | undefined)[], label: string, values: Values): this {
    return this.tap({
      ...must(
        buttons.find((button) => button?.label === label),
        `a button "${label}"`,
      ).tap,
      ...values,
    });
  }
}
