import type { Likeness } from './deduction.ts';

/** The kinds of puzzle. */
export const PUZZLES = ['word-search', 'deduction'] as const;
/** The difficulties, from the easiest. */
export const DIFFICULTIES = ['normal', 'hard', 'extreme'] as const;
/** The ways in which a puzzle is timed. */
export const TIMINGS = ['difficulty', 'slideshow', 'untimed'] as const;

export type PuzzleKind = (typeof PUZZLES)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export type Timing = (typeof TIMINGS)[number];

export interface HackSettings {
  puzzle: PuzzleKind;
  /** Word search only. */
  difficulty: Difficulty;
  /** Deduction has its own limit under any timing but `untimed`. */
  timing: Timing;
  /** Word search only. */
  showWord: boolean;
  /** Deduction only. */
  likeness: Likeness;
}

export const DEFAULT_SETTINGS: HackSettings = {
  puzzle: 'word-search',
  difficulty: 'normal',
  timing: 'difficulty',
  showWord: true,
  likeness: 'shared',
};

/** The time limits, in seconds. */
export const SECONDS = {
  difficulty: { normal: 50, hard: 35, extreme: 25 },
  slideshow: { limit: 60, shown: 57, fade: 2 },
  deduction: 120,
  /** To answer, once the card is hidden. */
  afterSwipe: 10,
  /** How late an answer may reach the host. */
  lag: 1,
} as const;

/** Seconds from Start to refusal, or nothing when untimed. */
export function timeLimit({ puzzle, timing, difficulty }: HackSettings): number | undefined {
  if (timing === 'untimed') return undefined;
  if (puzzle === 'deduction') return SECONDS.deduction;
  return timing === 'slideshow' ? SECONDS.slideshow.limit : SECONDS.difficulty[difficulty];
}

/** How much of the card shows, from 1 to 0, with this long left on the clock. Only a slideshow fades. */
export function cardVisibility({ puzzle, timing }: HackSettings, secondsLeft: number): number {
  if (puzzle !== 'word-search' || timing !== 'slideshow') return 1;
  const { limit, shown, fade } = SECONDS.slideshow;
  return Math.min(1, Math.max(0, (secondsLeft - (limit - shown - fade)) / fade));
}
