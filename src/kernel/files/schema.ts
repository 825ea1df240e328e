import { distance } from 'fastest-levenshtein';
import type { core } from 'zod/mini';
import * as z from 'zod/mini';
import { must } from '../data/must.ts';
import { english } from '../text/language.ts';
import { msg, type Message, type Text } from '../text/message.ts';
import { didYouMean, InputError, placed } from './input-error.ts';
import { givenTwice } from './read-json.ts';
import { quote } from './text.ts';

export type Schema<V> = core.$ZodType<V>;

/** Stands for the message of an issue whose schema gives none. */
const UNDESCRIBED = '?';

/** Checks a value against a schema. The error names the path to the first fault. */
export function parseWith<V>(schema: Schema<V>, value: unknown): V {
  // Left to itself zod records every fault, and a list with millions of them would exhaust the memory.
  // It would also add `async` to a copy of this, which is slow on Node.js 20.
  const context = { error: () => UNDESCRIBED, reportInput: true, abortEarly: true, async: false };
  const result = z.safeParse(schema, value, context);
  if (result.success) return result.data;
  const issue = must(result.error.issues[0]);
  const cause = issue.message === UNDESCRIBED ? describeIssue(issue) : issue.message;
  throw new InputError(placed(atPath(z.core.toDotPath(issue.path)), cause));
}

/** A place in a file, such as `seats[0].name`. */
export function atPath(path: string): Message {
  return path ? msg('At {path}', { path }) : msg('At the top level');
}

function describeIssue(issue: core.$ZodIssue): Message {
  const found = describeValue(issue.input);
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return msg('this is missing.');
      return msg(
        'expected {kind, select, string {text} number {a number} int {a whole number} boolean {true or false} ' +
          'array {a list} object {an object} record {an object} other {{kind}}}, but found {found}.',
        { kind: issue.expected, found },
      );
    case 'too_big':
      return msg('the most allowed is {amount}, but found {found}.', {
        amount: amountOf(issue.maximum, issue.origin),
        found,
      });
    case 'too_small':
      return msg('the least allowed is {amount}, but found {found}.', {
        amount: amountOf(issue.minimum, issue.origin),
        found,
      });
    case 'invalid_value':
      return notAmong(issue.input, issue.values);
    case 'invalid_union':
      // For an unknown kind of object, zod's path leads to the field that names the kind, but its input is the object.
      if (issue.discriminator === undefined || !('options' in issue) || !Array.isArray(issue.options)) break;
      return notAmong((issue.input as Record<string, unknown>)[issue.discriminator], issue.options);
    case 'unrecognized_keys':
      return msg('unknown field {names}.', { names: issue.keys.slice(0, 3).map(quote).join(', ') });
  }
  return msg('{found} does not have the right form.', { found });
}

function notAmong(value: unknown, allowed: readonly unknown[]): Message {
  if (value === undefined) return msg('this is missing.');
  const found = describeValue(value);
  const hint = didYouMean(english(found).replaceAll('"', ''), allowed.map(String));
  return msg('{found} is not allowed. {hint}', { found, hint });
}

function amountOf(bound: number | bigint, kind: string): Text {
  const count = Number(bound);
  if (kind === 'string') return msg('{count, plural, other {{count} characters}}', { count });
  return kind === 'array' ? msg('{count, plural, other {{count} items}}', { count }) : String(bound);
}

function describeValue(value: unknown): Text {
  if (Array.isArray(value)) return msg('a list of {count}', { count: value.length });
  if (typeof value === 'string') return quote(value);
  return typeof value === 'object' && value !== null ? msg('an object') : String(value);
}

const bare = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

const unknownField = (key: string, meant: string): Message =>
  msg('Unknown field {name}. Did you mean "{meant}"?', { name: quote(key), meant });

/** Two letters that have changed places are two edits, but one slip. */
function isSlip(typed: string, name: string): boolean {
  if (Math.abs(typed.length - name.length) > 2) return false;
  const letters = (word: string): string => [...word].sort().join('');
  return distance(typed, name) <= (name.length > 5 || letters(typed) === letters(name) ? 2 : 1);
}

/**
 * Sorts the fields of an object that a person typed into those called one of `names`, in any letter case, and strays.
 * A near miss is refused, since its value was meant to count.
 */
export function sortFields(
  data: unknown,
  names: readonly string[],
): { fields: Record<string, unknown>; strays: string[] } {
  const fields: Record<string, unknown> = {};
  const strays: string[] = [];
  for (const [key, value] of Object.entries(parseWith(z.record(z.string(), z.unknown()), data))) {
    const name = names.find((each) => bare(each) === bare(key));
    const meant = name ?? names.find((each) => isSlip(bare(key), bare(each)));
    if (meant === undefined) strays.push(key);
    else if (name === undefined) throw new InputError(unknownField(key, meant));
    else if (Object.hasOwn(fields, name)) throw new InputError(givenTwice(name));
    else fields[name] = value;
  }
  return { fields, strays };
}

/** A kind of file that users keep. */
export interface StoredFormat {
  /** The value of the file's `format` field. */
  readonly format: string;
  /** What people call it, with its article: "a save". */
  readonly name: Text;
  /** The newest version that this release reads. */
  readonly version: number;
}

/** Checks that a file is of the kind wanted and not from the future, and returns its version. */
export function checkFormat(data: unknown, { format, name, version }: StoredFormat): number {
  const entries = typeof data === 'object' && data !== null && !Array.isArray(data) ? Object.entries(data) : [];
  const field = (wanted: string): unknown => entries.find(([key]) => bare(key) === wanted)?.[1];
  const header = { format: field('format'), version: field('version') };
  if (typeof header.format !== 'string' || header.format.trim().toLowerCase() !== format) {
    throw new InputError(
      header.format === undefined
        ? msg('This is not {kind}: its "format" should be "{format}", and it has none.', { kind: name, format })
        : msg('This is not {kind}: its "format" should be "{format}", and it is {found}.', {
            kind: name,
            format,
            found: describeValue(header.format),
          }),
    );
  }
  const found = parseWith(z.object({ version: z.int().check(z.minimum(1)) }), header).version;
  if (found > version) {
    throw new InputError(
      msg(
        'This is {kind} of version {found}, and this release reads up to version {version}. Update Overrule to open it.',
        { kind: name, found, version },
      ),
    );
  }
  return found;
}
