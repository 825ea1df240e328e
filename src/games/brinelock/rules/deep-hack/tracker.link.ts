import { must } from '../../../../kernel/index.ts';
import {
  deckAccepts,
  makeHackDeck,
  openHack,
  playHack,
  viewHack,
  type Chance,
  type Hack,
  type HackMove,
  type HackSettings,
  type HackView,
  type HackDeck,
  type WordSearch,
} from '../../../../puzzles/index.ts';

/** One player's try at a terminal. */
export interface Link {
  readonly id: number;
  /** A row of the terminals, or `UNLISTED`. */
  readonly terminal: number;
  /** For a card of the printed deck, which the screen then only times and checks. */
  readonly paper?: { readonly code: string; readonly card: number };
  /** It is dealt at Start, so until then the link follows the table's options. */
  hack?: Hack;
}

export const UNLISTED = 0;

export function hackOf({ hack, paper }: Link, { puzzle, difficulty, timing, showWord, likeness }: HackSettings): Hack {
  return hack ?? openHack({ puzzle: paper ? 'word-search' : puzzle, difficulty, timing, showWord, likeness });
}

export function printed(paper: NonNullable<Link['paper']>): { deck: HackDeck; card: WordSearch } {
  const deck = makeHackDeck(paper.code);
  const { number, ...card } = must(deck.cards[paper.card - 1], 'a card');
  return { deck, card };
}

/** The hack after a move. No word among the `spent` is dealt. */
export function advance({ paper }: Link, hack: Hack, move: HackMove, spent: string[], chance: Chance): Hack {
  if (!paper) return { ...playHack({ ...hack, spent }, move, chance), spent: [] };
  const { deck, card } = printed(paper);
  if (move.type === 'start') return { ...hack, phase: 'running', card };
  const played = playHack(hack, move, chance);
  return move.type === 'answer' && deckAccepts(deck, card.word, move) ? { ...played, outcome: 'success' } : played;
}

export function seenOf({ paper }: Link, hack: Hack): HackView {
  const view = viewHack(hack);
  return paper && !hack.outcome ? { ...view, grid: [] } : view;
}
