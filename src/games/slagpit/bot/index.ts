import { Judge } from '../../../bots/judge/judge.ts';
import { actionOf, must, type BotTurn, type Choice, type Heuristic } from '../../../kernel/index.ts';
import { fire } from '../base/actions/fire.ts';
import { move } from '../base/actions/walk.ts';
import type { TurnChoice } from '../base/choices.ts';
import { costOf } from '../base/costs.ts';
import { sideOf } from '../base/fighters.ts';
import { act, barsOn, type TurnFields } from '../base/flow/turn.ts';
import type { Bout, Slagpit } from '../base/kit.ts';
import { QUESTIONS, weighAnswers } from './answers.ts';
import { adviceOn, isChore } from './chores.ts';
import { runsOf } from './lists.ts';
import { hintsOf } from './lures.ts';
import { Planner, type Plan } from './plans.ts';
import { values } from './values.ts';

const MOST_SHORTLISTED = 6;
/** A rule may make some action free for ever, so the bot ends its turn after this many. */
const MOST_ACTIONS = 20;
const NEVER_CHORES = ['move', 'fire', 'blink'];

const choose = (turn: BotTurn<Slagpit>): Choice =>
  plansFor(turn, 1).reduce((best, plan) => (plan.worth > best.worth ? plan : best)).choice;

const judge = new Judge(values, { choose });

/** Whether the planner weighs a choice as it does a shot or a move, whatever rule it is from. */
function isPlanned(game: Bout, choice: Choice): boolean {
  const { traits } = actionOf(game, choice);
  return traits?.volley !== undefined || (traits?.moves === true && 'to' in choice);
}

/** The choices worth a thought, each with its worth. `places` is how many squares to keep for each way of moving. */
function plansFor(turn: BotTurn<Slagpit>, places: number): readonly Plan[] {
  const { decision, rng } = turn;
  const { seat, kind, choices = [] } = decision;
  const only = (choice: Choice) => [{ choice, worth: 0 }];
  if (QUESTIONS.includes(kind)) return weighAnswers(turn.imagine(), decision, rng);
  if (kind !== act.kind) {
    const answers = judge.answers(turn.imagine(), turn);
    return answers.length > 0 ? answers : only(decision.default);
  }
  if (((decision.fields as TurnFields).actions ?? 0) >= MOST_ACTIONS) return only(decision.default);
  const offers = runsOf(choices, (a, b) => a.type === b.type);
  const types = offers.map((offer) => must(offer[0]).type);
  const crate = offers.find((_, index) => types[index] === 'open-crate')?.[0];
  if (crate) return only(crate);
  if (types.every((type) => type === 'end-turn' || type === 'drop')) return only(decision.default);

  const game = turn.imagine();
  const hints = game.hints(seat);
  for (const lure of judge.lures(game, seat)) hints.push(...hintsOf(game, seat, lure));
  const runs = offers.map((run) => ({ run, action: actionOf(game, must(run[0])) }));
  for (const { run, action } of runs) {
    if (NEVER_CHORES.includes(action.type)) continue;
    const chore = run.find((choice) => isChore(game, seat, choice as TurnChoice, hints));
    if (chore) return only(chore);
  }

  const canMoveAndFire = runs.some(({ action }) => action.traits?.moves) && barsOn(game, seat)(fire) === undefined;
  const heat = canMoveAndFire ? Math.max(0, game.world.turn.heat - costOf(game, seat, move)) : 0;
  // The judge comes first, since its trials make outlooks of their own.
  const judged = judge.actions(game, turn, (choice) => isPlanned(game, choice) || adviceOn(hints, choice) < 0);
  const planner = new Planner(game, seat, hints, heat);
  for (const each of judged) planner.accept(each);
  for (const { action, run } of runs) planner.weigh(action, run, rng, places);
  return planner.plans;
}

/** Looks one turn ahead: it weighs each square in reach by what it could take, shoot and suffer there. */
export const heuristic: Heuristic<Slagpit> = {
  choose,
  shortlist: (turn) =>
    plansFor(turn, 4)
      .toSorted((a, b) => b.worth - a.worth)
      .slice(0, MOST_SHORTLISTED)
      .map(({ choice }) => choice),
  among: (turn, choices) => judge.among(turn, choices),
  allies: (game, seat) => game.seats.filter((each) => sideOf(game, each) === sideOf(game, seat)),
  foresight: { rounds: 1, appraise: (game, seat) => judge.appraise(game, seat) },
};
