import { actionOf, must, type BotTurn, type Choice, type Heuristic } from '../../../kernel/index.ts';
import { fire } from '../base/actions/fire.ts';
import type { TurnChoice } from '../base/choices.ts';
import { act, barFor } from '../base/flow/turn.ts';
import type { Slagpit } from '../base/kit.ts';
import { QUESTIONS, weighAnswers } from './answers.ts';
import { appraise } from './appraise.ts';
import { isChore } from './chores.ts';
import { Planner, runsOf, type Plan } from './plans.ts';

const MOST_SHORTLISTED = 6;

/** The choices worth a thought, each with its worth. `places` is how many squares to keep for each way of moving. */
function plansFor(turn: BotTurn<Slagpit>, places: number): readonly Plan[] {
  const { decision, rng } = turn;
  const { seat, kind, choices = [] } = decision;
  const only = (choice: Choice) => [{ choice, worth: 0 }];
  if (kind !== act.kind)
    return QUESTIONS.includes(kind) ? weighAnswers(turn.imagine(), decision, rng) : only(decision.default);
  const crate = choices.find(({ type }) => type === 'open-crate');
  if (crate) return only(crate);

  const game = turn.imagine();
  const hints = game.hints(seat);
  const chore = choices.find((choice) => isChore(game, seat, choice as TurnChoice, hints));
  if (chore) return only(chore);

  const planner = new Planner(game, seat, hints, barFor(game, seat)?.(fire) === undefined);
  for (const run of runsOf(choices, (a, b) => a.type === b.type))
    planner.weigh(actionOf(game, must(run[0])), run, rng, places);
  return planner.plans;
}

/** Looks one turn ahead: it weighs each square in reach by what it could take, shoot and suffer there. */
export const heuristic: Heuristic<Slagpit> = {
  choose: (turn) => plansFor(turn, 1).reduce((best, plan) => (plan.worth > best.worth ? plan : best)).choice,
  shortlist: (turn) =>
    plansFor(turn, 4)
      .toSorted((a, b) => b.worth - a.worth)
      .slice(0, MOST_SHORTLISTED)
      .map(({ choice }) => choice),
  foresight: { rounds: 1, appraise },
};
