import { expect, test } from 'vitest';
import { act, toyMatch } from '../../../test/toy/start.ts';
import { titheWithRules } from '../../../test/toy/tithe-rules.ts';
import { tithe } from '../../../test/toy/tithe.ts';
import {
  createSetup,
  defineRule,
  Match,
  nextTimeout,
  rerunMatches,
  summarise,
  updateDeadlines,
  withRules,
} from '../index.ts';

test('a stale, misplaced or illegal input is refused with its reason, and changes nothing', () => {
  const match = toyMatch();
  const { id, choices } = match.game.decisions[0];
  act(match, 1);
  const before = structuredClone([match.record, match.game.state]);
  const refusals = [
    { type: 'choose', seat: 1, decision: id + 1, choice: choices[0] },
    { type: 'choose', seat: 1, decision: id, choice: choices[0] },
    { type: 'concede', seat: 9 },
    { type: 'choose', seat: 0, decision: id, choice: { type: 'bid', card: 99 } },
    { type: 'choose', seat: 0, decision: id, choice: null },
    { type: 'order', seat: 0, question: 'excuse', policy: 'constructor' },
  ].map((input) => match.submit(input).code);
  expect(refusals).toEqual(['stale', 'not-yours', 'not-yours', 'illegal', 'illegal', 'illegal']);
  expect([match.record, match.game.state]).toEqual(before);
});

test('a timeout takes the default, and says so', () => {
  const match = toyMatch();
  const { id, default: bid } = match.game.decisions[0];
  expect(match.submit({ type: 'timeout', seat: 0, decision: id }).events[0].text).toBe('Player 1 runs out of time.');
  act(match, 1);
  expect(match.game.world.deck.discards[0]).toBe(bid.card);
  expect(rerunMatches(match)).toBe(true);
});

test('a seat that has conceded is never asked again, and cannot win', () => {
  const match = toyMatch();
  match.game.world.coins[0] = 100;
  match.submit({ type: 'concede', seat: 0 });
  while (!match.game.outcome) {
    expect(match.game.decisions.map(({ seat }) => seat)).toEqual([1]);
    act(match);
  }
  expect(match.game.outcome.winners).toEqual([]);
  expect(match.submit({ type: 'concede', seat: 1 }).code).toBe('finished');
});

test('a rule that throws leaves the match as it was', () => {
  const on = {
    paid() {
      throw new Error('A bug.');
    },
  };
  const definition = withRules(titheWithRules, [defineRule(tithe, { id: 'bug', title: '', text: '', credit: '', on })]);
  const match = Match.start(definition, createSetup(definition, { seed: 1, rules: ['bug'] }));
  act(match);
  act(match);
  const before = match.view('all');
  expect(() => act(match, undefined, 'bank')).toThrow('A bug.');
  expect(match.view('all')).toEqual(before);
});

test("one's own choice can be taken back freely until something is revealed", () => {
  const match = toyMatch();
  expect(match.undoTerms(0)).toBeUndefined();
  act(match, 0);
  expect(match.undoTerms(0)).toEqual({ length: 1, free: true, consent: [] });
  act(match, 1);
  expect(match.undoTerms(0)).toEqual({ length: 1, free: false, consent: [1] });
  expect(match.undoTerms(1)).toEqual({ length: 2, free: false, consent: [0] });
});

test('entries that are kept without their undo still give its terms, and refuse to be rewound', () => {
  const match = toyMatch();
  act(match, 0);
  const [terms, log] = [match.undoTerms(0), match.log(0)];
  match.keepLast(8, { undoable: false });
  expect([match.undoTerms(0), match.log(0)]).toEqual([terms, log]);
  expect(() => match.viewAt(0, 0)).toThrow('Entry 1 has been kept without its undo.');
});

test('bots need not be asked for consent', () => {
  const match = toyMatch({ seats: ['human', 'random'] });
  act(match, 0);
  act(match, 1);
  expect(match.undoTerms(0)).toEqual({ length: 1, free: false, consent: [] });
});

test('an undo restores the state, and reuses no id of a decision or an entry', () => {
  const match = toyMatch();
  const { state } = match.record;
  const used = match.game.decisions.map(({ id }) => id);
  const entries = [act(match), act(match)].map(({ id }) => id);
  used.push(match.game.decisions[0].id);
  match.undo({ length: 1 });
  expect(match.game.state).toEqual(state);
  expect(Math.min(...match.game.decisions.map(({ id }) => id))).toBeGreaterThan(Math.max(...used));
  expect(act(match).id).toBeGreaterThan(Math.max(...entries));
  expect(rerunMatches(match)).toBe(true);
});

test('an undo keeps the standing orders and changes of player made since', () => {
  const match = toyMatch();
  act(match, 0);
  match.submit({ type: 'order', seat: 1, question: 'excuse', policy: 'always' });
  match.submit({ type: 'control', seat: 1, player: 'random' });
  match.undo(match.undoTerms(0));
  expect(match.game.seat(1)).toEqual({ player: 'random', conceded: false, orders: { excuse: 'always' } });
  expect(match.game.decisions).toHaveLength(2);
});

test('every earlier moment can be viewed as it was', () => {
  const match = toyMatch({ rules: 'all' });
  const seen = [match.view(1).world];
  while (!match.game.outcome) {
    act(match);
    seen.push(match.view(1).world);
  }
  expect(seen.map((_, index) => match.viewAt(index, 1).world)).toEqual(seen);
  expect(summarise(match)).toMatchObject({ finished: true, rounds: 8, decisions: 24, fired: { 'rich-prize': 8 } });
});

test('a deadline is set once, and decisions with one key share it', () => {
  const guess = (id) => [{ id, seat: 0, timer: { seconds: 120, key: 'hack', grace: 1 } }];
  const started = updateDeadlines({}, guess(1), 5000);
  const later = updateDeadlines(started, guess(2), 60_000);
  expect(nextTimeout(later, guess(2))).toEqual({ at: 126_000, input: { type: 'timeout', seat: 0, decision: 2 } });
  expect(updateDeadlines(later, [{ id: 3, seat: 0 }], 70_000)).toEqual({});
});
