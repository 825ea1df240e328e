// What the words for tables share: where they put their aids, and how a tap sets their effects going.
import { msg, type Seat } from '../../kernel/index.ts';
import { blank, envOf, termsIn, wordMaker } from '../../workshop/index.ts';
import type { Context, Env, Parts, Site, TermBlank, TextBlank, WordMaker } from '../../workshop/index.ts';
import type { AnyDeed } from '../table/deed.ts';
import { field, type Fields } from '../table/field.ts';
import type { AnyLedger } from '../table/ledger.ts';
import { optionValues, type Reminder, type RunningTimer, type SharedAids } from '../table/tracker.ts';
import type { Table, TableTypes } from '../table/types.ts';

export type Here = Env<TableTypes>;
export type TableSite = Site<TableTypes>;

export const word: WordMaker<TableTypes> = wordMaker();

/** What the clauses of one rule put on the table. */
interface Bench {
  readonly ledgers: AnyLedger[];
  readonly deeds: AnyDeed[];
  readonly reminders: ((table: Table) => readonly Reminder[])[];
  readonly timers: ((table: Table) => RunningTimer | undefined)[];
  readonly shares: SharedAids[];
  phases?: string[];
}

const benches = new WeakMap<Parts<TableTypes>, Bench>();

export function benchOf(parts: Parts<TableTypes>): Bench {
  const bench = benches.get(parts) ?? { ledgers: [], deeds: [], reminders: [], timers: [], shares: [] };
  benches.set(parts, bench);
  return bench;
}

/** The id of a ledger, or the stem of a deed's type, for something that a rule names. Tables store it. */
export const idOf = ({ parts }: TableSite, name: string): string => `${parts.data.id}:${name}`;

/** The rule with its options as they are now, which may not be as they were set up. */
export function contextAt({ parts }: TableSite, table: Table): Context<TableTypes> {
  const { state } = parts.contextOf(table);
  return { game: table, state, options: optionValues(table, parts.data.id), fire: () => undefined };
}

export const envAt = (site: TableSite, table: Table, roles?: Here['roles']): Here =>
  envOf(contextAt(site, table), roles);

/** Asks whom a tap is for, if its clause speaks of a player. */
export function whoFor({ clause }: TableSite): Fields<{ who?: Seat }> {
  return termsIn(clause).some((each) => each.word === 'player') ? { who: field.player('Who?') } : {};
}

export const prose = (max: number, initial: string): TextBlank => ({
  ...blank.text(msg('text'), max, initial),
  isProse: true,
});

export const effectsFor = (...binds: string[]): TermBlank<'effect'> & { many: true; optional: true } =>
  blank.optional(blank.effects(msg('effect'), { binds }));
