// The package's main entry: what a house rule is written with, and what runs one. Every name here is a promise.
export * from '../kernel/vocabulary.ts';
export {
  createSetup,
  defineKit,
  describeRule,
  english,
  InputError,
  Language,
  Match,
  Refusal,
  resample,
  summarise,
  translated,
  withRules,
} from '../kernel/index.ts';
export type { GameDefinition, GameTypes, SetupRequest, View } from '../kernel/index.ts';
