// What leaves the engine holds English where the rules put messages, so a program that knows no messages can read it.
// The messages go beside it, each under the path to its English, for whoever shows it to word again.
import * as z from 'zod/mini';
import type { Schema } from '../files/schema.ts';
import { english, type Language } from './language.ts';
import { isMessage, term, type Message, type Param, type Params, type Text } from './message.ts';

/** The same data, with a string in place of each message. */
export type Worded<V> = V extends Message ? string : V extends object ? { [Key in keyof V]: Worded<V[Key]> } : V;

export interface HasMessages {
  /** The message behind each piece of English in it, by a path such as `decisions.0.prompt`. */
  readonly messages?: Readonly<Record<string, Message>>;
}

export const messageSchema = z.looseObject({ msgid: z.string() }) as Schema<Message>;

type Path = (string | number)[];

type Replace = (text: unknown, path: Path) => unknown;
type Parts = Record<string | number, unknown>;

/** Replaces each message in some data, and with `strings` each string too. It copies only what leads to a change. */
function replaced(value: unknown, replace: Replace, { strings = false } = {}): unknown {
  const path: Path = [];
  const mayChange = (part: unknown): boolean =>
    typeof part === 'object' ? part !== null : strings && typeof part === 'string';

  function at(key: string | number, part: unknown): unknown {
    path.push(key);
    const changed = visit(part);
    path.pop();
    return changed;
  }

  function inList(items: readonly unknown[]): readonly unknown[] {
    if (typeof items[0] === 'number' && areNumbers(items)) return items;
    let copy: unknown[] | undefined;
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (!mayChange(item)) continue;
      const changed = at(index, item);
      if (changed !== item) (copy ??= items.slice())[index] = changed;
    }
    return copy ?? items;
  }

  function inFields(fields: Parts): Parts {
    let copy: Parts | undefined;
    for (const key in fields) {
      const field = fields[key];
      if (!mayChange(field)) continue;
      const changed = at(key, field);
      if (changed !== field) (copy ??= { ...fields })[key] = changed;
    }
    return copy ?? fields;
  }

  function visit(part: unknown): unknown {
    const isList = Array.isArray(part);
    if (typeof part === 'string' || (!isList && isMessage(part))) return replace(part, path);
    // Content is frozen, holds no message, and can be large.
    if (Object.isFrozen(part)) return part;
    return isList ? inList(part) : inFields(part as Parts);
  }

  return mayChange(value) ? visit(value) : value;
}

/** A board may be a long list of numbers, and a loop that meets no other kind of list is far quicker. */
function areNumbers(items: readonly unknown[]): boolean {
  for (const item of items) if (typeof item !== 'number') return false;
  return true;
}

/** The data with each message in English. */
export function inEnglish<V>(value: V): Worded<V> {
  return replaced(value, (text) => (isMessage(text) ? english(text) : text)) as Worded<V>;
}

/** A message that may lie at any depth inside a rule's text, and whose `value` is that of one of the rule's options. */
export function ofOption(message: Message, option: string, value: Param): Message {
  return { ...message, params: { ...message.params, option, value } };
}

/** The same words, with these values for the options that they quote. */
export function withOptions<Words extends Text>(words: Words, options: Params): Words;
export function withOptions(message: Text, options: Params): Text {
  const inner = (param: Param): Param =>
    isMessage(param) ? withOptions(param, options) : typeof param === 'object' ? (param.map(inner) as Text[]) : param;
  if (typeof message === 'string' || !message.params) return message;
  const params = Object.fromEntries(Object.entries(message.params).map(([name, param]) => [name, inner(param)]));
  const value = typeof params.option === 'string' ? options[params.option] : undefined;
  return { ...message, params: value === undefined ? params : { ...params, value } };
}

/** The data with each message in English, and the messages beside it. Each is given `params` as well as its own. */
export function worded<V extends object>(value: V, params?: Params): Worded<V> & HasMessages {
  let messages: Record<string, Message> | undefined;
  const word = (text: unknown, path: Path): unknown => {
    if (!isMessage(text)) return text;
    const message = params ? { ...text, params: { ...withOptions(text, params).params, ...params } } : text;
    (messages ??= {})[path.join('.')] = message;
    return english(message);
  };
  const shown = replaced(value, word) as object;
  // On Node.js 20, a field added after a spread gives each copy a hidden class of its own, which slows a server.
  return (messages ? Object.assign({}, shown, { messages }) : shown) as Worded<V> & HasMessages;
}

/** Worded data with its messages put back in place of their English. */
export function unworded({ messages = {}, ...value }: HasMessages): object {
  const restore = (text: unknown, path: Path): unknown => {
    const key = path.join('.');
    return Object.hasOwn(messages, key) ? messages[key] : text;
  };
  return replaced(value, restore, { strings: true }) as object;
}

/** Fixed English under these keys, such as a card's or a button's, is its own id, and so is sent with no message. */
export const CAPTION_KEYS: readonly string[] = [
  ...['label', 'title', 'text', 'description', 'add'],
  ...['rulings', 'credit', 'caption', 'tag', 'situation', 'on', 'off'],
];

const keyOf = (path: Path): string => path.findLast((part) => typeof part === 'string') ?? '';

/** What to show in place of a caption or a term, by its msgid: a name that an author typed, for one. */
export type Wordings = ReadonlyMap<string, Message>;

/** The data with these wordings in place of the captions and terms that they are for. Its English stays the same. */
export function reworded<V>(value: V, wordings: Wordings): V {
  if (wordings.size === 0) return value;
  const inParam = (param: Param): Param =>
    isMessage(param) ? inMessage(param) : typeof param === 'object' ? (param.map(inParam) as Text[]) : param;
  const inMessage = (message: Message): Message => {
    if (!message.params) return { ...message, ...wordings.get(message.msgid) };
    const params = Object.entries(message.params).map(([name, param]) => [name, inParam(param)] as const);
    return { ...message, params: Object.fromEntries(params) };
  };
  const reword = (text: unknown, path: Path): unknown => {
    if (isMessage(text)) return inMessage(text);
    return (CAPTION_KEYS.includes(keyOf(path)) && wordings.get(term(text as string).msgid)) || text;
  };
  return replaced(value, reword, { strings: true }) as V;
}

/** An event, a view or a rule in another language. What the catalogue lacks, or cannot be worded, stays in English. */
export function translated<V extends object>(value: V & HasMessages, language: Language): V {
  const word = (text: unknown, path: Path): unknown => {
    if (isMessage(text)) return language.word(text);
    return CAPTION_KEYS.includes(keyOf(path)) ? language.caption(text as string) : text;
  };
  try {
    const shown = replaced(unworded(value), word, { strings: true }) as V;
    return value.messages ? { ...shown, messages: value.messages } : shown;
  } catch {
    return value;
  }
}
