import { IntlMessageFormat } from 'intl-messageformat';
import { quote } from '../files/text.ts';
import { messageOf } from '../files/thrown.ts';
import { capitalised, isMessage, term, type Join, type Message, type Param, type Text } from './message.ts';

/** Translations in ICU MessageFormat, by the English of each message. */
export type Catalogue = Readonly<Record<string, string>>;

type Ast = ReturnType<IntlMessageFormat['getAst']>;

/** These are not left to `Intl`, whose lists of units end with an "and" in German and Polish. */
const SEPARATORS: Partial<Record<Join, string>> = { commas: ', ', spaces: ' ' };

/** Far more than the product has. It bounds what the names in other people's content can make a server keep. */
const MOST_KEPT = 10_000;

/** A pattern with none of these reads as it is written, and need not be compiled. */
const SYNTAX = /['{}]/;

/** Words messages. One that its catalogue lacks, or whose translation cannot be worded, is in English. */
export class Language {
  readonly #compiled = new Map<string, IntlMessageFormat>();
  /** Each view of each move has mostly the words of the last. */
  readonly #worded = new Map<string, string>();
  readonly #lists: Partial<Record<Join, Intl.ListFormat>> = {};

  constructor(
    readonly locale: string,
    /** With `locale`, it is all that another thread needs to make the same language. */
    readonly catalogue: Catalogue = {},
    /** Told of each translation that English had to stand in for. */
    private readonly onFault?: (msgid: string, cause: unknown) => void,
  ) {}

  word(text: Text): string {
    if (typeof text === 'string') return text;
    const pattern = this.#translation(text.msgid) ?? text.msgid;
    const words = SYNTAX.test(pattern) ? this.#format(text) : pattern;
    return text.capital ? capitalised(words) : words;
  }

  /** Fixed English, in this language if the catalogue has it. */
  caption(english: string): string {
    const message = term(english);
    return this.#translation(message.msgid) ? this.word(message) : english;
  }

  /** A message in parts, for a screen that puts things of its own in the blanks and round the words of each `<tag>`. */
  parts<Part>(
    msgid: string,
    fillings: Readonly<Record<string, Param | Part | ((parts: (string | Part)[]) => Part)>>,
  ): (string | Part)[] {
    const values = Object.entries(fillings).map(([name, filling]) => {
      const isWords = isMessage(filling) || typeof filling === 'boolean';
      return [name, isWords ? this.#valueOf(filling, { msgid }) : filling];
    });
    try {
      const parts = this.#compile(msgid, true).formatToParts(Object.fromEntries(values) as Record<string, Part>);
      return parts.map(({ value }) => value);
    } catch (cause) {
      return this.#standIn(msgid, cause).parts(msgid, fillings);
    }
  }

  /** The language to try after a message has failed in this one. If its English was what failed, there is none. */
  #standIn(msgid: string, cause: unknown): Language {
    if (this.#translation(msgid) === undefined)
      throw new Error(`The message ${quote(msgid)} cannot be worded: ${messageOf(cause)}`, { cause });
    this.onFault?.(msgid, cause);
    return sourceLanguage;
  }

  #translation(msgid: string): string | undefined {
    return Object.hasOwn(this.catalogue, msgid) ? this.catalogue[msgid] : undefined;
  }

  #format(message: Message): string {
    const values: Record<string, string | number | boolean> = {};
    for (const [name, param] of Object.entries(message.params ?? {})) values[name] = this.#valueOf(param, message);
    const key = message.msgid + JSON.stringify(values);
    try {
      return this.#worded.get(key) ?? remember(this.#worded, key, String(this.#compile(message.msgid).format(values)));
    } catch (cause) {
      return this.#standIn(message.msgid, cause).word(message);
    }
  }

  #valueOf(param: Param, { join = 'and' }: Message): string | number {
    if (typeof param === 'boolean') return String(param);
    if (typeof param !== 'object') return param;
    if ('msgid' in param) return this.word(param);
    const items = param.map((item) => this.word(item));
    if (SEPARATORS[join]) return items.join(SEPARATORS[join]);
    this.#lists[join] ??= new Intl.ListFormat(this.locale, { type: join === 'or' ? 'disjunction' : 'conjunction' });
    return this.#lists[join].format(items);
  }

  #compile(msgid: string, hasTags = false): IntlMessageFormat {
    const key = hasTags ? `<>${msgid}` : msgid;
    const known = this.#compiled.get(key);
    if (known) return known;
    const source = this.#translation(msgid);
    const format = new IntlMessageFormat(source ?? msgid, source ? this.locale : ENGLISH, {}, { ignoreTag: !hasTags });
    acceptIds(format.getAst());
    return remember(this.#compiled, key, format);
  }
}

function remember<V>(memory: Map<string, V>, key: string, value: V): V {
  if (memory.size >= MOST_KEPT) memory.clear();
  memory.set(key, value);
  return value;
}

/** ICU allows no hyphen in a case's name, so the case `co_op` also takes the id `co-op`. */
function acceptIds(ast: Ast): void {
  for (const element of ast) {
    if (!('options' in element)) continue;
    for (const [name, option] of Object.entries(element.options)) {
      element.options[name.replaceAll('_', '-')] = option;
      acceptIds(option.value);
    }
  }
}

const ENGLISH = 'en-GB';

/** English, in which the source is written. */
export const sourceLanguage: Language = /* @__PURE__ */ new Language(ENGLISH);

/** A text in English. */
export function english(text: Text): string {
  return sourceLanguage.word(text);
}
