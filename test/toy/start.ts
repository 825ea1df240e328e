import { anyGame, createSetup, Match, Registry } from '../../src/kernel/index.ts';
import { Stage } from '../../src/kernel/testing/index.ts';
import { titheWithRules } from './tithe-rules.ts';

export const toyRegistry = new Registry({ tithe: async () => anyGame(titheWithRules) });

const setupOf = (request) =>
  createSetup(titheWithRules, { seed: 1, rules: 'none', seats: ['human', 'human'], ...request });

export const toyMatch = (request = {}) => Match.start(titheWithRules, setupOf(request));

/** A game in which the first seat has won the bid, and is to act. */
export function wonBid(request = {}) {
  const stage = new Stage(titheWithRules, setupOf(request));
  stage.arrange((world) => (world.hands = world.hands.map((_, seat) => [20 - seat, 30])));
  for (const seat of stage.game.seats) stage.choose({ type: 'bid' }, seat);
  return stage;
}

/** Makes a seat's first legal choice, or the one of the given type. */
export function act(match, seat = match.game.decisions[0].seat, type = undefined) {
  const { id, choices } = match.game.decisions.find((decision) => decision.seat === seat);
  const choice = choices.find((each) => !type || each.type === type);
  return match.submit({ type: 'choose', seat, decision: id, choice });
}
