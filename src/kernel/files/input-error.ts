import { closest, distance } from 'fastest-levenshtein';
import { printableJson } from './text.ts';

/** Bad input. Its message names the place and the cause, and is fit to show to a person as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

/** What to say of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const LONGEST_QUOTE = 60;
const MOST_NAMES_LISTED = 10;

/** Quotes a piece of input for a message, cut short if it is long. */
export function quote(text: string): string {
  return printableJson(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** The sentence that follows "there is no such thing": the nearest valid name, or else all of them if they are few. */
export function didYouMean(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'There are none to choose from.';
  const typed = name.slice(0, LONGEST_QUOTE).toLowerCase();
  const names = known.map((each) => each.toLowerCase());
  const nearest = names.find((each) => typed.length > 2 && each.includes(typed)) ?? closest(typed, names);
  const isNear = nearest.includes(typed) || distance(typed, nearest) <= Math.max(2, typed.length / 2);
  if (!isNear && known.length <= MOST_NAMES_LISTED) return `Choose from ${known.join(', ')}.`;
  return `Did you mean "${known[names.indexOf(nearest)]}"?`;
}

/** Finds a name among those known, in any letter case. */
export function findName<Name extends string>(what: string, name: string, known: readonly Name[]): Name {
  const wanted = name.trim().toLowerCase();
  const found = known.find((each) => each.toLowerCase() === wanted);
  if (found === undefined) throw new InputError(`Unknown ${what} ${quote(name)}. ${didYouMean(name, known)}`);
  return found;
}

/** Runs `read`, and puts `place` before the message of any bad input that it meets. */
export function within<V>(place: string, read: () => V): V {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`, { cause: error }) : error;
  }
}
