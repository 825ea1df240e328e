import type { FileLimits } from '../../kernel/index.ts';

export const RULE_FILE_LIMITS: FileLimits = { bytes: 32 * 1024, depth: 32 };

/** What makes a stranger's rule safe to run. The last three hold in play, and stop a rule that passes them. */
export const RULE_LIMITS = {
  id: 40,
  title: 60,
  name: 30,
  note: 500,
  /** Of the clauses, of the options, and of any other list. */
  items: 24,
  /** The words in a whole rule. */
  terms: 400,
  /** Words inside one another. */
  nesting: 10,
  /** Every number is whole, and lies between this and its negative. */
  number: 999,
  /** The steps of working one thing out, on the largest board. */
  reckoning: 200_000,
  /** The effects inside others that one preview spells out. */
  foreseen: 60,
  /** The times that an action with no limit of its own may be taken in a turn. */
  uses: 10,
  /** The effects that may wait for later at once. Any more are dropped. */
  later: 50,
  /** The times that a rule may set itself off, each inside the last. */
  chain: 16,
  /** The pieces of work that may be waiting when an effect comes. */
  waiting: 2500,
  /** The effects between one decision and the next. One that takes long to work out counts as several. */
  effects: 2000,
} as const;
