// A table's view as a screen gets it, with each message worded.
import type { Worded } from '../../kernel/index.ts';
import type { Control as RawControl } from './field.ts';
import type * as Raw from './view.ts';

export type TableView = Worded<Raw.TableView>;
export type Control = Worded<RawControl>;
export type Controls = Readonly<Record<string, Control>>;
export type Card = Worded<Raw.Card>;
export type Button = Worded<Raw.Button>;
export type LedgerView = Worded<Raw.LedgerView>;
export type RowView = Worded<Raw.RowView>;
export type Readout = Card['readouts'][number];
export type Call = TableView['calls'][number];
export type Dice = NonNullable<Call['dice']>;
export type Verdict = NonNullable<Call['verdict']>;
