import { must, type Face, type OptionValues, type Seat, type Text, type Viewer } from '../../kernel/index.ts';
import { columnsOf, hiddenColumn } from './corrections.ts';
import type { AnyDeed } from './deed.ts';
import { controlsOf, type Controls, type Values } from './field.ts';
import type { Holding } from './furniture.ts';
import { headingOf, type Standing } from './layout.ts';
import { eachPlayer, type Ledger, type Row, type Token } from './ledger.ts';
import { check } from './perform.ts';
import { playing } from './players.ts';
import { viewPuzzle, type PuzzleView } from './puzzles.ts';
import { tonightOf, type Past, type Tonight } from './tonight.ts';
import { optionValues, type Readout, type RunningHack, type RunningTimer } from './tracker.ts';
import type { BookHeading, Call, Table, Tap } from './types.ts';
import { spell } from './words.ts';

/** A tap that is ready but for the values of its `controls`. */
export interface Button {
  readonly label: string;
  readonly tap: Tap;
  readonly controls: Controls;
  /** Why it cannot be tapped, if it has no controls and cannot. */
  readonly why?: Text;
  readonly destroys?: boolean;
}

export interface RowView {
  readonly id: number;
  readonly name: Text;
  readonly notes: readonly Text[];
  readonly token?: Token;
  /** The cells that the viewer may see. */
  readonly cells: Values;
  /** The column among them that others may not see, which a screen keeps covered. */
  readonly secret?: string;
  readonly buttons: readonly Button[];
  /** Whether it is out of play. */
  readonly idle?: boolean;
}

export interface LedgerView {
  readonly id: string;
  readonly title: string;
  readonly columns: Controls;
  readonly quick: readonly string[];
  readonly rows: readonly RowView[];
  /** Whether each row is a player's, with their seat for its id. */
  readonly byPlayer: boolean;
  readonly removable: boolean;
  readonly add?: Button;
}

/** What one tracker shows, or what several share. */
export interface Card {
  readonly id: string;
  readonly title: string;
  readonly standing: Standing;
  readonly rule?: string;
  readonly ledgers: readonly LedgerView[];
  readonly buttons: readonly Button[];
  readonly readouts: readonly Readout[];
  readonly referee?: Button;
}

export interface TableView {
  readonly pages: readonly { readonly id: string; readonly title: string; readonly cards: readonly Card[] }[];
  /** The buttons that are in reach on every page. */
  readonly main: readonly Button[];
  readonly reminders: readonly {
    readonly rule: string;
    readonly who?: Seat;
    readonly text: Text;
    readonly button?: Button;
  }[];
  readonly calls: readonly Call[];
  /** The seats of those who have not left. */
  readonly playing: readonly Seat[];
  readonly hacks: readonly RunningHack[];
  readonly deck?: { readonly code: string; readonly use: Tap };
  readonly tonight: Tonight;
  readonly past?: Past;
  readonly puzzle?: PuzzleView;
  readonly book?: BookHeading;
  readonly timer?: RunningTimer;
  /** What the table calls the faces of its die, where they are not numbers. */
  readonly faceNames: Readonly<Record<Face, string>>;
  /** The player who should be holding a shared device, if play says so. */
  readonly passTo?: Seat;
  /** Each ticked rule's options as they are now, which may not be as they were set up. */
  readonly options: Readonly<Record<string, OptionValues>>;
}

export function viewTable(table: Table, viewer: Viewer, pages: readonly string[]): TableView {
  const seat = typeof viewer === 'number' ? viewer : 0;
  const { holdings, deeds, faceNames } = table.derived;
  const all = [...deeds.values()].map(({ deed }) => deed);
  return {
    pages: pages
      .map((id) => ({
        id,
        title: spell(id),
        cards: holdings
          .filter((holding) => holding.aids.page === id)
          .flatMap((each) => cardOf(table, viewer, each) ?? []),
      }))
      .filter(({ cards }) => cards.length > 0),
    main: buttonsOf(
      table,
      seat,
      all.filter(({ spec }) => spec.place === 'main'),
    ),
    reminders: holdings.flatMap(({ tracker }) =>
      tracker
        ? (tracker.code.reminders?.(table) ?? []).map(({ who, text, tap }) => ({
            who,
            rule: tracker.id,
            text,
            button: tap && buttonFor(table, seat, tap),
          }))
        : [],
    ),
    calls: table.world.calls,
    playing: playing(table),
    hacks: holdings.flatMap(({ aids }) => aids.hacks?.(table) ?? []),
    deck: holdings.flatMap(({ aids }) => aids.deck?.(table) ?? [])[0],
    tonight: tonightOf(table),
    puzzle: viewPuzzle(table, viewer),
    ...table.content,
    timer: holdings.flatMap(({ tracker }) => tracker?.code.timer?.(table) ?? [])[0],
    faceNames,
    passTo: holdings.flatMap(({ aids }) => aids.passTo?.(table) ?? [])[0],
    options: Object.fromEntries(table.edition.rules.map(({ id }) => [id, optionValues(table, id)])),
  };
}

function cardOf(table: Table, viewer: Viewer, holding: Holding): Card | undefined {
  const heading = headingOf(table, holding);
  if (!heading) return undefined;
  const seat = typeof viewer === 'number' ? viewer : 0;
  const { ledgers = [], deeds = [], referee } = holding.aids;
  const firstToKeep = (id: string): boolean =>
    table.derived.holdings.find(({ aids }) => aids.ledgers?.some((each) => each.id === id)) === holding;
  return {
    ...heading,
    standing: table.world.layout?.[heading.id] ?? 'usual',
    rule: holding.tracker?.id,
    ledgers: ledgers
      .filter(({ id }) => firstToKeep(id))
      .map(({ id }) => ledgerOf(table, viewer, seat, must(table.derived.ledgers.get(id)))),
    buttons: buttonsOf(
      table,
      seat,
      deeds.filter(({ on, spec }) => !on && !spec.place),
    ),
    readouts: holding.tracker?.code.readouts?.(table) ?? [],
    referee: referee && buttonFor(table, seat, { type: referee.deed.type }),
  };
}

function ledgerOf(table: Table, viewer: Viewer, seat: Seat, ledger: Ledger): LedgerView {
  const { id, spec, parts } = ledger;
  const list = typeof spec.rows === 'function' ? undefined : spec.rows;
  const deeds = [...table.derived.deeds.values()].flatMap(({ deed }) =>
    deed.on?.id === id && !deed.spec.place ? [deed] : [],
  );
  const columns = controlsOf(columnsOf(ledger), table, seat);
  const byPlayer = spec.rows === eachPlayer;
  const rowOf = (row: Row): RowView => {
    const hidden = hiddenColumn(ledger, row, viewer);
    const seen = Object.entries(columns).filter(([name]) => name !== hidden);
    return {
      id: row.id,
      name: ledger.name(table, row),
      notes: parts.flatMap((part) => part.describe?.(row, table) || []),
      token: spec.token?.(row),
      // A stored row lacks any column that is newer than it.
      cells: Object.fromEntries(seen.map(([name, column]) => [name, row[name] ?? column.default])),
      secret: hidden ? undefined : hiddenColumn(ledger, row, 'public'),
      buttons: buttonsOf(table, seat, deeds, row),
      idle: spec.idle?.(row),
    };
  };
  return {
    id,
    title: spec.title,
    columns,
    byPlayer,
    quick: [...new Set(parts.flatMap(({ quick = [] }) => quick))],
    rows: ledger
      .rows(table)
      .filter((row) => (spec.shown?.(row, table) ?? true) && (!byPlayer || playing(table).includes(row.id)))
      .map(rowOf),
    removable: list !== undefined,
    add: list?.asks && addButton(table, seat, ledger, list.asks),
  };
}

function addButton(table: Table, seat: Seat, ledger: Ledger, asks: readonly string[]): Button {
  const button = buttonFor(table, seat, ledger.add());
  return { ...button, controls: Object.fromEntries(asks.map((name) => [name, must(button.controls[name])])) };
}

function buttonsOf(table: Table, seat: Seat, deeds: readonly AnyDeed[], row?: Row): Button[] {
  return deeds
    .filter(({ spec }) => spec.when?.({ table, seat, row, values: {} }) ?? true)
    .toSorted((a, b) => Number(a.spec.destroys ?? false) - Number(b.spec.destroys ?? false))
    .map(({ type, spec }) =>
      buttonFor(table, seat, { ...spec.preset?.({ table, seat, row, values: {} }), type, row: row?.id }),
    );
}

function buttonFor(table: Table, seat: Seat, tap: Tap): Button {
  const { label, destroys, fields = {} } = must(table.derived.deeds.get(tap.type)).deed.spec;
  const asked = Object.entries(controlsOf(fields, table, seat)).filter(
    // With one player at the table, "who?" is no question.
    ([name, control]) => !(name in tap) && !(control.kind === 'pick' && control.choices.length === 1),
  );
  const checked = asked.length === 0 ? check(table, seat, tap) : undefined;
  return {
    label,
    destroys,
    tap,
    controls: Object.fromEntries(asked),
    why: checked && 'refusal' in checked ? checked.refusal : undefined,
  };
}
