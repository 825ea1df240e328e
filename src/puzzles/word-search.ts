import { cellAt, COLUMNS, ROWS, scatter, symbol, toRows, type Cell } from './box.ts';
import { between, pick, shuffled, type Chance } from './chance.ts';
import { nearMisses } from './near-misses.ts';
import { WORDS, type Words } from './words/index.ts';

/** `row` and `column` are those of the word's first letter. */
export interface WordSearch extends Cell {
  grid: string[];
  word: string;
}

const CELLS = ROWS * COLUMNS;
const WRAPS_ONE_IN = 4;
/** Near misses of other words keep those of the hidden word from pointing to it. */
const DECOYS = { ofTheWord: 4, ofOthers: 6, strays: 22 };
/** With no vowel among them, stray letters spell nothing. */
const STRAY_LETTERS = 'BCDGHLMNPRSTVWXZ';

/** A word that is not among the `spent`, until all are. */
export function drawWord(chance: Chance, spent: readonly string[] = [], words = WORDS): string {
  const taken = new Set(spent);
  const fresh = words.filter((word) => !taken.has(word));
  return pick(chance, fresh.length > 0 ? fresh : words);
}

/** A card on which `word`, one of `words`, is the only word in their language of five letters or more. */
export function hideWord(chance: Chance, word: string, words = WORDS): WordSearch {
  const start = startOf(chance, word.length);
  const before: string[] = [];
  const after: string[] = [];
  for (const decoy of decoysFor(chance, word, words)) (chance.int(CELLS) < start ? before : after).push(decoy);

  const tail = CELLS - start - word.length;
  const text =
    (start > 0 ? scatter(chance, before, start - 1) + symbol(chance) : '') +
    word +
    (tail > 0 ? symbol(chance) + scatter(chance, after, tail - 1) : '');
  return { grid: toRows(text), word, ...cellAt(start) };
}

export function makeWordSearch(chance: Chance, spent: readonly string[] = [], words = WORDS): WordSearch {
  return hideWord(chance, drawWord(chance, spent, words), words);
}

export function findsWord(card: WordSearch, answer: Cell): boolean {
  return answer.row === card.row && answer.column === card.column;
}

function startOf(chance: Chance, length: number): number {
  const lastFit = COLUMNS - length;
  return chance.int(WRAPS_ONE_IN) === 0
    ? chance.int(ROWS - 1) * COLUMNS + between(chance, lastFit + 1, COLUMNS - 1)
    : chance.int(ROWS) * COLUMNS + between(chance, 0, lastFit);
}

function decoysFor(chance: Chance, word: string, words: Words): string[] {
  const stray = (): string => pick(chance, STRAY_LETTERS) + (chance.int(2) === 0 ? pick(chance, STRAY_LETTERS) : '');
  return [
    ...shuffled(chance, nearMisses(word)).slice(0, DECOYS.ofTheWord),
    ...Array.from({ length: DECOYS.ofOthers }, () => pick(chance, nearMisses(pick(chance, words)))),
    ...Array.from({ length: DECOYS.strays }, stray),
  ];
}
