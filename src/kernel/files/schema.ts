import { distance } from 'fastest-levenshtein';
import type { core } from 'zod/mini';
import * as z from 'zod/mini';
import { english } from '../text/language.ts';
import { didYouMean, InputError } from './input-error.ts';
import { quote } from './text.ts';

export type Schema<V> = core.$ZodType<V>;

/** Checks a value against a schema. The error names the path to the first fault. */
export function parseWith<V>(schema: Schema<V>, value: unknown): V {
  // Left to itself zod records every fault, and a list with millions of them would exhaust the memory.
  const context = { error: describeIssue, abortEarly: true };
  const result = z.safeParse(schema, value, context);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = z.core.toDotPath(issue?.path ?? []);
  throw new InputError(`${path ? `At ${path}` : 'At the top level'}: ${issue?.message ?? 'not valid'}`);
}

function describeIssue(issue: core.$ZodRawIssue): string {
  const found = describeValue(issue.input);
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'this is missing.';
      return `expected ${KINDS[issue.expected] ?? issue.expected}, but found ${found}.`;
    case 'too_big':
      return `the most allowed is ${issue.maximum}${UNITS[issue.origin] ?? ''}, but found ${found}.`;
    case 'too_small':
      return `the least allowed is ${issue.minimum}${UNITS[issue.origin] ?? ''}, but found ${found}.`;
    case 'invalid_value':
      return notAmong(issue.input, issue.values);
    case 'invalid_union':
      // For an unknown kind of object, zod's path leads to the field that names the kind, but its input is the object.
      if (issue.discriminator === undefined || !Array.isArray(issue.options)) break;
      return notAmong((issue.input as Record<string, unknown>)[issue.discriminator], issue.options);
    case 'unrecognized_keys':
      return `unknown field ${issue.keys.slice(0, 3).map(quote).join(', ')}.`;
  }
  return `${found} does not have the right form.`;
}

function notAmong(value: unknown, allowed: readonly unknown[]): string {
  if (value === undefined) return 'this is missing.';
  const found = describeValue(value);
  return `${found} is not allowed. ${english(didYouMean(found.replaceAll('"', ''), allowed.map(String)))}`;
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};
const UNITS: Record<string, string> = { string: ' characters', array: ' items' };

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'string') return quote(value);
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

const bare = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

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
    else if (name === undefined) throw new InputError(`Unknown field ${quote(key)}. Did you mean "${meant}"?`);
    else if (Object.hasOwn(fields, name)) throw new InputError(`"${name}" is given twice. Keep one of them.`);
    else fields[name] = value;
  }
  return { fields, strays };
}

/** A kind of file that users keep. */
export interface StoredFormat {
  /** The value of the file's `format` field. */
  readonly format: string;
  /** What people call it, with its article: "a save". */
  readonly name: string;
  /** The newest version that this release reads. */
  readonly version: number;
}

/** Checks that a file is of the kind wanted and not from the future, and returns its version. */
export function checkFormat(data: unknown, { format, name, version }: StoredFormat): number {
  const entries = typeof data === 'object' && data !== null && !Array.isArray(data) ? Object.entries(data) : [];
  const field = (wanted: string): unknown => entries.find(([key]) => bare(key) === wanted)?.[1];
  const header = { format: field('format'), version: field('version') };
  if (typeof header.format !== 'string' || header.format.trim().toLowerCase() !== format) {
    const found = header.format === undefined ? 'it has none' : `it is ${describeValue(header.format)}`;
    throw new InputError(`This is not ${name}: its "format" should be "${format}", and ${found}.`);
  }
  const found = parseWith(z.object({ version: z.int().check(z.minimum(1)) }), header).version;
  if (found > version) {
    throw new InputError(
      `This is ${name} of version ${found}, and this release reads up to version ${version}. Update Overrule to open it.`,
    );
  }
  return found;
}
