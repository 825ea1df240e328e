// What a screen needs of any table. The two tables themselves are loaded through the catalog.
export { acceptOutcome, giveDice, resultsOf, setAside } from './table/calls.ts';
export { changeOptions, optionControls } from './table/corrections.ts';
export { gist } from './table/deed.ts';
export { defaultsOf, showValue, TEXT_LENGTH } from './table/field.ts';
export type { Value, Values } from './table/field.ts';
export type { Figure } from './table/figure.ts';
export { arrange, type Standing } from './table/layout.ts';
export { LedgerTaps, type Token } from './table/ledger.ts';
export { settledAtOnce, tapped, undoing } from './table/log.ts';
export { hasLeft } from './table/players.ts';
export type {
  Button,
  Call,
  Card,
  Control,
  Controls,
  Dice,
  LedgerView,
  Readout,
  RowView,
  TableView,
  Verdict,
} from './table/shown.ts';
export { optionsWorthSaying } from './table/table-rule.ts';
export { giveThumb, recordResult, vote, type Past, type Thumb } from './table/tonight.ts';
export type { Tracker } from './table/tracker.ts';
export type { TableTypes, Tap } from './table/types.ts';
