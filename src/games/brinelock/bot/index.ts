import { must, type BotTurn, type Choice, type Heuristic } from '../../../kernel/index.ts';
import type { Brinelock } from '../base/kit.ts';
import { turnQuestion } from '../base/turn.ts';
import { answer, highest } from './answers.ts';
import { outlookOf } from './outlook.ts';
import { planFor } from './plan.ts';
import { score } from './score.ts';

function scorer(turn: BotTurn<Brinelock>): (choice: Choice) => number {
  const outlook = outlookOf(turn.imagine(), turn.decision.seat);
  const plan = planFor(outlook);
  return (choice) => score(outlook, plan, choice);
}

/** Works out what its objectives still need, heads for the best errand, and takes the choice that scores most. */
export const heuristic: Heuristic<Brinelock> = {
  choose: (turn) =>
    turn.decision.kind === turnQuestion.kind ? highest(must(turn.decision.choices), scorer(turn)) : answer(turn),
};
