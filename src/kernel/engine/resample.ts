import type { Rng } from '../data/rng.ts';
import { GROUP, type Asked, type Group } from '../parts/question.ts';
import type { Choice, GameTypes, Seat } from '../parts/types.ts';
import { decisionFor, questionOf, type Decision } from './decision.ts';
import type { Game, GameOptions } from './game.ts';

/** A copy of the game that the seat could not tell from the real one: all that it cannot see is dealt afresh. */
export function resample<T extends GameTypes>(game: Game<T>, seat: Seat, rng: Rng, options?: GameOptions): Game<T> {
  const copy = game.clone(options);
  const { definition, rules } = game.edition;
  copy.reseed(rng.key());
  definition.redeal(copy, seat, rng);
  for (const rule of rules) rule.code.redeal?.(copy.context(rule), seat, rng);
  redealAnswers(copy, seat, rng);
  return copy;
}

/** What others have answered to a question that was put to several seats is a secret too. */
function redealAnswers<T extends GameTypes>(game: Game<T>, seat: Seat, rng: Rng): void {
  const top = game.state.stack.at(-1);
  if (top?.kind !== GROUP) return;
  const { asks, answers } = top.fields as Group;
  asks.forEach((ask, index) => {
    if (!answers[index] || (ask.fields as Asked).seat === seat) return;
    answers[index] = randomChoice(game, decisionFor(game, questionOf(game, ask.kind), ask, 0), rng);
  });
}

export function randomChoice<T extends GameTypes>(game: Game<T>, decision: Decision, rng: Rng): Choice {
  if (decision.choices) return rng.pick(decision.choices);
  const question = questionOf(game, decision.kind);
  return ('schema' in question ? question.sample?.(game, decision.fields, rng) : undefined) ?? decision.default;
}
