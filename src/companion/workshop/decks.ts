// A deck is kept as how many of each card are left. It has no order until a card is drawn, and so holds no secret.
import { msg, must, sum, type Seat, type Text } from '../../kernel/index.ts';
import { blank, type Meanings, type Word } from '../../workshop/index.ts';
import { rowDeed } from '../table/deed.ts';
import { field } from '../table/field.ts';
import { Ledger, type Row } from '../table/ledger.ts';
import { note } from '../table/log.ts';
import type { Table, TableTypes } from '../table/types.ts';
import { details } from '../table/words.ts';
import { benchOf, effectsFor, envAt, idOf, whoFor, word, type TableSite } from './bench.ts';
import { cardText, copies } from './printed.ts';

type Piece = Meanings<TableTypes>['piece'];

/** Under `left0` and so on, the copies of each piece that are left. `last` is the place of the last drawn, from 1. */
type Pile = Record<string, number>;

const columnOf = (index: number): string => `left${index}`;
const inWords = ({ title, text }: Piece): Text =>
  text ? msg('{subject}: {label}', { subject: title, label: text }) : title;

function shuffle(table: Table, site: TableSite, name: string): void {
  const ledger = must(table.derived.ledgers.get(idOf(site, name)));
  const row: Record<string, unknown> = ledger.row(table, 0);
  for (const [column, each] of Object.entries(ledger.spec.columns)) row[column] = each(table, 0).default;
  row.last = 0;
  note(table, msg('“{name}” is whole again, and shuffled.', { name }));
}

function lay(site: TableSite, name: string, pieces: readonly Piece[], isKeptOut: boolean): void {
  const id = idOf(site, name);
  const leftIn = (row: Row<Pile>): number[] => pieces.map((_, index) => row[columnOf(index)] ?? 0);
  const ledger = new Ledger<Pile>(id, {
    title: name,
    rows: () => [name],
    columns: Object.fromEntries(
      pieces.map(({ title, copies }, index) => [columnOf(index), field.integer(title, copies, 0, copies)]),
    ),
    describe(row) {
      const last = pieces[(row.last ?? 0) - 1];
      return details(last ? inWords(last) : '', isKeptOut ? msg('{count} left', { count: sum(leftIn(row)) }) : '');
    },
  });
  const draw = rowDeed<Pile, { who?: Seat }>(ledger, `${id}:draw`, {
    label: 'Draw one',
    fields: whoFor(site),
    when: ({ row }) => sum(leftIn(row)) > 0,
    perform({ table, row, seat, who = seat }) {
      const index = table.stream(id).pick(leftIn(row).flatMap((count, each) => Array<number>(count).fill(each)));
      const piece = must(pieces[index]);
      Object.assign(row, { last: index + 1 }, isKeptOut && { [columnOf(index)]: must(leftIn(row)[index]) - 1 });
      table.reveal();
      note(
        table,
        msg('{player} draws from “{name}”. {piece}', { player: table.name(who), name, piece: inWords(piece) }),
      );
      piece.then.start(envAt(site, table, { player: who }));
    },
  });
  const refill = rowDeed(ledger, `${id}:shuffle`, {
    label: 'Shuffle all back',
    when: ({ row }) => leftIn(row).some((count, index) => count < must(pieces[index]).copies),
    perform: ({ table }) => shuffle(table, site, name),
  });
  const bench = benchOf(site.parts);
  bench.ledgers.push(ledger);
  bench.deeds.push(draw, refill);
}

const pieces = blank.many(blank.term('piece', msg('card')), 'spaces');

export const DECKS: readonly Word[] = [
  word({
    id: 'deck',
    called: msg('A deck to draw from'),
    kind: 'clause',
    says: '“{name}” is a deck. What is drawn stays out until it is shuffled back. {pieces}',
    blanks: { name: blank.name(msg('name'), 'deck', 'Events'), pieces },
    make: ({ name, pieces }, site) => lay(site, name, pieces, true),
  }),
  word({
    id: 'bag',
    called: msg('A bag to draw from'),
    kind: 'clause',
    says: '“{name}” is a bag. What is drawn goes straight back. {pieces}',
    blanks: { name: blank.name(msg('name'), 'bag', 'Luck'), pieces },
    make: ({ name, pieces }, site) => lay(site, name, pieces, false),
  }),
  word({
    id: 'piece',
    kind: 'piece',
    says: 'It has {copies} × “{title}”{text, select, none {.} other {: {text}}}{then, select, none {} other { When that is drawn, {then}.}}',
    blanks: {
      copies,
      title: blank.text(msg('title'), 40, 'Blank'),
      text: blank.optional(cardText),
      then: effectsFor('player'),
    },
    make: (piece) => piece,
  }),
  word({
    id: 'shuffle',
    kind: 'effect',
    says: 'shuffle all of “{deck}” back',
    blanks: { deck: blank.declared(msg('deck'), ['deck']) },
    make: ({ deck }, site) => ({ instant: true, run: ({ game }) => shuffle(game, site, deck) }),
  }),
];
