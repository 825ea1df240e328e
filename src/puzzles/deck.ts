import { Rng } from '../kernel/index.ts';
import type { Cell } from './box.ts';
import { drawWord, findsWord, hideWord, type WordSearch } from './word-search.ts';
import { hasOwnWords, wordsOf, type Words } from './words/index.ts';

/** One for each word of a deck. They are names of shapes, for whoever prints the solutions card to draw. */
export const DECK_SYMBOLS = [
  'circle',
  'square',
  'triangle',
  'diamond',
  'star',
  'cross',
  'moon',
  'drop',
  'bolt',
  'hexagon',
  'arrow',
  'hourglass',
] as const;
export type DeckSymbol = (typeof DECK_SYMBOLS)[number];

export const CARDS_PER_WORD = 5;
export const DECK_SIZE: number = DECK_SYMBOLS.length * CARDS_PER_WORD;

export interface DeckCard extends WordSearch {
  /** Printed on the card, and counted from 1. It says nothing of the word. */
  number: number;
}

/** One line of the solutions card: the front leads from word to symbol, and the back from symbol to solutions. */
export interface DeckWord {
  word: string;
  symbol: DeckSymbol;
  /** In reading order, so that their order says nothing of the cards. */
  solutions: Cell[];
}

export interface HackDeck {
  /** Printed on every card, and typed into the companion to check an answer. */
  code: string;
  cards: DeckCard[];
  /** In alphabetical order. */
  words: DeckWord[];
}

const PREFIXED = /^([a-z]{2}):\s*(.+)$/i;

/** The code of a deck with a language's words, such as `DE:K7M2P`. A code that names a list already keeps it. */
export function deckCode(seed: string | number, language = 'en'): string {
  const typed = String(seed).trim().toUpperCase();
  const [, named = '', rest] = PREFIXED.exec(typed) ?? [];
  if (hasOwnWords(named.toLowerCase())) return `${named}:${rest}`;
  return hasOwnWords(language) ? `${language.toUpperCase()}:${typed}` : typed;
}

/**
 * The printed deck with this code, whatever its letter case. Decks on paper outlive releases, so a code must always
 * give the same cards: a test pins one.
 */
export function makeHackDeck(seed: string | number): HackDeck {
  const code = deckCode(seed);
  const list = wordsOf(PREFIXED.exec(code)?.[1]?.toLowerCase());
  const rng = Rng.from(`hack-deck/${code}`);
  const drawn: string[] = [];
  const sets = DECK_SYMBOLS.map((symbol) => {
    const word = drawWord(rng, drawn, list);
    drawn.push(word);
    return { word, symbol, cards: cardsFor(rng, word, list) };
  });
  return {
    code,
    cards: rng.shuffle(sets.flatMap(({ cards }) => cards)).map((card, index) => ({ ...card, number: index + 1 })),
    words: sets
      .map(({ word, symbol, cards }) => ({
        word,
        symbol,
        solutions: cards.map(({ row, column }) => ({ row, column })),
      }))
      .sort((a, b) => (a.word < b.word ? -1 : 1)),
  };
}

/** How a card's top row begins: enough to tell that it is the right card, and too little to start the search. */
export function cardCorner({ grid }: Pick<WordSearch, 'grid'>): string {
  return grid.join('').slice(0, 4);
}

/** On paper, the solution of any card with the same word succeeds. */
export function deckAccepts({ cards }: HackDeck, word: string, answer: Cell): boolean {
  return cards.some((card) => card.word === word && findsWord(card, answer));
}

function cardsFor(rng: Rng, word: string, list: Words): WordSearch[] {
  const cards: WordSearch[] = [];
  while (cards.length < CARDS_PER_WORD) {
    const card = hideWord(rng, word, list);
    if (!cards.some((other) => findsWord(other, card))) cards.push(card);
  }
  return cards.sort((a, b) => a.row - b.row || a.column - b.column);
}
