import { randomChoice, type Bot } from '../kernel/index.ts';

/** Takes any legal choice, each as likely as the next. */
export const randomBot: Bot = {
  choose: (turn) => {
    const { decision, rng } = turn;
    return decision.choices ? rng.pick(decision.choices) : randomChoice(turn.imagine(), decision, rng);
  },
};
