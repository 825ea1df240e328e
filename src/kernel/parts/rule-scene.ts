import * as z from 'zod/mini';
import { parseWith } from '../files/schema.ts';
import type { Choice, GameTypes } from './types.ts';

type MomentOf<T extends GameTypes> = NonNullable<T['moment']>;

/** A prepared moment that shows a house rule at work, as plain data, with the fields by which its game describes one. */
export type RuleScene<T extends GameTypes = GameTypes> = MomentOf<T> & {
  /** Where things stand, and what to try. */
  readonly situation: string;
  /** What comes of it with the rule, and without. */
  readonly on: string;
  readonly off: string;
  /** What "Show me" plays, for whichever seat is asked, with places by name. One that is not legal is passed over. */
  readonly moves: readonly (Choice & Readonly<Record<string, unknown>>)[];
  /** What differs with the rule off, such as a die that only the rule rolls. */
  readonly without?: Partial<MomentOf<T>>;
  /** Fields of rules' own state to start with, by rule id. */
  readonly state?: Readonly<Record<string, object>>;
};

const words = z.string().check(z.minLength(1), z.maxLength(500));

const schema = z.object({
  scene: z.object({
    situation: words,
    on: words,
    off: words,
    moves: z.array(z.object({ type: z.string() })).check(z.maxLength(50)),
    without: z.optional(z.object({})),
    state: z.optional(z.record(z.string(), z.object({}))),
  }),
});

/** Throws an `InputError` that names the place of the first fault. The moment is its game's to check. */
export function checkScene(scene: unknown): void {
  parseWith(schema, { scene });
}
