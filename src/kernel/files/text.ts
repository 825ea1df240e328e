import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { msg, type Message } from '../text/message.ts';

/** A text file's text: UTF-8, or whatever its byte-order mark says. Bytes that are no letter become U+FFFD. */
export function decodeText(file: Uint8Array): string {
  return legacyHookDecode(file);
}

/** A warning for decoded text that has lost letters, and none for text that has not. */
export function lostLetters(text: string): Message[] {
  return text.includes('\uFFFD')
    ? [msg('Some letters could not be read, and show as “�”. Save the file as UTF-8.')]
    : [];
}

const CONTROLS = /[^\P{Cc}\n]|[\p{Bidi_Control}\u2028\u2029]/gu;

/** Someone's text, with a space for all that a terminal would take as a command or that would reorder what follows. */
export function printable(text: string): string {
  return text.replace(CONTROLS, ' ');
}

const hex = (character: string): string => (character.codePointAt(0) ?? 0).toString(16).padStart(4, '0');

/** JSON that is safe to show. It has the same value, as whatever is not `printable` is escaped. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(CONTROLS, (control) => `\\u${hex(control)}`);
}

export const LONGEST_QUOTE = 60;

/** Quotes a piece of input for a message, cut short if it is long. */
export function quote(text: string): string {
  return printableJson(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** What word processors, chat apps and web pages put in the place of plain characters. */
const LOOK_ALIKES: readonly (readonly [RegExp, Message])[] = [
  [/[‘-‟]/, msg('there is a curly quote ({code}). Type a straight one (") in its place.')],
  [/[\u00A0\u2007\u202F]/, msg('there is a no-break space ({code}). Type an ordinary space in its place.')],
  [/[^\P{Zs} ]/u, msg('there is an unusual space ({code}). Type an ordinary space in its place.')],
  [/\t/, msg('there is a tab ({code}). Type spaces in its place.')],
  [/[‐-―−]/, msg('there is a long dash ({code}). Type a hyphen (-) in its place.')],
  [/\p{Cf}/u, msg('there is an invisible character ({code}). Delete it.')],
  [
    /[\0\uFFFD]/,
    msg('there is something that is not text in UTF-8 ({code}). Choose another file, or save this one as UTF-8.'),
  ],
];

/** Names a character that a person could not tell from a plain one, and says what to do about it. */
export function lookAlike(character: string): Message | undefined {
  const [, message] = LOOK_ALIKES.find(([pattern]) => pattern.test(character)) ?? [];
  return message && { ...message, params: { code: `U+${hex(character).toUpperCase()}` } };
}
