import {
  defineKit,
  defineRule,
  type GameTypes,
  type OptionValues,
  type Rule,
  type RuleInfo,
  type RuleSpec,
  type Seat,
} from '../../kernel/index.ts';
import type { AnyDeed } from './deed.ts';
import { fanRule, rewordedValues } from './fan-rule.ts';
import type { Figure } from './figure.ts';
import type { AnyLedger } from './ledger.ts';
import type { Referee } from './referee.ts';
import type { Table, TableTypes, Tap } from './types.ts';
import { ourTerm } from './fan-terms.ts';

/** Things to keep count of, to do and to ask. */
interface Aids {
  readonly ledgers?: readonly AnyLedger[];
  readonly deeds?: readonly AnyDeed[];
  readonly referee?: Referee;
  /** The player to whom a shared device should now be passed, if any. */
  passTo?(table: Table): Seat | undefined;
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

/** Its words and options are those of the game's own rule, so the two cannot drift apart. */
export function tracker<State = unknown>(rule: RuleInfo, parts: TrackerParts & Hooks<State>): Tracker<State> {
  const { game, ...worded } = fanRule(rule);
  return { ...defineRule(defineKit<TableTypes>(game), worded), code: parts } as Tracker<State>;
}

/** The options of a game's rule as this table has them now, in the game's own terms. */
export function optionsOf<T extends GameTypes, Options, State>(table: Table, rule: Rule<T, Options, State>): Options {
  return rewordedValues(optionValues(table, rule.id), ourTerm) as Options;
}

export function optionValues(table: Table, id: string): OptionValues {
  return { ...table.edition.rule(id).options, ...table.world.options[id] };
}
