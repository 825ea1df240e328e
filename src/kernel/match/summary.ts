import { hash } from '../data/json.ts';
import { Refusal } from '../engine/decision.ts';
import { Game } from '../engine/game.ts';
import { apply, isAnswer, type Input } from '../engine/input.ts';
import type { GameTypes, Seat } from '../parts/types.ts';
import type { Seed } from '../setup/setup.ts';
import { inEnglish } from '../text/worded.ts';
import type { Match } from './match.ts';

export interface Summary {
  readonly game: string;
  readonly mode: string;
  readonly seed: Seed;
  readonly rules: readonly string[];
  readonly rounds: number;
  readonly decisions: number;
  readonly finished: boolean;
  readonly winners: readonly Seat[];
  /** For each rule that is on, the number of choices after which it changed something. */
  readonly fired: Readonly<Record<string, number>>;
  /** Of the latest state. */
  readonly hash: string;
}

/** A match in figures, as `overrule play --json` prints it. */
export function summarise<T extends GameTypes>({ game, setup, history }: Match<T>): Summary {
  const rules = Object.keys(setup.rules);
  const [opening, first, ...later] = history.map(({ fired }) => fired);
  // Setting up is no choice of its own, so it counts with the first.
  const firings = [[...(opening ?? []), ...(first ?? [])], ...later];
  return {
    game: setup.game,
    mode: setup.mode,
    seed: setup.seed,
    rules,
    rounds: game.edition.definition.round(game),
    decisions: history.filter(({ input }) => isAnswer(input)).length,
    finished: game.outcome !== null,
    winners: game.outcome?.winners ?? [],
    fired: Object.fromEntries(rules.map((id) => [id, firings.filter((fired) => fired.includes(id)).length])),
    hash: hashOf(game),
  };
}

/** Whether today's rules, given the same seed and inputs, still reach the recorded state. One that throws does not. */
export function rerunMatches<T extends GameTypes>(match: Match<T>): boolean {
  try {
    const isKeyed = match.game.state.chance.rolls !== undefined;
    const game = Game.start(match.game.edition, match.setup.seed, { isKeyed });
    for (const { input } of match.history) {
      if (input && apply(game, renumbered(game, input)) instanceof Refusal) return false;
    }
    return hashOf(game) === hashOf(match.game);
  } catch {
    return false;
  }
}

/** It is the same whether a state holds messages or, as an older one does, only their English. */
function hashOf<T extends GameTypes>({ state }: Game<T>): string {
  return hash(inEnglish({ ...state, ending: undefined }));
}

/** An undo skips decision ids, so in a rerun an answer finds its decision by the seat. */
function renumbered<T extends GameTypes>(game: Game<T>, input: Input): Input {
  if (!isAnswer(input)) return input;
  return { ...input, decision: game.decisions.find(({ seat }) => seat === input.seat)?.id ?? -1 };
}
