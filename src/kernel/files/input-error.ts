import { closest, distance } from 'fastest-levenshtein';
import { english } from '../text/language.ts';
import { listed, msg, type Message, type Text } from '../text/message.ts';
import { LONGEST_QUOTE, quote } from './text.ts';

/** Bad input. Its message names the place and the cause, in English, and is fit to show to a person as it is. */
export class InputError extends Error {
  override name = 'InputError';

  constructor(
    /** The message, to be worded in any language. */
    readonly text: Text = '',
    options?: ErrorOptions,
  ) {
    super(english(text), options);
  }
}

const MOST_NAMES_LISTED = 10;

/** The sentence that follows "there is no such thing": the nearest valid name, or else all of them if they are few. */
export function didYouMean(name: string, known: readonly string[]): Message {
  if (known.length === 0) return msg('There are none to choose from.');
  const typed = name.slice(0, LONGEST_QUOTE).toLowerCase();
  const names = known.map((each) => each.toLowerCase());
  const nearest = names.find((each) => typed.length > 2 && each.includes(typed)) ?? closest(typed, names);
  const isNear = nearest.includes(typed) || distance(typed, nearest) <= Math.max(2, typed.length / 2);
  if (!isNear && known.length <= MOST_NAMES_LISTED) {
    return msg('Choose from {names}.', { names: listed(known, 'commas') });
  }
  return msg('Did you mean "{name}"?', { name: known[names.indexOf(nearest)] ?? nearest });
}

/** Finds a name among those known, in any letter case. `what` says what it should have been the name of. */
export function findName<Name extends string>(what: Text, name: string, known: readonly Name[]): Name {
  const wanted = name.trim().toLowerCase();
  const found = known.find((each) => each.toLowerCase() === wanted);
  if (found !== undefined) return found;
  throw new InputError(
    msg(
      '{what, select, game {Unknown game} mode {Unknown mode} map {Unknown map} frame {Unknown frame} ' +
        'role {Unknown role} table {Unknown table} kit {Unknown kit} rule {Unknown rule} option {Unknown option} ' +
        'value {Unknown value} other {Unknown {what}}} {name}. {hint}',
      { what, name: quote(name), hint: didYouMean(name, known) },
    ),
  );
}

/** A cause, after the place where it was met. */
export function placed(place: Text, cause: Text): Message {
  return msg('{place}: {cause}', { place, cause });
}

/** Runs `read`, and puts `place` before the message of any bad input that it meets. */
export function within<V>(place: Text, read: () => V): V {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(placed(place, error.text), { cause: error }) : error;
  }
}
