import { icons, PALETTE } from '../../art/brinelock/index.ts';
import { msg, type Text } from '../../kernel/index.ts';
import { cardCorner, COLUMNS, makeHackDeck } from '../../puzzles/index.ts';
import type { DeckCard, DeckWord } from '../../puzzles/index.ts';
import type { Booklet } from '../layout/booklet.ts';
import { FAINT, INK } from '../layout/pen.ts';
import type { Pen } from '../layout/pen.ts';
import { addSheets } from '../layout/sheets.ts';
import type { Piece, Side } from '../layout/sheets.ts';
import type { PrintRequest } from '../request.ts';
import { cardBack, cardGroup, drawFrame, MIDDLE, PANEL, SEA_LOOK } from './card.ts';
import { SYMBOL_PATHS, symbolName } from './deck-symbols.ts';

const LOOK = { ...SEA_LOOK, accent: PALETTE.amber, panel: '#fff8e8' };
const STRIPE = '#f0e3c4';
const GRID = { x: 8, y: 18, across: 3.2, down: 4.9 };
/** IBM Plex Mono's characters are this share of their size wide. */
const MONO_WIDTH = 0.6;

export function hackDeck(booklet: Booklet, request: PrintRequest): void {
  const showWord = request.rules.every(({ options }) => options.showWord !== false);
  addSheets(booklet, [cardGroup(LOOK, hackCards(request.code, showWord))]);
}

/** The word searches, and last their solutions card. */
export function hackCards(seed: string, showWord: boolean): Piece[] {
  const { code, cards, words } = makeHackDeck(seed);
  // All that the companion asks for is on the back, so that a card stays face down until the clock starts.
  const back = (card: DeckCard) =>
    cardBack(LOOK.accent, icons.laptop, msg('Deep-hack · Card {number}', { number: card.number }), [
      msg('Deck {code}', { code }),
      msg('Begins {corner}', { corner: cardCorner(card) }),
    ]);
  return [
    ...cards.map((card) => ({ front: wordSearch(card, showWord), back: back(card) })),
    { front: wordsToSymbols(words, code), back: symbolsToSolutions(words, code) },
  ];
}

function stripe(pen: Pen, row: number, y: number, height: number): void {
  if (row % 2 === 0)
    pen.box({ x: PANEL.x + 0.5, y, width: PANEL.width - 1, height }, { fill: pen.lowInk ? '#f1f1f1' : STRIPE });
}

const footnote = (pen: Pen, text: Text) =>
  pen.text(text, MIDDLE, 82.3, { size: 2.5, align: 'centre', colour: FAINT, fit: 53 });

function wordSearch({ grid, word }: DeckCard, showWord: boolean): Side {
  const { x, y, across, down } = GRID;
  const [size, ruler] = [4.2, { size: 2.5, face: 'title', align: 'centre', colour: FAINT } as const];
  const spacing = across - size * MONO_WIDTH;
  return (pen) => {
    drawFrame(pen, LOOK, showWord ? msg('Find {word}', { word }) : msg('Find the word'));
    for (let column = 0; column < COLUMNS; column++)
      pen.text(String(column + 1), x + (column + 0.5) * across, y - 1.2, ruler);
    grid.forEach((text, row) => {
      stripe(pen, row, y + row * down, down);
      pen.text(String(row + 1), x - 2.4, y + row * down + 3.3, ruler);
      pen.text(text, x + spacing / 2, y + row * down + 3.8, { size, face: 'mono', spacing });
    });
    const guides = [4, 8, 12].map((column) => `M${x + column * across} ${y - 3.4}v${grid.length * down + 3.4}`);
    pen.path(guides.join(''), { stroke: '#b9ad93', weight: 0.08 });
    footnote(pen, msg('Say the row and column of its first letter.'));
  };
}

function table(
  title: Text,
  code: string,
  note: Text,
  rows: readonly DeckWord[],
  draw: (pen: Pen, row: DeckWord) => void,
): Side {
  const down = 5.4;
  return (pen) => {
    drawFrame(pen, LOOK, title, code);
    rows.forEach((row, index) => {
      stripe(pen, index, 14 + index * down, down);
      pen.at(0, 14 + (index + 0.5) * down, () => draw(pen, row));
    });
    footnote(pen, note);
  };
}

function drawSymbol(pen: Pen, { symbol }: DeckWord, x: number, size: number): void {
  pen.path(SYMBOL_PATHS[symbol], { fill: INK }, x, 0, 0.19);
  pen.text(symbolName(symbol), x + 2.8, 0.9, { size, fit: size * 3.9 });
}

function wordsToSymbols(words: readonly DeckWord[], code: string): Side {
  return table(msg('Solutions: words'), code, msg('Find the word’s symbol, then turn over.'), words, (pen, row) => {
    pen.text(row.word, 8, 1.3, { size: 3.8, face: 'mono' });
    drawSymbol(pen, row, 37, 3.2);
  });
}

function symbolsToSolutions(words: readonly DeckWord[], code: string): Side {
  const bySymbol = words.toSorted((a, b) => (a.symbol < b.symbol ? -1 : 1));
  return table(msg('Solutions: places'), code, msg('Row, column. Any of the five succeeds.'), bySymbol, (pen, row) => {
    drawSymbol(pen, row, 6.4, 2.4);
    row.solutions.forEach((cell, index) =>
      pen.text(`${cell.row},${cell.column}`, 23 + index * 8.1, 1.2, { size: 3.4, face: 'title', align: 'centre' }),
    );
  });
}
