import * as z from 'zod/mini';
import { didYouMean, InputError, within } from '../files/input-error.ts';
import { parseWith } from '../files/schema.ts';
import { quote } from '../files/text.ts';
import { english } from '../text/language.ts';
import type { Text } from '../text/message.ts';
import { messageSchema } from '../text/worded.ts';
import { readOption, type Option, type OptionValue } from './option.ts';

/** How an option differs at a real table. */
interface TableOption {
  readonly label?: string;
  readonly default?: OptionValue;
  /** What the table calls each of its values. Tables store these names. */
  readonly values?: Readonly<Record<string, string>>;
}

/** A number that the companion keeps for each player, or with `shared` once for the table. */
export interface TableCounter {
  readonly title: string;
  readonly shared?: boolean;
  readonly start?: number;
  /** It is 99 if absent. */
  readonly max?: number;
}

/** A button that has a player roll the table's die. On a face that no outcome lists, nothing happens. */
export interface TableRoll {
  readonly label: string;
  readonly outcomes: readonly {
    readonly faces: readonly (number | string)[];
    readonly text: string;
    /** What it adds to the rule's counters. */
    readonly adds?: Readonly<Record<string, number>>;
  }[];
}

/** A house rule beside a real box, in the companion and on the player aid, as plain data. */
export interface AtTable {
  /** The companion's page for it. A new name makes a new page. */
  readonly page: string;
  /** These stand in for the rule's own, where those speak of things that only our game has. */
  readonly title?: string;
  readonly text?: Text;
  readonly rulings?: readonly Text[];
  /** An option that is `false` here means nothing at a table. */
  readonly options?: Readonly<Record<string, TableOption | false>>;
  /** A picture of the rule at work, in the form that the game's table draws. */
  readonly figure?: { readonly caption: string; readonly [part: string]: unknown };
  readonly counters?: Readonly<Record<string, TableCounter>>;
  readonly rolls?: Readonly<Record<string, TableRoll>>;
}

const words = z.string().check(z.minLength(1), z.maxLength(2000));
const text = z.union([words, messageSchema]);
const name = z.string().check(z.minLength(1), z.maxLength(30));
const whole = (least: number, most: number) => z.int().check(z.minimum(least), z.maximum(most));
const named = <V extends z.ZodMiniType>(value: V) => z.optional(z.record(name, value));

const option = z.strictObject({ label: z.optional(words), default: z.optional(z.unknown()), values: named(name) });
const outcome = z.strictObject({
  faces: z.array(z.union([z.number(), z.string()])),
  text: words,
  adds: named(whole(-99, 99)),
});

const schema = z.object({
  table: z.strictObject({
    page: name,
    title: z.optional(words),
    text: z.optional(text),
    rulings: z.optional(z.array(text)),
    options: named(z.union([z.literal(false), option])),
    figure: z.optional(z.looseObject({ caption: words })),
    counters: named(
      z.strictObject({
        title: words,
        shared: z.optional(z.boolean()),
        start: z.optional(whole(0, 999)),
        max: z.optional(whole(1, 999)),
      }),
    ),
    rolls: named(z.strictObject({ label: words, outcomes: z.array(outcome).check(z.maxLength(20)) })),
  }),
});

/** Throws an `InputError` that names the place of the first fault. */
export function checkAtTable(given: unknown, own: Readonly<Record<string, Option>>): void {
  const { options = {}, counters = {}, rolls = {} } = parseWith(schema, { table: given }).table;
  checkNames('option', options, own);
  for (const [name, option] of Object.entries(own)) {
    const changes = options[name];
    if (!changes || changes.default === undefined) continue;
    within(`The table’s default for "${name}"`, () => readOption(option, changes.default));
  }
  for (const { adds = {} } of Object.values(rolls).flatMap(({ outcomes }) => outcomes)) {
    checkNames('counter', adds, counters);
  }
}

function checkNames(kind: string, used: object, known: object): void {
  const stray = Object.keys(used).find((each) => !Object.hasOwn(known, each));
  if (stray === undefined) return;
  throw new InputError(
    `Its "table" names no ${kind} of the rule: ${quote(stray)}. ${english(didYouMean(stray, Object.keys(known)))}`,
  );
}
