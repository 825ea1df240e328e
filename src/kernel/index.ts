export * from './data/group.ts';
export { clone, equal, freeze, hash, isFields } from './data/json.ts';
export { must } from './data/must.ts';
export { Mirror, patched, type Operation } from './data/patch.ts';
export { Rng } from './data/rng.ts';

export * from './text/language.ts';
export * from './text/message.ts';
export {
  CAPTION_KEYS,
  inEnglish,
  ofOption,
  translated,
  unworded,
  withOptions,
  worded,
  type HasMessages,
  type Worded,
  reworded,
} from './text/worded.ts';

export { didYouMean, findName, InputError, placed, within } from './files/input-error.ts';
export { causeOf, messageOf } from './files/thrown.ts';
export * from './files/link-code.ts';
export { checkSize, describeSize, faultAt, givenTwice, tooDeep, readJson, type FileLimits } from './files/read-json.ts';
export { atPath, checkFormat, parseWith, sortFields, type Schema, type StoredFormat } from './files/schema.ts';
export { decodeText, lookAlike, lostLetters, printable, printableJson, quote } from './files/text.ts';

export * from './parts/action.ts';
export type { AtTable, TableRoll } from './parts/at-table.ts';
export * from './parts/deck.ts';
export type * from './parts/definition.ts';
export * from './parts/event.ts';
export { done, finish, given, goto, type FrameKind, type Procedure, type Work } from './parts/frame.ts';
export * from './parts/hooks.ts';
export { defineKit, type Kit } from './parts/kit.ts';
export * from './parts/odds.ts';
export * from './parts/option.ts';
export { ASK_ME, together, whoeverFirst } from './parts/question.ts';
export type { Asked, Blocked, Query, Question, Timer } from './parts/question.ts';
export { d6, roll, rolled, rollFor, rollOn, sum } from './parts/roll.ts';
export type { Die, Face, Roll, Rolled, RollTable, RollTerms } from './parts/roll.ts';
export * from './parts/rule.ts';
export type { RulePrint } from './parts/rule-print.ts';
export type { RuleScene } from './parts/rule-scene.ts';
export { RuleFault, Runaway } from './parts/rule-fault.ts';
export { eachSeat, sequence } from './parts/sequence.ts';
export * from './parts/types.ts';

export * from './setup/base-numbers.ts';
export * from './setup/by-rule.ts';
export * from './setup/own-rules.ts';
export * from './setup/registry.ts';
export * from './setup/rule-selection.ts';
export * from './setup/rule-set-file.ts';
export * from './setup/setup.ts';
export * from './setup/tuning.ts';

export { choicesOfType, Refusal, type Decision } from './engine/decision.ts';
export { Edition } from './engine/edition.ts';
export { Game } from './engine/game.ts';
export * from './engine/input.ts';
export * from './engine/resample.ts';
export * from './engine/requests.ts';
export type * from './engine/state.ts';
export * from './engine/view.ts';

export { logEntryOf, type Entry, type LogEntry, type UndoTerms } from './match/history.ts';
export * from './match/deadlines.ts';
export * from './match/match.ts';
export * from './match/revise.ts';
export * from './match/save.ts';
export * from './match/summary.ts';
export * from './match/upgrade.ts';
