import * as z from 'zod/mini';
import { Rng } from '../../kernel/index.ts';
import {
  DIFFICULTIES,
  hackClock,
  hackMoveSchema,
  hackObstacle,
  LIKENESSES,
  openHack,
  playHack,
  PUZZLES,
  SECONDS,
  TIMINGS,
  type Hack,
  type HackMove,
  type HackSettings,
} from '../../puzzles/index.ts';

/** A sitting at the practice terminal, which is its own host. It is kept for the life of the browser tab. */
export interface Practice {
  version: 1;
  seed: string;
  settings: HackSettings;
  /** The solutions of the cards that went before this one, and how many of those were won. */
  spent: string[];
  won: number;
  moves: HackMove[];
  deadline?: number | undefined;
}

const practiceSchema: z.ZodMiniType<Practice> = z.object({
  version: z.literal(1),
  seed: z.string(),
  settings: z.object({
    puzzle: z.enum(PUZZLES),
    difficulty: z.enum(DIFFICULTIES),
    timing: z.enum(TIMINGS),
    showWord: z.boolean(),
    likeness: z.enum(LIKENESSES),
  }),
  spent: z.array(z.string()),
  won: z.int(),
  moves: z.array(hackMoveSchema),
  deadline: z.optional(z.number()),
});

export function beginPractice(seed: string, settings: HackSettings): Practice {
  return { version: 1, seed, settings, spent: [], won: 0, moves: [] };
}

/** Throws if the text is not a stored sitting. */
export function readPractice(text: string): Practice {
  return z.parse(practiceSchema, JSON.parse(text));
}

export function hackOf({ seed, settings, spent, moves }: Practice): Hack {
  const rng = Rng.from(`${seed} ${spent.length}`);
  return moves.reduce((hack, move) => playHack(hack, move, rng), openHack(settings, spent));
}

/** When the host refuses the hack, if a clock is running. */
export function cutOff({ deadline }: Practice): number | undefined {
  return deadline === undefined ? undefined : deadline + SECONDS.lag * 1000;
}

export function practise(practice: Practice, sent: HackMove, now: number): Practice {
  const move: HackMove = now > (cutOff(practice) ?? Infinity) ? { type: 'time-up' } : sent;
  const before = hackOf(practice);
  if (hackObstacle(before, move)) return practice;
  const next = { ...practice, moves: [...practice.moves, move] };
  const after = hackOf(next);
  if (after.phase === before.phase) return next;
  const seconds = hackClock(after);
  return { ...next, deadline: seconds === undefined ? undefined : now + seconds * 1000 };
}

/** Clears the terminal for another card. */
export function nextCard(practice: Practice, settings: HackSettings): Practice {
  const { spent, outcome } = hackOf(practice);
  return { ...beginPractice(practice.seed, settings), spent, won: practice.won + Number(outcome === 'success') };
}
