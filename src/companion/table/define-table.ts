import * as z from 'zod/mini';
import {
  goto,
  InputError,
  msg,
  must,
  parseWith,
  whoeverFirst,
  within,
  type Asked,
  type AtTable,
  type Die,
  type Face,
  type GameDefinition,
  type Rng,
  type RuleInfo,
  type Schema,
  type Seat,
  type Text,
} from '../../kernel/index.ts';
import { headingSchema } from '../book/heading.ts';
import { tableWorkshop } from '../workshop/index.ts';
import { acceptOutcome, giveDice, setAside, takeTap } from './calls.ts';
import { carryOver } from './carry-over.ts';
import { blankRow, columnsOf, hiddenColumn } from './corrections.ts';
import { deed } from './deed.ts';
import { randomValue } from './field.ts';
import type { Figure } from './figure.ts';
import { furnish } from './furniture.ts';
import { kit, OWN_PAGE } from './kit.ts';
import { arrange } from './layout.ts';
import { undoing } from './log.ts';
import { barred, check } from './perform.ts';
import { plainAids } from './plain-aids.ts';
import { hasLeft } from './players.ts';
import { redealPuzzles } from './puzzles.ts';
import { randomTap } from './random-tap.ts';
import { rollDice } from './referee.ts';
import { ruleAtTable } from './table-rule.ts';
import { giveThumb, pastSchema, recordResult, vote } from './tonight.ts';
import type { CodedTracker, SharedAids, Tracker } from './tracker.ts';
import type { Table, TableTypes, Tap } from './types.ts';
import { viewTable } from './view.ts';

export interface TableSpec extends Pick<GameDefinition, 'id' | 'title' | 'modes' | 'upgrades'> {
  /** The order of its pages. Any other that a rule names comes after these. */
  readonly pages: readonly string[];
  /** The die for the rolls that rules describe as data. */
  readonly die: Die;
  readonly faceNames?: Readonly<Record<Face, string>>;
  drawFigure?(figure: NonNullable<AtTable['figure']>): Figure;
  readonly coded: readonly CodedTracker[];
  /** By mode, what the table keeps whichever rules are on. */
  readonly basics?: Readonly<Record<string, SharedAids>>;
}

const wait = deed('wait', { label: 'Wait', place: 'none' });
const COMMON = {
  page: '',
  deeds: [wait, giveDice, acceptOutcome, setAside, rollDice, arrange, vote, giveThumb, recordResult],
};

const key = z.union([z.number(), z.string().check(z.maxLength(100))]);

/** Only the shape of a tap. Its deed's fields check the values, and give better reasons than a schema could. */
const tapSchema = z.catchall(
  z.object({ type: z.string().check(z.maxLength(100)) }),
  z.optional(z.union([z.boolean(), key, z.array(key).check(z.maxLength(100))])),
) as Schema<Tap>;

const contentSchema = z.object({ book: z.optional(headingSchema), past: z.optional(pastSchema) });

function refusal(table: Table, seat: Seat, tap: Tap): Text | undefined {
  const checked = check(table, seat, tap);
  return 'refusal' in checked ? checked.refusal : barred(checked);
}

const anyTap = kit.form<Asked, Tap>('tap', {
  prompt: () => msg('What happens at the table?'),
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
    takeTap(table, seat, choice);
    return goto('listen');
  });

function redeal(table: Table, seat: Seat, rng: Rng): void {
  redealPuzzles(table, rng);
  for (const ledger of table.derived.ledgers.values()) {
    for (const row of ledger.rows(table)) {
      const column = hiddenColumn(ledger, row, seat);
      if (column) Object.assign(row, { [column]: randomValue(must(columnsOf(ledger)[column])(table, seat), rng) });
    }
  }
}

/** Its words and options come from the game's own rule, so the two cannot drift apart. */
function trackerOf(spec: TableSpec, rule: RuleInfo, { page, figure }: Pick<AtTable, 'page' | 'figure'>): Tracker {
  const coded = spec.coded.find(({ id }) => id === rule.id)?.parts;
  const { ledgers, deeds } = plainAids(rule, spec.die);
  const code = {
    ...coded,
    page: page.toLowerCase(),
    figure: figure && spec.drawFigure?.(figure),
    ledgers: [...(coded?.ledgers ?? []), ...ledgers],
    deeds: [...(coded?.deeds ?? []), ...deeds],
  };
  return { ...ruleAtTable(rule), game: spec.id, code };
}

/** An open-ended kernel game, with a tracker for each of a game's rules that has a `table`. */
export function defineTable(spec: TableSpec, ofGame: readonly RuleInfo[]): GameDefinition<TableTypes> {
  const { id, title, modes, upgrades, faceNames = {} } = spec;
  const isOffered = (need: string): boolean => ofGame.some((rule) => rule.id === need && rule.table);
  const rules = ofGame.flatMap(({ table, ...info }) => {
    const rule = { ...info, table, needs: info.needs.filter(isOffered) };
    return table ? [within(`The rule "${rule.id}"`, () => trackerOf(spec, rule, table))] : [];
  });
  const pages = [...new Set([...spec.pages, ...rules.map(({ code }) => code.page), OWN_PAGE])];
  return {
    id,
    title,
    modes,
    rules,
    frames: [evening, anyTap],
    workshop: tableWorkshop,
    content({ settings, seats }) {
      if (seats.every(hasLeft)) throw new InputError(msg('A table needs at least one player.'));
      return parseWith(contentSchema, settings);
    },
    contentSchema,
    derive: (table) => ({
      ...furnish(
        table,
        table.edition.definition.rules as readonly Tracker[],
        [spec.basics?.[table.mode] ?? [], COMMON].flat(),
      ),
      faceNames,
    }),
    world: () => ({ ledgers: {}, calls: [], options: {}, nextId: 1 }),
    main: () => evening({}),
    view: (table, viewer) => viewTable(table, viewer, pages),
    upgrades,
    carryOver,
    isVacated: hasLeft,
    redeal,
    undoing,
    round: () => 0,
  };
}
