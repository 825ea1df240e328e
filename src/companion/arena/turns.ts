import { msg, must, type Seat } from '../../kernel/index.ts';
import { deed, type Deed } from '../table/deed.ts';
import { field } from '../table/field.ts';
import { Ledger } from '../table/ledger.ts';
import { playing } from '../table/players.ts';
import type { SharedAids } from '../table/tracker.ts';
import type { Table } from '../table/types.ts';

const turnNumber = field.integer('Turn', 1, 1, 9999);

function seatOf(table: Table, number: number): Seat {
  const seats = playing(table);
  return must(seats[(number - 1 + (turn.row(table, 0).shift ?? 0)) % seats.length]);
}

const playerOf = (table: Table, turn: number): string => table.name(seatOf(table, turn));

interface Turn {
  number: number;
  /** How far the order has been moved on, so that the turn stayed with its player as others came or went. */
  shift?: number;
}

const turn: Ledger<Turn> = new Ledger<Turn>('turn', {
  title: 'Turn',
  rows: () => [msg('Turn')],
  columns: { number: turnNumber },
  quick: ['number'],
  describe: ({ number }, table) => msg('{name} is playing', { name: playerOf(table, number) }),
});

const now = (table: Table): number => turn.row(table, 0).number;

/** The tap names the turn, so that two people who end it together end it once. */
const endTurn: Deed<{ number: number }> = deed('end-turn', {
  label: 'End turn',
  place: 'main',
  fields: { number: turnNumber },
  preset: ({ table }) => ({ number: now(table) }),
  refuse: ({ table, number }) =>
    number === now(table) ? undefined : msg('Turn {number} has already been ended.', { number }),
  log: ({ table, number }) =>
    msg('Turn {number} ends, and {name} is next.', { number, name: playerOf(table, number + 1) }),
  perform({ table }) {
    table.trigger('turnEnds', undefined);
    return [turn.adjust(0, 'number', 1)];
  },
});

export const turns: SharedAids = {
  page: 'score',
  ledgers: [turn],
  deeds: [endTurn],
  passTo: (table) => seatOf(table, now(table)),
  carryOver(table, before) {
    if (!before.derived.ledgers.has(turn.id)) return;
    const seats = playing(table);
    const place = seats.findIndex((seat) => seat >= seatOf(before, now(before)));
    turn.row(table, 0).shift = Math.max(0, place) + seats.length - ((now(table) - 1) % seats.length);
  },
};
