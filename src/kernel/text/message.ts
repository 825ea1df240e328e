/** Words that are not yet in any language, as plain data. */
export interface Message {
  /** Its English in ICU MessageFormat, which is also its key in a catalogue. */
  readonly msgid: string;
  readonly params?: Params;
  /** How its parameters that are lists are joined; with "and", if absent. */
  readonly join?: Join;
  /** Whether it starts with a capital letter, whatever its first word is. */
  readonly capital?: true;
}

/** What a person reads. A plain string, such as a player's name, is shown as it is in every language. */
export type Text = string | Message;

export type Param = Text | number | boolean | readonly Text[];
export type Params = Readonly<Record<string, Param>>;
export type Join = 'and' | 'or' | 'commas' | 'spaces';

/**
 * A message in ICU MessageFormat: `msg('{name} takes {count, plural, one {# wound} other {# wounds}}.', { name, count })`.
 * Making one costs next to nothing, since it is only worded where it is shown.
 */
export function msg(msgid: string, params?: Params): Message {
  return params ? { msgid, params } : { msgid };
}

/** A name or a text that is kept in English, such as a card's, and that a catalogue may translate. */
export function term(english: string): Message {
  return { msgid: /['{}]/.test(english) ? english.replace(/'(?=['{}<>])|[{}][^]*/g, quoted) : english };
}

const quoted = (syntax: string): string => (syntax === "'" ? "''" : `'${syntax.replaceAll("'", "''")}'`);

/** "A, B and C"; or else with "or", with commas alone, or with spaces, as sentences are. */
export function listed(items: readonly Text[], join: Join = 'and'): Message {
  return { msgid: '{items}', params: { items }, join };
}

/** The same words, which are then never taken for a caption and looked up. */
export const verbatim = (text: Text): Text => (typeof text === 'string' ? listed([text]) : text);

/** The same words, starting with a capital letter. */
export function capitalised<Words extends Text>(text: Words): Words extends string ? string : Words;
export function capitalised(text: Text): Text {
  return typeof text === 'string' ? text.charAt(0).toUpperCase() + text.slice(1) : { ...text, capital: true };
}

export function isMessage(value: unknown): value is Message {
  return typeof (value as Partial<Message> | null | undefined)?.msgid === 'string';
}
