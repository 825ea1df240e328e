// Restricted play: a seat's bot leaves a rule's choices alone, or makes them at every chance.
import {
  equal,
  type Bot,
  type BotTurn,
  type Choice,
  type Decision,
  type Edition,
  type GameTypes,
  type Habit,
  type Seat,
} from '../kernel/index.ts';
import { steppedBot, stepsOf, type Steps } from './steps.ts';

/** The bot, held to any habits that the set-up gives its seat. */
export function withHabits<T extends GameTypes>(bot: Bot<T>, edition: Edition<T>, seat: Seat): Bot<T> {
  const habits = edition.seatSetups[seat]?.habits;
  if (!habits) return bot;
  const ofActions = new Map(edition.actions.map(({ action, rule }) => [action.type, rule && habits[rule.id]]));

  /** Of a rule's question, every answer but the default counts as using the rule. */
  function habitFor(decision: Decision, choice: Choice): Habit | undefined {
    if (equal(choice, decision.default)) return undefined;
    const { rule } = edition.runner(decision.kind);
    return rule ? habits?.[rule.id] : ofActions.get(choice.type);
  }

  return steppedBot(function* (turn): Steps<Choice> {
    const { decision } = turn;
    if (!decision.choices) return yield* stepsOf(bot, turn);
    const due = decision.choices.filter((choice) => habitFor(decision, choice) === 'always');
    const forced = due.length > 0 ? edition.definition.heuristic?.among?.(turn, due) : undefined;
    if (forced) return forced;
    const choices = decision.choices.filter((choice) => habitFor(decision, choice) !== 'never');
    if (choices.length === decision.choices.length) return yield* stepsOf(bot, turn);
    if (choices.length === 1) return decision.default;
    const narrowed: BotTurn<T> = { decision: { ...decision, choices }, rng: turn.rng, imagine: () => turn.imagine() };
    return yield* stepsOf(bot, narrowed);
  });
}
