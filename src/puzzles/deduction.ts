import { COLUMNS, ROWS, scatter } from './box.ts';
import { between, pick, shuffled, type Chance } from './chance.ts';
import { WORDS } from './words/index.ts';

export const ATTEMPTS = 4;
/** The ways in which a wrong guess is told how like the password it is. */
export const LIKENESSES = ['shared', 'positional'] as const;
export type Likeness = (typeof LIKENESSES)[number];

/** `words` are in reading order, and none runs over the end of a row. */
export interface Deduction {
  grid: string[];
  words: string[];
  password: string;
}

export interface Guess {
  word: string;
  likeness: number;
}

const WORD_COUNT = { least: 10, most: 14 };
/** Two words of seven letters still fit in one row. */
const WORD_LENGTH = { least: 5, most: 7 };
/** When this many deals in a row fall short, too few fresh words are left and spent ones come back. */
const DEALS_FROM_FRESH_WORDS = 40;

/** How many characters two words of equal length have in common. */
export function likenessOf(a: string, b: string, likeness: Likeness): number {
  let count = 0;
  let unmatched = b;
  for (let at = 0; at < a.length; at++) {
    const letter = a.charAt(at);
    if (likeness === 'positional' ? letter === b.charAt(at) : unmatched.includes(letter)) count++;
    if (likeness === 'shared') unmatched = unmatched.replace(letter, '');
  }
  return count;
}

/** The words that could still be the password. Guessing any one of them, each time, always wins. */
export function candidates(words: readonly string[], guesses: readonly Guess[], likeness: Likeness): string[] {
  return words.filter((word) => guesses.every((guess) => likenessOf(guess.word, word, likeness) === guess.likeness));
}

/** A puzzle that shows none of the `spent` words, while enough others are left. */
export function makeDeduction(
  chance: Chance,
  likeness: Likeness,
  spent: readonly string[] = [],
  list = WORDS,
): Deduction {
  const taken = new Set(spent);
  const fresh = list.filter((word) => !taken.has(word));
  let words: string[] = [];
  for (let deal = 0; words.length < WORD_COUNT.least; deal++) {
    words = dealWords(chance, deal < DEALS_FROM_FRESH_WORDS ? fresh : list, likeness);
  }
  const grid = layOut(chance, shuffled(chance, words));
  const text = grid.join('\n');
  return { grid, words: words.sort((a, b) => text.indexOf(a) - text.indexOf(b)), password: pick(chance, words) };
}

function dealWords(chance: Chance, pool: readonly string[], likeness: Likeness): string[] {
  const length = between(chance, WORD_LENGTH.least, WORD_LENGTH.most);
  const count = between(chance, WORD_COUNT.least, WORD_COUNT.most);
  const words: string[] = [];
  const ofThatLength = pool.filter((word) => word.length === length);
  for (const word of shuffled(chance, ofThatLength)) {
    // A wrong guess that shares every letter with the password would look like a fault.
    if (words.some((other) => likenessOf(word, other, likeness) === length)) continue;
    if (alwaysSolved([...words, word], ATTEMPTS, likeness)) words.push(word);
    if (words.length === count) break;
  }
  return words;
}

/** Whether every run of guesses that heeds its clues finds any password among `words` in time. */
function alwaysSolved(words: readonly string[], attempts: number, likeness: Likeness): boolean {
  if (words.length <= attempts) return true;
  if (attempts === 1) return false;
  return words.every((guess) => {
    const byClue: string[][] = [];
    for (const word of words) if (word !== guess) (byClue[likenessOf(guess, word, likeness)] ??= []).push(word);
    return byClue.every((left) => alwaysSolved(left, attempts - 1, likeness));
  });
}

function layOut(chance: Chance, words: readonly string[]): string[] {
  const rows = Array.from({ length: ROWS }, (_, row) => words.filter((_, index) => index % ROWS === row));
  return shuffled(chance, rows).map((row) => scatter(chance, row, COLUMNS));
}
