import {
  equal,
  must,
  Rng,
  sum,
  type BotTurn,
  type Choice,
  type GameTypes,
  type Heuristic,
  type Level,
} from '../../kernel/index.ts';
import { steppedBot, type SteppedBot, type Steps } from '../steps.ts';
import { playout, TreeNode } from './tree.ts';

/** The playouts for one decision. They are counts, not times, so a game is the same on any machine. */
export const ITERATIONS: Readonly<Record<Level, number>> = { easy: 24, normal: 120, hard: 1000 };

/** How many choices are tried where the guide has no shortlist. */
const MOST_TRIED = 6;
/** By how many standard errors a choice must beat the guide's own, since the best of several is often just lucky. */
const DOUBT = 1;

interface Candidate {
  readonly choice: Choice;
  readonly tree: TreeNode;
  /** What it was worth in each imagined game. */
  readonly results: number[];
}

/**
 * Information-set Monte Carlo search. Each playout imagines the hidden things afresh and goes down one tree of the
 * seat's own choices, with the guide playing everyone else and all beyond the tree. At the root the candidates meet the
 * same imagined games and dice, and the worse half is dropped at each stage, which tells them apart in few playouts.
 */
export function searchBot<T extends GameTypes>(guide: Heuristic<T>, iterations: number): SteppedBot<T> {
  return steppedBot(function* (turn) {
    const [own, ...others] = shortlist(guide, turn).map((choice): Candidate => ({
      choice,
      tree: new TreeNode(),
      results: [],
    }));
    const incumbent = must(own, 'a choice to search');
    let rivals = others;
    const stages = Math.ceil(Math.log2(others.length + 1));
    for (let stage = 0; stage < stages; stage++) {
      if (stage > 0) rivals = rivals.slice(0, Math.ceil(rivals.length / 2));
      const games = Math.max(1, Math.floor(iterations / stages / (rivals.length + 1)));
      for (let game = 0; game < games; game++) yield* tryEach([incumbent, ...rivals], guide, turn);
      rivals.sort((a, b) => sum(b.results) - sum(a.results));
    }
    const [best] = rivals;
    return best && beats(best, incumbent) ? best.choice : incumbent.choice;
  });
}

function shortlist<T extends GameTypes>(guide: Heuristic<T>, turn: BotTurn<T>): readonly Choice[] {
  const { choices = [] } = turn.decision;
  if (guide.shortlist && choices.length > 1) return guide.shortlist(turn);
  const own = guide.choose(turn);
  const others = turn.rng.shuffle(choices.filter((choice) => !equal(choice, own)));
  return [own, ...others.slice(0, MOST_TRIED - 1)];
}

function* tryEach<T extends GameTypes>(
  candidates: readonly Candidate[],
  guide: Heuristic<T>,
  turn: BotTurn<T>,
): Steps<void> {
  const imagined = turn.imagine();
  const key = turn.rng.key();
  for (const { choice, tree, results } of candidates) {
    const game = imagined.clone();
    results.push(yield* playout({ game, seat: turn.decision.seat, guide, rng: new Rng(key) }, choice, tree));
  }
}

function beats(rival: Candidate, incumbent: Candidate): boolean {
  const gains = rival.results.map((result, game) => result - (incumbent.results[game] ?? 0));
  const mean = sum(gains) / gains.length;
  const variance = sum(gains.map((gain) => (gain - mean) ** 2)) / Math.max(1, gains.length - 1);
  return mean > DOUBT * Math.sqrt(variance / gains.length);
}
