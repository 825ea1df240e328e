import { expect, test } from 'vitest';
import { titheWithRules } from '../../../test/toy/tithe-rules.ts';
import { createSetup, Edition, Match } from '../../kernel/index.ts';
import { LIMITS } from '../../protocol/index.ts';
import { Play } from './play.ts';

test('at the limit of moves, a game can still be ended by conceding', () => {
  const setup = createSetup(titheWithRules, { seed: 1 });
  const { state, counters, history } = Match.start(titheWithRules, setup).record;
  const position = { state, counters: { ...counters, entry: LIMITS.entries + 1 }, deadlines: {}, waiting: [] };
  const play = Play.resume(new Edition(titheWithRules, setup), setup, position, [
    { ...history[0], id: LIMITS.entries },
  ]);
  const [{ id, seat, default: choice }] = play.match.game.decisions;
  expect(() => play.submit({ type: 'choose', seat, decision: id, choice })).toThrow('Concede to end it.');
  for (const seat of play.match.game.seats) if (!play.finished) play.submit({ type: 'concede', seat });
  expect(play.finished).toBe(true);
});

test('a history that another process has added to is not taken up', () => {
  const setup = createSetup(titheWithRules, { seed: 1 });
  const play = Play.start(new Edition(titheWithRules, setup), setup);
  const { entries } = play.settle([], 0);
  play.recall(entries);
  expect(() => play.recall([...entries, { ...entries[0], id: 1 }])).toThrow('Another process');
});

test('a person waits nine of the room’s pauses at most, and nobody waits once they have left', () => {
  const setup = createSetup(titheWithRules, { seed: 1, rules: 'none', seats: ['human', 'random', 'random'] });
  const play = Play.start(new Edition(titheWithRules, setup), setup);
  const answer = ({ id, seat, default: choice } = play.match.game.decisions[0]) =>
    play.submit({ type: 'choose', seat, decision: id, choice });
  answer();
  const first = play.botPace;
  answer();
  // The pauses fall by a constant ratio, so this is the sum of them all.
  expect(first / (1 - play.botPace / first)).toBeCloseTo(9);
  play.submit({ type: 'concede', seat: 0 });
  expect(play.botPace).toBe(0);
});
