import {
  defineKit,
  defineRule,
  type GameTypes,
  type Option,
  type OptionValue,
  type OptionValues,
  type Rule,
  type RuleInfo,
  type RuleSpec,
  type Seat,
} from '../../kernel/index.ts';
import type { AnyDeed } from './deed.ts';
import type { Figure } from './figure.ts';
import type { AnyLedger } from './ledger.ts';
import type { Referee } from './referee.ts';
import type { Table, TableTypes, Tap } from './types.ts';
import { fanTerm, inFanTerms, ourTerm } from './words.ts';

/** Things to keep count of, to do and to ask. */
interface Aids {
  readonly ledgers?: readonly AnyLedger[];
  readonly deeds?: readonly AnyDeed[];
  readonly referee?: Referee;
}

export interface SharedAids extends Aids {
  readonly page: string;
  /** Whether they come before the page's trackers. */
  readonly first?: boolean;
}

/** A figure worked out from the ledgers. With `progress` it is drawn as a bar. */
export interface Readout {
  readonly label: string;
  readonly text: string;
  readonly progress?: { readonly value: number; readonly target: number };
}

/** Something that a player must not forget. It shows on every page of their phone. */
interface Reminder {
  /** Everyone, if absent. */
  readonly who?: Seat;
  readonly text: string;
  /** What deals with it. The fields that the tap leaves out are asked for. */
  readonly tap?: Tap;
}

export interface TrackerParts extends Aids {
  /** The page that it is on. */
  readonly page: string;
  /** Aids that several trackers build on. They belong to no rule, and show while any of those trackers is on. */
  readonly shares?: readonly SharedAids[];
  readonly figure?: Figure;
  readouts?(table: Table): readonly Readout[];
  reminders?(table: Table): readonly Reminder[];
}

/** A house rule as a table uses it. With no aids it is a reference card. */
export interface Tracker<State = unknown> extends Rule<TableTypes, unknown, State> {
  readonly code: Rule<TableTypes>['code'] & TrackerParts;
}

type Hooks<State> = Pick<RuleSpec<TableTypes, unknown, State>, 'state' | 'view' | 'redeal' | 'modify' | 'on'>;

const forPeople = (text: string): boolean => !/\bbot\b/.test(text);

/** Its words and options are those of the game's own rule, so the two cannot drift apart. */
export function tracker<State = unknown>(rule: RuleInfo, parts: TrackerParts & Hooks<State>): Tracker<State> {
  const { id, title, credit, sourceHeading, needs, modes, features } = rule;
  const options = Object.entries(rule.options)
    .filter(([, { label }]) => forPeople(label))
    .map(([name, each]) => [name, forTheTable(each)] as const);
  return defineRule<TableTypes, unknown, State>(defineKit(rule.game), {
    ...{ id, title, credit, sourceHeading, needs, modes, features },
    text: inFanTerms(rule.text),
    rulings: rule.rulings.filter(forPeople).map(inFanTerms),
    options: Object.fromEntries(options),
    ...parts,
  }) as Tracker<State>;
}

function reworded(value: OptionValue, term: (name: string) => string): OptionValue {
  if (typeof value === 'object') return value.map(term);
  return typeof value === 'string' ? term(value) : value;
}

function forTheTable(option: Option): Option {
  const worded = { ...option, label: inFanTerms(option.label), default: reworded(option.default, fanTerm) };
  return 'values' in worded ? { ...worded, values: worded.values.map(fanTerm) } : worded;
}

/** The options of a game's rule as this table has them now, in the game's own terms. */
export function optionsOf<T extends GameTypes, Options, State>(table: Table, rule: Rule<T, Options, State>): Options {
  const values = Object.entries(optionValues(table, rule.id));
  return Object.fromEntries(values.map(([name, value]) => [name, reworded(value, ourTerm)])) as Options;
}

export function optionValues(table: Table, id: string): OptionValues {
  return { ...table.edition.rule(id).options, ...table.world.options[id] };
}
