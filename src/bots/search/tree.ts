import {
  must,
  Refusal,
  type BotTurn,
  type Choice,
  type Decision,
  type Game,
  type GameTypes,
  type Heuristic,
  type Rng,
  type Seat,
} from '../../kernel/index.ts';
import { RULES, type Steps } from '../steps.ts';

/** A node tries one more of the guide's shortlist each time its visits grow by this factor. Until then it trusts the guide. */
const WIDEN_AFTER = 40;
const EXPLORATION = 0.15;
/** Ends a playout of a game that has no end. */
const MOST_DECISIONS = 5000;

/** All the positions that the searcher reaches by one series of its own choices, whatever is hidden or rolled. */
export class TreeNode {
  visits = 0;
  total = 0;
  /** How often its choice was legal when its parent was visited. */
  available = 0;
  readonly #children = new Map<string, TreeNode>();

  /** The most promising of the choices that are legal in this imagined game, by UCB1. */
  select(choices: readonly Choice[]): { choice: Choice; node: TreeNode } {
    const options = choices.map((choice) => {
      const key = JSON.stringify(choice);
      const node = this.#children.get(key) ?? new TreeNode();
      this.#children.set(key, node);
      node.available++;
      return { choice, node };
    });
    return options.reduce((best, option) => (option.node.#promise > best.node.#promise ? option : best));
  }

  get #promise(): number {
    if (this.visits === 0) return Infinity;
    return this.total / this.visits + EXPLORATION * Math.sqrt(Math.log(this.available) / this.visits);
  }

  /** How many of the shortlist it has earned the right to try. */
  get width(): number {
    return 1 + Math.floor(Math.sqrt(this.visits / WIDEN_AFTER));
  }
}

export interface Playout<T extends GameTypes> {
  /** An imagined game, which the playout uses up. */
  readonly game: Game<T>;
  readonly seat: Seat;
  readonly guide: Heuristic<T>;
  readonly rng: Rng;
}

/** Makes a choice and plays on, and returns what came of it for the seat, from 0 to 1. The tree learns from it. */
export function* playout<T extends GameTypes>(
  { game, seat, guide, rng }: Playout<T>,
  first: Choice,
  root: TreeNode,
): Steps<number> {
  const { definition } = game.edition;
  const horizon = definition.round(game) + (guide.foresight?.rounds ?? Infinity);
  const imagine = (): Game<T> => game;
  const path = [root];
  let node: TreeNode | undefined = root;

  yield* make(game, must(game.decisions.find((decision) => decision.seat === seat)), first);
  for (let decisions = 0; !game.outcome && decisions < MOST_DECISIONS; decisions++) {
    const decision = must(game.decisions[0]);
    const isOwn = decision.seat === seat;
    if (definition.round(game) >= horizon + (isOwn ? 0 : 1)) break;
    const turn: BotTurn<T> = { decision, rng, imagine };
    if (isOwn && node && node.width > 1 && guide.shortlist && decision.choices) {
      const step = node.select(guide.shortlist(turn).slice(0, node.width));
      node = step.node;
      path.push(node);
      yield* make(game, decision, step.choice);
    } else {
      if (isOwn) node = undefined;
      yield* make(game, decision, guide.choose(turn));
    }
  }

  const result = worth(game, seat, guide);
  for (const visited of path) {
    visited.visits++;
    visited.total += result;
  }
  return result;
}

function* make<T extends GameTypes>(game: Game<T>, decision: Decision, choice: Choice): Steps<void> {
  yield RULES;
  const taken = game.choose(decision, choice);
  if (taken instanceof Refusal) throw new Error(`A search tried ${JSON.stringify(choice)}: ${taken.reason}`);
  yield;
}

function worth<T extends GameTypes>(game: Game<T>, seat: Seat, guide: Heuristic<T>): number {
  const winners = game.outcome?.winners;
  if (winners && winners.length > 0) return Number(winners.includes(seat));
  // Where nobody wins, the guide can still tell a draw from a loss, and a near miss from a rout.
  return guide.foresight?.appraise(game, seat) ?? 0;
}
