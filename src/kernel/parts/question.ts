import type { Rng } from '../data/rng.ts';
import type { Game } from '../engine/game.ts';
import type { Schema } from '../files/schema.ts';
import type { Text } from '../text/message.ts';
import type { Menu } from './action.ts';
import { work, type Work } from './frame.ts';
import type { Choice, GameTypes, Seat } from './types.ts';

export interface Asked {
  readonly seat: Seat;
}

/** Something that a seat cannot do just now, and why. */
export interface Blocked<Words extends Text = string> {
  readonly type: string;
  readonly label: Words;
  readonly why: Words;
  readonly rule?: string;
}

/** How long a seat has. The host keeps the deadline, and records a timeout when it has passed. */
export interface Timer {
  readonly seconds: number;
  /** Decisions that follow one another with the same key share one deadline. Without a key, each has its own. */
  readonly key?: string;
  /** Seconds that the host waits beyond the deadline, for an answer that is on its way. */
  readonly grace?: number;
}

interface QuestionBase<T extends GameTypes, Fields extends Asked> {
  prompt(game: Game<T>, fields: Fields): Text;
  /** Whether it can be put and answered with no secret in sight, so that a shared screen needs no curtain for it. */
  readonly isPublic?: boolean;
  timer?(game: Game<T>, fields: Fields): Timer | undefined;
}

/** A way of answering a reaction without being asked. `undefined` asks after all. */
export interface Policy<T extends GameTypes, Fields extends Asked, C extends Choice> {
  readonly label: Text;
  answer(game: Game<T>, fields: Fields, choices: readonly C[]): C | undefined;
}

export interface ListQuestion<T extends GameTypes, Fields extends Asked, C extends Choice> extends QuestionBase<
  T,
  Fields
> {
  /** At least one. It is pure, and reads only what the seat may know. */
  choices(game: Game<T>, fields: Fields): readonly C[];
  /** The same choices by action, for a lazy game. `offering` makes both. */
  menu?(game: Game<T>, fields: Fields): Menu<T>;
  describe(game: Game<T>, fields: Fields, choice: C): T['preview'];
  /** What a timeout chooses; otherwise the first choice. */
  default?(game: Game<T>, fields: Fields, choices: readonly C[]): C;
  blocked?(game: Game<T>, fields: Fields): readonly Blocked<Text>[];
  /** Asks even when there is one choice, where skipping the question would give a secret away. */
  readonly alwaysAsk?: boolean;
  /** Standing orders. Each seat starts with the first policy, and may pick another or to be asked. */
  readonly orders?: { readonly label: Text; readonly policies: Readonly<Record<string, Policy<T, Fields, C>>> };
}

export interface ValueQuestion<T extends GameTypes, Fields extends Asked, C extends Choice> extends QuestionBase<
  T,
  Fields
> {
  schema(game: Game<T>, fields: Fields): Schema<C>;
  /** Why a value that fits the schema is not allowed, if it is not. */
  refuse?(game: Game<T>, fields: Fields, value: C): Text | undefined;
  default(game: Game<T>, fields: Fields): C;
  /** An allowed value picked at random, for random play; otherwise that takes the default. */
  sample?(game: Game<T>, fields: Fields, rng: Rng): C;
}

export type QuestionSpec<T extends GameTypes, Fields extends Asked = Asked, C extends Choice = Choice> =
  ListQuestion<T, Fields, C> | ValueQuestion<T, Fields, C>;

/** How frames of one kind are put to a seat. */
export interface Query {
  readonly kind: string;
  readonly spec: unknown;
}

/** Call it with a seat and fields to ask. The work's result is the seat's choice. */
export interface Question<Fields extends Asked, C extends Choice> extends Query {
  (fields: Fields): Work<C>;
}

export function defineQuestion<Fields extends Asked, C extends Choice>(
  kind: string,
  spec: object,
): Question<Fields, C> {
  return Object.assign((fields: Fields) => work<C>(kind, 'ask', fields), { kind, spec });
}

/** The standing order under which a seat is always asked. */
export const ASK_ME = 'ask';

/** The kind of frame that puts several questions at once. Its step says whether `all` must answer or the `first`. */
export const GROUP = 'ask-together';

export interface Group {
  readonly asks: readonly Work[];
  readonly answers: (Choice | null)[];
}

/** Asks several seats at once, and gives their choices in the same order. None learns another's choice meanwhile. */
export function together<C extends Choice>(asks: readonly Work<C>[]): Work<C[]> {
  return work(GROUP, 'all', { asks, answers: asks.map(() => null) } satisfies Group);
}

/** Asks several seats at once. The first answer is the result, and the other questions are withdrawn. */
export function whoeverFirst<C extends Choice>(asks: readonly Work<C>[]): Work<{ seat: Seat; choice: C }> {
  return work(GROUP, 'first', { asks, answers: asks.map(() => null) } satisfies Group);
}
