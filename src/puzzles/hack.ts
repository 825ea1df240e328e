import * as z from 'zod/mini';
import { english, msg, type Text } from '../kernel/index.ts';
import { COLUMNS, ROWS, type Cell } from './box.ts';
import { pick, type Chance } from './chance.ts';
import { ATTEMPTS, candidates, likenessOf, makeDeduction, type Deduction, type Guess } from './deduction.ts';
import { SECONDS, timeLimit, type HackSettings } from './settings.ts';
import { findsWord, makeWordSearch, type WordSearch } from './word-search.ts';
import { hasOwnWords, wordsOf } from './words/index.ts';

/** `answering` follows a swipe: the card is hidden and only an answer is left. */
export type HackPhase = 'ready' | 'running' | 'answering' | 'over';
export type HackOutcome = 'success' | 'wrong' | 'time-up' | 'gave-up';

/** One try at a terminal, as plain JSON. It holds the solution, so only `viewHack` of it may reach a player. */
export interface Hack {
  settings: HackSettings;
  phase: HackPhase;
  /** Dealt at Start, so there is nothing to study before the clock runs. */
  card?: WordSearch | Deduction;
  guesses: Guess[];
  answer?: Cell;
  outcome?: HackOutcome;
  /** The solutions of finished hacks. Hand them to the game's next `openHack`. */
  spent: string[];
}

/** The host plays `time-up`, a second after the clock of `hackClock` runs out. */
export type HackMove =
  /** `language` is the hacker's, whose words the card then has. */
  | { type: 'start'; language?: string }
  | { type: 'hide' | 'give-up' | 'time-up' }
  | { type: 'answer'; row: number; column: number }
  | { type: 'guess'; word: string };

const upTo = (most: number): z.ZodMiniType<number> => z.int().check(z.minimum(1), z.maximum(most));

/** The schema of a `HackMove`, for the question that asks for one. */
export const hackMoveSchema: z.ZodMiniType<HackMove> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('start'), language: z.optional(z.string().check(z.maxLength(8))) }),
  z.object({ type: z.enum(['hide', 'give-up', 'time-up']) }),
  z.object({ type: z.literal('answer'), row: upTo(ROWS), column: upTo(COLUMNS) }),
  z.object({ type: z.literal('guess'), word: z.string().check(z.maxLength(COLUMNS)) }),
]);

/** A hack that has not started. Its solution will be none of those `spent`. */
export function openHack(settings: HackSettings, spent: readonly string[] = []): Hack {
  return { settings: { ...settings }, phase: 'ready', guesses: [], spent: [...spent] };
}

/** The Start of a hacker who reads this language. It names the language only if that has words of its own. */
export const startIn = (language: string): HackMove =>
  hasOwnWords(language) ? { type: 'start', language } : { type: 'start' };

/** The clock that is running. It starts when the phase does, and a guess does not restart it. */
export function hackClock({ settings, phase }: Pick<Hack, 'settings' | 'phase'>): number | undefined {
  if (settings.timing === 'untimed') return undefined;
  if (phase === 'answering') return SECONDS.afterSwipe;
  return phase === 'running' ? timeLimit(settings) : undefined;
}

/** Why `move` cannot be played, or nothing if it can. A reason never depends on the solution. */
export function hackObstacle({ phase, card, guesses }: Hack, move: HackMove): Text | undefined {
  if (phase === 'over') return msg('This hack is over.');
  if (move.type === 'give-up' || move.type === 'time-up') return undefined;
  if (move.type === 'start') return card ? msg('This hack has already started.') : undefined;
  if (!card) return msg('Start the hack first.');
  if (move.type === 'guess') {
    if (!('words' in card)) return 'A word search is answered with a row and a column.';
    if (!card.words.includes(move.word)) return msg('That word is not on the screen.');
    return guesses.some(({ word }) => word === move.word) ? msg('That word has already been tried.') : undefined;
  }
  if ('words' in card) return 'Deduction is played by guessing a word.';
  return move.type === 'hide' && phase === 'answering' ? msg('The card is already hidden.') : undefined;
}

/** The same reason, in English. */
export function hackRefusal(hack: Hack, move: HackMove): string | undefined {
  const why = hackObstacle(hack, move);
  return why && english(why);
}

/** The hack after `move`. A move that `hackRefusal` refuses changes nothing. Only `start` draws on `chance`. */
export function playHack(hack: Hack, move: HackMove, chance: Chance): Hack {
  if (hackObstacle(hack, move)) return hack;
  const { settings, card, spent } = hack;
  switch (move.type) {
    case 'start': {
      const deduction = settings.puzzle === 'deduction';
      const words = wordsOf(move.language);
      const dealt = deduction
        ? makeDeduction(chance, settings.likeness, spent, words)
        : makeWordSearch(chance, spent, words);
      return { ...hack, phase: 'running', card: dealt };
    }
    case 'hide':
      return { ...hack, phase: 'answering' };
    case 'answer': {
      const answer = { row: move.row, column: move.column };
      return finish({ ...hack, answer }, card && 'word' in card && findsWord(card, answer) ? 'success' : 'wrong');
    }
    case 'guess':
      return card ? guess(hack, move.word, solutionOf(card)) : hack;
    case 'give-up':
      return finish(hack, 'gave-up');
    case 'time-up':
      return finish(hack, 'time-up');
  }
}

/** The same hack as far as any player can tell, with the password drawn afresh from the words that fit the clues. */
export function redealHack(hack: Hack, chance: Chance): Hack {
  const { card, guesses, phase, settings } = hack;
  if (phase === 'over' || !card || !('words' in card)) return hack;
  return { ...hack, card: { ...card, password: pick(chance, candidates(card.words, guesses, settings.likeness)) } };
}

export function solutionOf(card: WordSearch | Deduction): string {
  return 'password' in card ? card.password : card.word;
}

function guess(hack: Hack, word: string, password: string): Hack {
  const guesses = [...hack.guesses, { word, likeness: likenessOf(word, password, hack.settings.likeness) }];
  if (word === password) return finish({ ...hack, guesses }, 'success');
  return guesses.length < ATTEMPTS ? { ...hack, guesses } : finish({ ...hack, guesses }, 'wrong');
}

function finish(hack: Hack, outcome: HackOutcome): Hack {
  return { ...hack, phase: 'over', outcome, spent: hack.card ? [...hack.spent, solutionOf(hack.card)] : hack.spent };
}
