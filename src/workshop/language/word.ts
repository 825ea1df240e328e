import type { GameTypes, Text } from '../../kernel/index.ts';
import type { Block, Effect } from '../engine/effects.ts';
import type { Context, Env, Read, Roles } from '../engine/env.ts';
import type { Outlook } from '../engine/forecast.ts';
import type { Site } from '../engine/site.ts';
import type { Blank, Blanks, Kind, Noun, PickBlank, Sight, TermBlank, Thing, Things, WholeBlank } from './blanks.ts';
import type { Names } from './scope.ts';
import type { Term } from './terms.ts';

/** What a clause does about a moment. */
export interface Reaction<T extends GameTypes> {
  /** Says whether the clause's condition held, in which case its effects are on their way. */
  run(rule: Context<T>, roles: Roles): boolean;
  /** Whether its condition holds. It does nothing, and so previews may ask. */
  holds(rule: Context<T>, roles: Roles): boolean;
  /** What it would do, for the preview of a choice that leads to the moment. With `stale`, much may change first. */
  foresee(rule: Context<T>, roles: Roles, stale?: boolean): Outlook[];
}

export interface Target<T extends GameTypes> {
  readonly noun: Noun;
  readonly among: Read<T, readonly Thing[]>;
}

export interface Limit<T extends GameTypes> {
  /** Whether a use is left. */
  readonly allows: Read<T, boolean>;
  readonly spend: (env: Env<T>) => void;
}

/** What may come up by a roll or a draw: words to read out, and what follows. */
interface Entry<T extends GameTypes> {
  readonly text: string | undefined;
  readonly then: Block<T>;
}

type NounMeanings<T extends GameTypes> = { [N in Noun]: Read<T, Things[N] | undefined> } & {
  [N in Noun as `${N}s`]: Read<T, readonly Things[N][]>;
};

/** What a word of each kind is compiled to. A clause adds to the rule's parts, and the next four do so when called. */
export interface Meanings<T extends GameTypes> extends NounMeanings<T> {
  option: void;
  clause: void;
  moment: (reaction: Reaction<T>) => void;
  /** It must keep the thing from happening where the reaction's `run` says true. */
  threat: (reaction: Reaction<T>) => void;
  dial: (change: (rule: Context<T>, roles: Roles, value: number) => number) => void;
  deed: (isForbidden: (rule: Context<T>, roles: Roles) => boolean, why: Text) => void;
  target: Target<T>;
  limit: Limit<T>;
  result: Entry<T> & { readonly from: number; readonly to: number };
  piece: Entry<T> & { readonly title: string; readonly copies: number };
  effect: Effect<T> | ((env: Env<T>) => void);
  condition: Read<T, boolean>;
  number: Read<T, number>;
}

type One<T extends GameTypes, B extends Blank> =
  B extends TermBlank<infer K>
    ? Meanings<T>[K]
    : B extends PickBlank<infer Id>
      ? Id
      : B extends WholeBlank
        ? number
        : string;

/** What `make` is handed for each blank. An optional list that is left out is empty. */
export type Filled<T extends GameTypes, B extends Blanks> = {
  readonly [Name in keyof B]: B[Name] extends { many: true }
    ? B[Name] extends TermBlank<'effect'>
      ? Block<T>
      : readonly One<T, B[Name]>[]
    : One<T, B[Name]> | (B[Name] extends { optional: true } ? undefined : never);
};

/** All that is known of one word. The schema, the checker, the builder's menus and the reference come from these. */
export interface WordSpec<T extends GameTypes, K extends Kind, B extends Blanks> {
  readonly id: string;
  readonly kind: K;
  /**
   * Its words in ICU MessageFormat, given each blank, or `none` for one that is left out. A clause is a whole sentence,
   * and an effect a command. Any phrase may stand for a number, so a number goes last: "heal {who} by {amount}".
   */
  readonly says: string;
  /** Words it in a finished rule, where that differs from `says` by showing a value. */
  said?(term: Term, names: Names, shown: (text: string) => Text): Text;
  /** What the reference and the builder add, where its words leave something open. */
  readonly about?: Text;
  /** What the builder's menus call it, in place of its words. Every clause has one: "Add an action". */
  readonly called?: Text;
  /** Its heading in the builder's menus; failing that, the noun that it speaks of first. */
  readonly topic?: Text;
  /** In the order that they are read. */
  readonly blanks?: B;
  /** The roles that it speaks of. */
  readonly needs?: readonly string[];
  /** The roles that it gives to the blanks `after` it, and the most that words there may look at. */
  readonly gives?: readonly string[];
  readonly allows?: Sight;
  /** What it looks at; `play`, if absent. No word reads a secret under any other sight than `secrets`. */
  readonly sight?: Sight;
  /** Its words run on, and so go in brackets where they would swallow what follows. */
  readonly compound?: true;
  /** The most steps that it takes, besides its blanks; for a plural, the most of its noun, if absent. */
  readonly cost?: number;
  /** What is wrong with blanks that are each right by themselves. */
  refuse?(term: Term): Text | undefined;
  make(blanks: Filled<T, B>, site: Site<T>): Meanings<T>[K];
}

/** A word of any game. */
export interface Word extends Omit<WordSpec<GameTypes, Kind, Blanks>, 'make'> {
  readonly blanks: Blanks;
  make(blanks: object, site: Site<GameTypes>): unknown;
}

export type WordMaker<T extends GameTypes> = <K extends Kind, const B extends Blanks = Record<never, never>>(
  spec: WordSpec<T, K, B>,
) => Word;

/** Makes words with a game's types filled in. */
export function wordMaker<T extends GameTypes>(): WordMaker<T> {
  return (spec) => ({ blanks: {}, ...spec }) as unknown as Word;
}

/** A word for someone or something that a moment, an action or a loop supplies: "the victim". */
export function role(id: string, kind: Noun | 'number', says: string): Word {
  const absent = kind === 'number' ? 0 : undefined;
  const make = (): Read<GameTypes, unknown> => (env) => env.roles[id] ?? absent;
  return { id, kind, says, blanks: {}, needs: [id], sight: 'nothing', make };
}

/** The words, with this topic for each that has none. */
export function under(topic: Text, words: readonly Word[]): Word[] {
  return words.map((word) => ({ topic, ...word }));
}
