import { msg, must, type Seat, type Text } from '../../kernel/index.ts';
import type { Fields, Values } from './field.ts';
import type { Table, Tap } from './types.ts';

/** `id` is never reused. `mark` is what the players call the row by: the lowest number that was free, from 1. */
export type Row<Cells = Values> = Cells & { readonly id: number; readonly mark: number };

/** What is drawn beside a row: a die with a `face`, a team's emblem, or a disc with a picture or a letter. */
export interface Token {
  readonly face?: number;
  readonly team?: number;
  /** A name that screens know. */
  readonly picture?: string;
  readonly text?: string;
  readonly tint?: 'green' | 'yellow' | 'red' | 'off';
}

/** What a tracker adds to each row of a ledger. */
export interface Columns<Cells, Whole = Cells> {
  readonly columns: Fields<Cells>;
  /** The columns that are changed in place. The rest are behind the row's "correct" button. */
  readonly quick?: readonly (keyof Cells & string)[];
  /** A few words under the row's name. Everyone sees them. */
  describe?(row: Row<Whole>, table: Table): Text | undefined;
}

export interface LedgerSpec<Cells> extends Columns<Cells> {
  readonly title: string;
  /** Either rows come and go, or there is one for each name. With `asks`, a button adds one and asks for those cells. */
  readonly rows:
    | { readonly add: string; readonly asks?: readonly string[]; readonly most: number }
    | ((table: Table) => readonly Text[]);
  /** The cells of a fixed row that do not begin at their defaults. */
  start?(id: number): Partial<Cells>;
  /** The name of a row that was added. */
  name?(row: Row<Cells>): Text;
  /** A row that is not shown still keeps its values. */
  shown?(row: Row<Cells>, table: Table): boolean;
  /** Whether it is out of play, and so stays off the main page. */
  idle?(row: Row<Cells>): boolean;
  token?(row: Row<Cells>): Token;
  /** A column that not everyone may see. Without seats, it is open. */
  readonly secret?: { readonly column: string; knownTo(row: Row<Cells>): readonly Seat[] | undefined };
}

/** The rows of a ledger that has one for each player. Their ids are the seats. */
export const eachPlayer = (table: Table): string[] => table.seats.map((seat) => table.name(seat));

/** "A" for the first mark, up to "Z". */
export const letterOf = ({ mark }: { mark: number }): string => String.fromCharCode(64 + mark);

/** Describes changes to a ledger, for a verdict or a screen to make. */
export class LedgerTaps<Cells = Values> {
  constructor(readonly id: string) {}

  add(cells: Partial<Cells> = {}): Tap {
    return { ...cells, type: `${this.id}:add` };
  }

  set(row: number, cells: Partial<Cells>): Tap {
    return { ...cells, type: `${this.id}:set`, row };
  }

  /** Adds to a number, within its limits. Two of these at once both count, as two of `set` would not. */
  adjust(row: number, column: keyof Cells & string, by: number): Tap {
    return { type: `${this.id}:adjust`, row, column, by };
  }

  remove(row: number): Tap {
    return { type: `${this.id}:remove`, row };
  }
}

/** A list of things that the table keeps track of. Every cell can be corrected by hand. */
export class Ledger<Cells = Values> extends LedgerTaps<Cells> {
  constructor(
    id: string,
    readonly spec: LedgerSpec<Cells>,
    /** This ledger's own columns, after those of the ledger that it extends. */
    readonly parts: readonly Columns<Values>[] = [spec as unknown as Columns<Values>],
  ) {
    super(id);
  }

  /** The same ledger with more columns, which exist while a tracker that keeps the result is on. */
  extend<More>(more: Columns<More, Cells & More>): Ledger<Cells & More> {
    const parts = [...this.parts, more as unknown as Columns<Values>];
    return new Ledger(this.id, this.spec as unknown as LedgerSpec<Cells & More>, parts);
  }

  rows(table: Table): Row<Cells>[] {
    return must(table.world.ledgers[this.id], `the ledger "${this.id}"`) as Row<Cells>[];
  }

  find(table: Table, id: unknown): Row<Cells> | undefined {
    return this.rows(table).find((row) => row.id === id);
  }

  row(table: Table, id: number): Row<Cells> {
    return must(this.find(table, id), `row ${id} of "${this.id}"`);
  }

  /** Why no row can be added, if none can. */
  whyFull(table: Table): Text | undefined {
    const most = typeof this.spec.rows === 'function' ? 0 : this.spec.rows.most;
    return this.rows(table).length < most ? undefined : msg('This list holds at most {most}.', { most });
  }

  name(table: Table, row: Row<Cells>): Text {
    const { spec } = this;
    return must(typeof spec.rows === 'function' ? spec.rows(table)[row.id] : spec.name?.(row), 'the name of a row');
  }
}

/** Forgets a ledger's columns, for code that handles any ledger. */
export type AnyLedger = Pick<Ledger, 'id' | 'parts'>;
