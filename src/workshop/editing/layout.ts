// A word's sentence as text and blanks, in whatever order a language puts them.
import { equal, type Language, type Text } from '../../kernel/index.ts';
import { phrase } from '../language/sentence.ts';
import type { Term } from '../language/terms.ts';
import type { Word } from '../language/word.ts';

/** Plain words, or a gap with a name. One for a plain number `shows` any words that stand for it, such as "twice". */
export type Piece = string | { readonly gap: string; readonly shows?: string };

const [OPEN, CLOSE] = ['\u{E000}', '\u{E001}'];

/** Stands for a blank in a message, and is found again by `piecesOf`. */
export const gap = (name: Text): Text => ({ msgid: `${OPEN}{name}${CLOSE}`, params: { name } });

export function piecesOf(language: Language, text: Text): Piece[] {
  const parts = language.word(text).split(new RegExp(`${OPEN}(.*?)${CLOSE}`, 'u'));
  return parts.map((part, index) => (index % 2 === 0 ? part : { gap: part })).filter((piece) => piece !== '');
}

/** The sentence of a term, with one gap for each blank that is filled, even if its words leave that out. */
export function layOut(language: Language, word: Word, term: Term): Piece[] {
  const filled = Object.keys(word.blanks).filter((name) => term[name] !== undefined);
  const tokensWith = (plain?: string, digits?: string): Piece[] => {
    const fill = (name: string): Text | undefined =>
      name === plain ? digits : filled.includes(name) ? gap(name) : undefined;
    return piecesOf(language, phrase(word, fill)).flatMap((piece): Piece[] =>
      typeof piece === 'string' ? (piece.match(/-?[\p{L}\p{N}]+|./gsu) ?? []) : [piece],
    );
  };
  const general = tokensWith();
  const patches = filled
    .flatMap((name) => {
      const value = term[name];
      return typeof value === 'number' ? patchFor(name, `${value}`, general, tokensWith(name, `${value}`)) : [];
    })
    .sort((a, b) => b.start - a.start)
    .filter((patch, index, all) => patch.end <= (all[index - 1]?.start ?? Infinity));
  const tokens = patches.reduce((all, { start, end, pieces }) => all.toSpliced(start, end - start, ...pieces), general);

  const left = new Set(filled);
  const once = tokens.filter((piece) => typeof piece === 'string' || left.delete(piece.gap));
  return joined([...once, ...[...left].flatMap((name) => [' ', { gap: name }])]);
}

interface Patch {
  readonly start: number;
  readonly end: number;
  readonly pieces: readonly Piece[];
}

/** A plain number may have words of its own: "2 dice" for "as many dice as …". They are where the two wordings differ. */
function patchFor(name: string, digits: string, general: readonly Piece[], own: readonly Piece[]): Patch[] {
  const start = general.findIndex((piece, at) => !equal(piece, own[at]));
  const after = general.toReversed().findIndex((piece, at) => !equal(piece, own.at(-1 - at)));
  const differing = own.slice(start, own.length - after);
  if (start < 0 || differing.length === 0 || differing.some((piece) => typeof piece !== 'string')) return [];
  const at = differing.indexOf(digits);
  const pieces = at < 0 ? [{ gap: name, shows: plainly(differing) }] : differing.with(at, { gap: name });
  return [{ start, end: general.length - after, pieces }];
}

function joined(tokens: readonly Piece[]): Piece[] {
  const pieces: Piece[] = [];
  for (const token of tokens) {
    const last = pieces.at(-1);
    if (typeof token === 'string' && typeof last === 'string') pieces[pieces.length - 1] = last + token;
    else pieces.push(token);
  }
  return pieces;
}

export const plainly = (pieces: readonly Piece[]): string =>
  pieces.map((piece) => (typeof piece === 'string' ? piece : piece.gap)).join('');
