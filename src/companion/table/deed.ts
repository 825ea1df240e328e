import { must, type Face, type Seat, type Text } from '../../kernel/index.ts';
import type { Fields, Values } from './field.ts';
import type { AnyLedger, Ledger, Row } from './ledger.ts';
import type { Dice, Outcome, Table, Tap, Verdict } from './types.ts';

/** `seat` is whoever tapped, who need not be the player that the deed is about. */
export interface Doing {
  readonly table: Table;
  readonly seat: Seat;
}

/**
 * Something that can be done at the table. Its fields are asked for, and then it is either performed at once, or
 * judged, after any dice. One that is judged changes nothing until the table accepts an outcome, and everyone reads its
 * dice and verdict, so they must not depend on a secret.
 */
interface Offer<V, Context> {
  readonly label: string;
  /** Where its button goes, if not with its tracker or row: always in reach, or nowhere. */
  readonly place?: 'main' | 'none';
  /** Whether it does away with something. Its button then comes last, and is marked. */
  readonly destroys?: boolean;
  /** Whether no undo may take it back, since a second go would know too much. */
  readonly final?: boolean;
  readonly fields?: Fields<V>;
  /** Whether a field that is not given stays out, in place of taking its default. */
  readonly partial?: boolean;
  /** Values that its button fills in, and so does not ask for. */
  preset?(doing: Context): Values;
  /** Whether it can be done at all, whatever its fields. While it cannot, it has no button. */
  when?(doing: Context): boolean;
  /** Why it cannot be done with these values. The reason must not depend on a secret. */
  refuse?(doing: Context & V): Text | undefined;
  /** The log's line for it when it is tapped, worded before it is done. As part of a verdict it has none. */
  log?(doing: Context & V): Text;
}

interface Performed<Given> {
  /** Changes the world, and may return taps to follow. */
  perform?(doing: Given): readonly Tap[] | void;
  readonly dice?: never;
  readonly judge?: never;
}

interface Judged<Given> {
  dice?(doing: Given): Dice | undefined;
  /** It is pure, since it also runs for each face before a roll, to say what that face would mean. */
  judge(doing: Given, faces: readonly Face[]): Verdict;
  readonly perform?: never;
}

type DeedSpec<V, Context> = Offer<V, Context> & (Performed<Context & V> | Judged<Context & V>);

/** What any deed's code is given. */
export type AnyDoing = Doing & { readonly row?: Row; readonly values: Values };

export interface AnyDeed {
  readonly type: string;
  /** The ledger whose rows it is done to. */
  readonly on?: AnyLedger;
  readonly spec: DeedSpec<object, AnyDoing> & { readonly fields?: Fields };
}

/** Call it to describe a tap. */
export interface Deed<V = object> extends AnyDeed {
  (values?: Partial<V>): Tap;
}

export type RowDeed<V = object> = Deed<V & { row: number }>;

export function deed<V = object>(type: string, spec: DeedSpec<V, Doing & { readonly values: Values }>): Deed<V> {
  return Object.assign((values = {}) => ({ ...values, type }), { type, spec: spec as AnyDeed['spec'] });
}

/** A deed that is done to one row of a ledger, and has its button there. */
export function rowDeed<Cells, V = object>(
  on: Ledger<Cells>,
  type: string,
  spec: DeedSpec<V, Doing & { readonly row: Row<Cells>; readonly values: Values }>,
): RowDeed<V> {
  return Object.assign(deed<V & { row: number }>(type, spec as never), { on });
}

/** The verdict that gives one of these outcomes. The table may overrule it in favour of another. */
export function verdict<Name extends string | number>(
  given: NoInfer<Name>,
  outcomes: Readonly<Record<Name, Outcome>>,
): Verdict {
  return { outcomes: Object.values(outcomes), given: Object.keys(outcomes).indexOf(String(given)) };
}

/** A verdict with no alternative to offer. The table may still overrule it in words of its own. */
export function ruling(text: Text, ...then: Tap[]): Verdict {
  return { outcomes: [{ text, then }], given: 0 };
}

/** A point at which the rules leave it to a player. */
export function choice(question: Text, ...outcomes: Outcome[]): Verdict {
  return { question, outcomes, given: 0 };
}

export function gist<V extends Verdict>({ question, outcomes, given }: V): V['outcomes'][number]['text'] {
  return question ?? must(outcomes[given], 'an outcome').text;
}
