// A word's sentence as text and blanks, in whatever order a language puts them.
import type { Language, Text } from '../../kernel/index.ts';
import { phrase } from '../language/sentence.ts';
import type { Word } from '../language/word.ts';

/** Plain words, or a gap with a name. */
export type Piece = string | { readonly gap: string };

const [OPEN, CLOSE] = ['\u{E000}', '\u{E001}'];

/** Stands for a blank in a message, and is found again by `piecesOf`. */
export const gap = (name: Text): Text => ({ msgid: `${OPEN}{name}${CLOSE}`, params: { name } });

export function piecesOf(language: Language, text: Text): Piece[] {
  const parts = language.word(text).split(new RegExp(`${OPEN}(.*?)${CLOSE}`, 'u'));
  return parts.map((part, index) => (index % 2 === 0 ? part : { gap: part })).filter((piece) => piece !== '');
}

/** The sentence of a word whose `filled` blanks are gaps. Each of those is there once, even if its words leave it out. */
export function layOut(language: Language, word: Word, filled: readonly string[]): Piece[] {
  const left = new Set(filled);
  const pieces = piecesOf(
    language,
    phrase(word, (name) => (left.has(name) ? gap(name) : undefined)),
  ).filter((piece) => typeof piece === 'string' || left.delete(piece.gap));
  return [...pieces, ...[...left].flatMap((name) => [' ', { gap: name }])];
}

export const plainly = (pieces: readonly Piece[]): string =>
  pieces.map((piece) => (typeof piece === 'string' ? piece : piece.gap)).join('');
