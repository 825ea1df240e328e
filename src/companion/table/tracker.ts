import type { GameTypes, OptionValues, Rule, RuleInfo, RuleSpec, Seat, Text } from '../../kernel/index.ts';
import type { HackView } from '../../puzzles/index.ts';
import type { AnyDeed } from './deed.ts';
import type { Figure } from './figure.ts';
import type { AnyLedger } from './ledger.ts';
import type { Referee } from './referee.ts';
import { valuesInGame } from './table-rule.ts';
import type { Table, TableTypes, Tap } from './types.ts';

export interface RunningHack {
  readonly seat: Seat;
  readonly hack: HackView;
}

/** Things to keep count of, to do and to ask. */
export interface Aids {
  readonly ledgers?: readonly AnyLedger[];
  readonly deeds?: readonly AnyDeed[];
  readonly referee?: Referee;
  /** The player to whom a shared device should now be passed, if any. */
  passTo?(table: Table): Seat | undefined;
  /** The hacks that have been started, for others to watch. */
  hacks?(table: Table): readonly RunningHack[];
  /** The code of the table's printed deck, which is empty until there is one, and the tap that takes a new `code`. */
  deck?(table: Table): { readonly code: string; readonly use: Tap };
  /** Mends what depends on who is playing, when the players or the rules have changed. */
  carryOver?(table: Table, before: Table): void;
}

export interface SharedAids extends Aids {
  readonly page: string;
  /** Whether they come before the page's trackers. */
  readonly first?: boolean;
}

/** A figure worked out from the ledgers. With `progress` it is drawn as a bar. */
export interface Readout {
  readonly label: Text;
  readonly text: Text;
  readonly progress?: { readonly value: number; readonly target: number };
}

/** Something that a player must not forget. It shows on every page of their phone. */
export interface Reminder {
  /** Everyone, if absent. */
  readonly who?: Seat;
  readonly text: Text;
  /** What deals with it. The fields that the tap leaves out are asked for. */
  readonly tap?: Tap;
}

/** A timer that the whole table watches. `key` is that of the kernel's timer, by which a screen finds its deadline. */
export interface RunningTimer {
  readonly label: string;
  readonly key: string;
}

interface TrackerParts extends Aids {
  /** Aids that several trackers build on. They belong to no rule, and show while any of those trackers is on. */
  readonly shares?: readonly SharedAids[];
  readouts?(table: Table): readonly Readout[];
  reminders?(table: Table): readonly Reminder[];
  /** The phases that it speaks of. With a list, even an empty one, the table counts rounds. */
  readonly phases?: readonly string[];
  /** Its timer, while that runs. */
  timer?(table: Table): RunningTimer | undefined;
}

/** A house rule as a table uses it. With no aids it is a reference card. */
export interface Tracker extends Rule<TableTypes> {
  readonly code: Rule<TableTypes>['code'] & TrackerParts & { readonly page: string; readonly figure?: Figure };
}

type Hooks<State> = Pick<RuleSpec<TableTypes, unknown, State>, 'state' | 'view' | 'redeal' | 'modify' | 'on'>;

/** What a rule's tracker does beyond the data in the rule's `table`. */
export interface CodedTracker<State = unknown> {
  readonly id: string;
  readonly parts: TrackerParts & Hooks<State>;
  /** Its own state, to change in place. */
  state(table: Table): State;
}

export function tracker<State = unknown>({ id }: RuleInfo, parts: CodedTracker<State>['parts']): CodedTracker<State> {
  return { id, parts, state: (table) => table.rule({ id } as Rule<TableTypes, unknown, State>).state };
}

/** The options of a game's rule as this table has them now, in the game's own terms. */
export function optionsOf<T extends GameTypes, Options, State>(table: Table, rule: Rule<T, Options, State>): Options {
  return valuesInGame(rule, optionValues(table, rule.id)) as Options;
}

export function optionValues(table: Table, id: string): OptionValues {
  return { ...table.edition.rule(id).options, ...table.world.options[id] };
}
