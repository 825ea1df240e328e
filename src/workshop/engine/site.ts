import type { GameTypes, Text } from '../../kernel/index.ts';
import type { Setting } from '../language/dialect.ts';
import type { Names } from '../language/scope.ts';
import type { Term } from '../language/terms.ts';
import type { Env, Read } from './env.ts';
import type { Parts } from './parts.ts';

/** Where in a rule a word is being compiled. */
export interface Site<T extends GameTypes> {
  readonly setting: Setting<T>;
  readonly parts: Parts<T>;
  readonly names: Names;
  readonly term: Term;
  /** The whole of the clause or option that it is in. */
  readonly clause: Term;
  /** Its path in the rule, which stays the same for as long as the rule does. */
  readonly at: string;
  /** The words in one of its blanks, or with no name its own. */
  wordsOf(blank?: string): Text;
  /** The sentences of the rule's other clauses that depend on a name, and do not merely hand the thing out. */
  wordsAbout(name: string): Text[];
  /** Whether a blank comes to the same whatever happens in play. */
  isSteady(blank: string): boolean;
  /** The test of whether this clause acts. An inspector hears of each time that it is made. */
  gate(condition: Read<T, boolean> | undefined): Read<T, boolean>;
}

/** Is told how a rule reasons, by the paths of its terms. */
export interface Watcher {
  /** A clause is about to be considered. What is `read` until `decided` is part of that. */
  considering(at: string, env: Env): void;
  read(at: string, value: unknown, inWords: Text): void;
  decided(at: string, acts: boolean): void;
  /** A clause has been through a dial, whether or not it acted. */
  turned(at: string, before: number, after: number): void;
  /** An effect is about to be done. */
  doing(at: string, env: Env, inWords: Text): void;
}
