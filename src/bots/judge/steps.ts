// Moves imagined games on, without a thought for anyone's choices.
import {
  ASK_ME,
  clone,
  equal,
  Game,
  must,
  Refusal,
  type Choice,
  type Decision,
  type GameTypes,
  type Seat,
} from '../../kernel/index.ts';
import type { RuleStates } from './measures.ts';

/** More than any one choice leads to, unless a rule asks for ever. */
const MOST_FOLLOW_UPS = 40;
/** More than it takes for everyone to pass twice. */
const MOST_PASSES = 120;

type Answerer<T extends GameTypes> = (game: Game<T>, decision: Decision) => Choice;

/** Has every turn asked for, so that no standing order carries a trial on into the next round. */
export function pausing<T extends GameTypes>(game: Game<T>, turn: string): Game<T> {
  for (const seat of game.seats) game.seat(seat).orders[turn] = ASK_ME;
  return game;
}

/** Makes a choice, which may have been listed by another copy of the game. */
export function make<T extends GameTypes>(game: Game<T>, { seat }: Decision, choice: Choice): void {
  const taken = game.choose(must(game.decisions.find((open) => open.seat === seat)), choice);
  if (taken instanceof Refusal) throw new Error(`A bot tried ${JSON.stringify(choice)}: ${taken.reason}`);
}

/** Answers whatever is asked up to the next choice of a turn, and says whether chance had any part in it. */
export function settle<T extends GameTypes>(game: Game<T>, turn: string, answer: Answerer<T>): boolean {
  let isChancy = game.revealed;
  for (let asked = 0; asked < MOST_FOLLOW_UPS; asked++) {
    const [decision] = game.decisions;
    if (!decision || decision.kind === turn) break;
    make(game, decision, answer(game, decision));
    isChancy ||= game.revealed;
  }
  return isChancy;
}

/** Has everyone pass until the seat's turn in the next round. */
export function passRound<T extends GameTypes>(game: Game<T>, seat: Seat, turn: string): Game<T> {
  const { definition } = game.edition;
  const next = definition.round(game) + 1;
  for (let passes = 0; passes < MOST_PASSES; passes++) {
    const [decision] = game.decisions;
    if (!decision || (decision.kind === turn && definition.round(game) >= next + Number(decision.seat !== seat))) break;
    make(game, decision, decision.default);
  }
  return game;
}

/** A lazy copy with the same world and the same dice to come, in which rules have other states. */
export function withStates<T extends GameTypes>(game: Game<T>, states: RuleStates): Game<T> {
  const state = clone(game.state);
  Object.assign(state.rules, clone(states));
  return new Game(game.edition, state, { firstDecision: game.decisionIds.first, isLazy: true });
}

export const isAlike = <T extends GameTypes>(a: Game<T>, b: Game<T>): boolean =>
  equal(a.outcome, b.outcome) && equal(a.world, b.world);
