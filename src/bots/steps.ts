import type { Bot, BotTurn, Choice, GameTypes } from '../kernel/index.ts';

/** Says that the next step only runs the game's rules, which takes no time to speak of unless one is at fault. */
export const RULES: unique symbol = Symbol('rules');

/** Long work that can be put down wherever it yields. One step is about one decision of a game. */
export type Steps<V> = Generator<typeof RULES | undefined, V, void>;

export interface SteppedBot<T extends GameTypes> extends Bot<T> {
  steps(turn: BotTurn<T>): Steps<Choice>;
}

export function steppedBot<T extends GameTypes>(steps: SteppedBot<T>['steps']): SteppedBot<T> {
  return {
    steps,
    choose(turn) {
      const thought = steps(turn);
      for (;;) {
        const step = thought.next();
        if (step.done) return step.value;
      }
    },
  };
}

/** Any bot's thought. One that has no steps of its own takes a single one. */
export function* stepsOf<T extends GameTypes>(bot: Bot<T> | SteppedBot<T>, turn: BotTurn<T>): Steps<Choice> {
  return 'steps' in bot ? yield* bot.steps(turn) : bot.choose(turn);
}
