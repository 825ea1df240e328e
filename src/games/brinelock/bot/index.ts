import { Judge } from '../../../bots/judge/judge.ts';
import { must, type BotTurn, type Choice, type Heuristic } from '../../../kernel/index.ts';
import { traitsOf } from '../base/action.ts';
import type { Aim } from '../base/effects/handler.ts';
import { askedOf } from '../base/favours.ts';
import type { Brinelock, Dive } from '../base/kit.ts';
import { swapQuestion } from '../base/objective-swap.ts';
import { canOnlyPass, turnQuestion } from '../base/turn.ts';
import { answer } from './answers.ts';
import { best } from './best.ts';
import { sideOf } from './chance.ts';
import { outlookOf } from './outlook.ts';
import { planFor } from './plan.ts';
import { score } from './score.ts';
import { hintsOf, values } from './values.ts';

const SHORTLIST = 4;
/** A choice that scores this much less than the best is not worth a search. */
const MARGIN = 22;

/** No seat takes this many turns a round by the usual rules. Under one that makes actions free, only this ends a round. */
const MOST_TURNS = 20;

const isOverdue = ({ world, seats }: Dive): boolean => world.turn > MOST_TURNS * seats.length * world.round;

const judge = new Judge(values, { choose });

function scorer(game: Dive, turn: BotTurn<Brinelock>): (choice: Choice) => number {
  if (isOverdue(game)) return ({ type }) => (type === 'pass' ? 0 : -Infinity);
  const { seat } = turn.decision;
  const outlook = outlookOf(game, seat, judge.lures(game, seat).flatMap(hintsOf));
  const plan = planFor(outlook);
  const judged = judge.actions(game, turn, (choice) => traitsOf(game, choice).effect !== undefined);
  return (choice) => score(outlook, plan, choice, judged.find((each) => each.choice === choice)?.worth);
}

function choose(turn: BotTurn<Brinelock>): Choice {
  const { kind, choices = [] } = turn.decision;
  if (kind !== turnQuestion.kind) return answer(turn, judge);
  return canOnlyPass(choices) ? turn.decision.default : must(best(choices, scorer(turn.imagine(), turn)));
}

function shortlist(turn: BotTurn<Brinelock>): readonly Choice[] {
  const { kind, choices = [], seat } = turn.decision;
  if (kind === swapQuestion.kind) return [...new Set([answer(turn, judge), ...choices])];
  if (kind !== turnQuestion.kind || canOnlyPass(choices)) return [choose(turn)];
  const game = turn.imagine();
  // A search would drop a task wherever it saw better odds in something else.
  if (askedOf(game, seat)) return [choose(turn)];
  const scoreOf = scorer(game, turn);
  const ranked = choices.map((choice) => ({ choice, worth: scoreOf(choice) })).sort((a, b) => b.worth - a.worth);
  const unlike = new Map<string, Choice>();
  for (const { choice, worth } of ranked) {
    const effect = traitsOf(game, choice).effect?.(game, seat, choice);
    const key = `${effect ? JSON.stringify(effect) : choice.type} ${(choice as Aim).room}`;
    if (worth >= must(ranked[0]).worth - MARGIN && !unlike.has(key)) unlike.set(key, choice);
  }
  return [...unlike.values()].slice(0, SHORTLIST);
}

/** Works out what its objectives still need, heads for the best errand, and takes the choice that scores most. */
export const heuristic: Heuristic<Brinelock> = {
  choose,
  shortlist,
  among: (turn, choices) => judge.among(turn, choices),
  allies: sideOf,
  foresight: { rounds: 1, appraise: (game, seat) => judge.appraise(game, seat) },
};
