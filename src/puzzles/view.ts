import { cellAt, type Cell } from './box.ts';
import type { Guess } from './deduction.ts';
import { solutionOf, type Hack, type HackOutcome, type HackPhase } from './hack.ts';
import type { HackSettings } from './settings.ts';

/** What the hacker and every watcher see. */
export interface HackView {
  settings: HackSettings;
  phase: HackPhase;
  /** Empty before Start, and while the card is hidden. */
  grid: string[];
  /** The word to find, if the settings show it. */
  word?: string;
  /** Deduction's words, in reading order. */
  words: string[];
  guesses: Guess[];
  answer?: Cell;
  outcome?: HackOutcome;
  /** The word or password and its first letter, once the hack is over. */
  solution?: Cell & { word: string };
}

/** What players may see of a hack. It has the solution only once the hack is over. */
export function viewHack({ settings, phase, card, guesses, answer, outcome }: Hack): HackView {
  const view: HackView = {
    settings: { ...settings },
    phase,
    grid: card && phase !== 'answering' ? [...card.grid] : [],
    words: card && 'words' in card ? [...card.words] : [],
    guesses: guesses.map((guess) => ({ ...guess })),
  };
  if (card && 'word' in card && settings.showWord) view.word = card.word;
  if (answer) view.answer = { ...answer };
  if (outcome) view.outcome = outcome;
  if (outcome && card) {
    const word = solutionOf(card);
    view.solution = { word, ...cellAt(card.grid.join('').indexOf(word)) };
  }
  return view;
}
