import type { Game, GameTypes, OptionValues, RuleContext, Seat, Text } from '../../kernel/index.ts';
import type { Thing } from '../language/blanks.ts';

/** Numbers by a declared thing's index, and then by a seat or a place. */
type Sheet<V, Key extends PropertyKey = number> = Record<Key, Record<number, V> | undefined>;

export interface PutOff {
  readonly at: string;
  readonly roles: Roles;
  /** It waits for a turn of this seat's, other than the one in which it was put off. */
  readonly awaits?: { readonly seat: Seat; readonly turn: number };
}

/** The state of a data rule. What is absent is as it was at the start. */
export interface Memory {
  counts: Sheet<number>;
  /** The last round of each mark. A mark's entry is replaced, and never changed in place. */
  marks: Sheet<number>;
  /** By the path of the word that limits them. */
  uses: Sheet<{ period: number; times: number }, string>;
  /** The place where each seat began its latest turn, if a word asks. */
  origins?: Record<number, number | undefined>;
  /** Effects that have been put off, by the path of the word that waits. */
  later?: PutOff[];
  /** Why it was stopped, if it went past a limit. It then does nothing more. */
  stopped?: Text;
}

export type Context<T extends GameTypes> = RuleContext<T, OptionValues, Memory>;

/** Who and what a clause is about, by the ids of their words. It is kept in frames, and so holds no secret. */
export type Roles = Readonly<Record<string, Thing | undefined>>;

/** What compiled words are run with. */
export interface Env<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly rule: Context<T>;
  readonly roles: Roles;
}

export type Read<T extends GameTypes, V> = (env: Env<T>) => V;

export const envOf = <T extends GameTypes>(rule: Context<T>, roles: Roles = {}): Env<T> => ({
  game: rule.game,
  rule,
  roles,
});

export function withRole<T extends GameTypes>({ game, rule, roles }: Env<T>, role: string, thing: Thing): Env<T> {
  const more = Object.assign({}, roles) as Record<string, Thing>;
  more[role] = thing;
  return { game, rule, roles: more };
}

export const newMemory = (): Memory => ({ counts: {}, marks: {}, uses: {} });

const BLANK: Memory = newMemory();

/** A rule's state, to read. Modifiers also run while the world is made, before there is any. */
export const memoryOf = <T extends GameTypes>(rule: Context<T>): Memory => rule.state ?? BLANK;
