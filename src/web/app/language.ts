import { Language, translated, type HasMessages, type Text } from '../../kernel/index.ts';

export const language: Language = new Language('en-GB');
const known = new WeakMap<HasMessages, HasMessages>();

/** A view or an event as this device words it. The same one gives the same object, so that screens redraw no more. */
export function inOwnWords<V extends HasMessages>(value: V): V {
  if (!known.has(value)) known.set(value, translated(value, language));
  return known.get(value) as V;
}

export const inWords = (text: Text): string => language.word(text);
