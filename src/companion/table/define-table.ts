import * as z from 'zod/mini';
import {
  defineKit,
  goto,
  must,
  whoeverFirst,
  type Asked,
  type GameDefinition,
  type Rng,
  type Schema,
  type Seat,
} from '../../kernel/index.ts';
import { acceptOutcome, giveDice, setAside } from './calls.ts';
import { blankRow, columnsOf, hiddenColumn } from './corrections.ts';
import { deed } from './deed.ts';
import { randomValue } from './field.ts';
import { furnish } from './furniture.ts';
import { undoing } from './log.ts';
import { barred, check, performTapped } from './perform.ts';
import { randomTap } from './random-tap.ts';
import { rollDice } from './referee.ts';
import type { Tracker } from './tracker.ts';
import type { Table, TableTypes, Tap } from './types.ts';
import { viewTable, type Page } from './view.ts';

export interface TableSpec extends Pick<GameDefinition, 'id' | 'title' | 'modes'> {
  readonly pages: readonly Page[];
  readonly trackers: readonly Tracker[];
}

const kit = defineKit<TableTypes>('table');

const wait = deed('wait', { label: 'Wait', place: 'none' });
const COMMON = { page: '', deeds: [wait, giveDice, acceptOutcome, setAside, rollDice] };

const key = z.union([z.number(), z.string().check(z.maxLength(100))]);

/** Only the shape of a tap. Its deed's fields check the values, and give better reasons than a schema could. */
const tapSchema = z.catchall(
  z.object({ type: z.string().check(z.maxLength(100)) }),
  z.optional(z.union([z.boolean(), key, z.array(key).check(z.maxLength(100))])),
) as Schema<Tap>;

function refusal(table: Table, seat: Seat, tap: Tap): string | undefined {
  const checked = check(table, seat, tap);
  return typeof checked === 'string' ? checked : barred(checked);
}

const anyTap = kit.form<Asked, Tap>('tap', {
  prompt: () => 'What happens at the table?',
  schema: () => tapSchema,
  refuse: (table, { seat }, tap) => refusal(table, seat, tap),
  timer: (table, { seat }) => table.modify('clock', undefined, { seat })?.timer,
  default: (table, { seat }) => table.modify('clock', undefined, { seat })?.timeUp ?? wait(),
  sample(table, { seat }, rng) {
    let tap = randomTap(table, seat, rng);
    while (refusal(table, seat, tap) !== undefined) tap = randomTap(table, seat, rng);
    return tap;
  },
});

function layLedgers(table: Table): void {
  for (const ledger of table.derived.ledgers.values()) {
    const names = typeof ledger.spec.rows === 'function' ? ledger.spec.rows(table) : [];
    table.world.ledgers[ledger.id] = names.map((_, id) => blankRow(table, ledger, id, id + 1));
  }
}

/** Every tap is done in one step, so everyone may tap at any time. */
const evening = kit
  .frame('evening')
  .step('lay', layLedgers)
  .step('listen', (table) => whoeverFirst(table.seats.map((seat) => anyTap({ seat }))))
  .step('perform', (table, _fields, { seat, choice }) => {
    performTapped(table, seat, choice);
    return goto('listen');
  });

function redeal(table: Table, seat: Seat, rng: Rng): void {
  for (const ledger of table.derived.ledgers.values()) {
    for (const row of ledger.rows(table)) {
      const column = hiddenColumn(ledger, row, seat);
      if (column) Object.assign(row, { [column]: randomValue(must(columnsOf(ledger)[column])(table, seat), rng) });
    }
  }
}

/** An open-ended kernel game whose house rules are trackers. */
export function defineTable({ id, title, modes, pages, trackers }: TableSpec): GameDefinition<TableTypes> {
  const rules = trackers.map((each) => ({ ...each, game: id }));
  return {
    id,
    title,
    modes,
    rules,
    frames: [evening, anyTap],
    content: () => ({}),
    contentSchema: z.object({}),
    derive: (table) => furnish(table, rules, COMMON),
    world: () => ({ ledgers: {}, calls: [], options: {}, nextId: 1 }),
    main: () => evening({}),
    view: (table, viewer) => viewTable(table, viewer, pages),
    redeal,
    undoing,
    round: () => 0,
  };
}
