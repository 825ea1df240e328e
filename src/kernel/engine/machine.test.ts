import * as z from 'zod/mini';
import { expect, test } from 'vitest';
import { tithe, titheGame } from '../../../test/toy/tithe.ts';
import {
  apply,
  createSetup,
  d6,
  done,
  eachSeat,
  finish,
  given,
  goto,
  roll,
  rollFor,
  rollOn,
  whoeverFirst,
} from '../index.ts';
import { Stage } from '../testing/index.ts';

const noted = tithe.event('noted', ({ note }) => String(note));
const note = tithe.frame('note').step('note', (game, fields) => {
  game.emit(noted, fields);
  return finish('from a child that nobody awaits');
});
const wait = tithe.question('wait', {
  prompt: () => '',
  choices: (_game, { count = 2 }) => Array.from({ length: count }, (_, index) => ({ type: 'go', index })),
  describe: () => ({ label: 'Go' }),
});

/** Runs a frame made of these steps, and then waits for ever. */
function run(steps, { frames = [], rolls = [] } = {}) {
  const frame = tithe.frame('under-test');
  for (const [name, step] of Object.entries(steps)) frame.step(name, step);
  const main = tithe
    .frame('test-main')
    .step('run', () => frame({}))
    .step('wait', () => wait({ seat: 0 }))
    .step('again', () => goto('wait'));
  const definition = { ...titheGame, frames: [...titheGame.frames, note, wait, frame, main, ...frames] };
  return new Stage(definition, createSetup(definition, { seed: 1 })).roll(...rolls).begin(main({}));
}

const say = (game, _fields, input) => game.emit(noted, { note: JSON.stringify(input) });

test('pushed work is done in order, then returned work, then the next step', () => {
  const stage = run({
    first(game) {
      game.push(note({ note: 'a' }));
      game.push(eachSeat(game, (seat) => note({ note: seat }), 1));
      return note({ note: 'b' });
    },
    second: () => note({ note: 'c' }),
  });
  expect(stage.log()).toEqual(['a', '1', '0', 'b', 'c']);
});

test('a step takes the result only of the work that the step before returned', () => {
  const stage = run({ push: (game) => game.push(note({ note: 'a' })), none: say, give: () => given(7), seven: say });
  expect(stage.log()).toEqual(['a', 'undefined', '7']);
});

test("a frame's result waits for what it pushed last, even across a decision", () => {
  const child = tithe.frame('child').step('all', (game) => {
    game.push(wait({ seat: 1 }));
    return finish(42);
  });
  const stage = run({ call: () => child({}), say }, { frames: [child] });
  expect(stage.log()).toEqual([]);
  expect(stage.choose({ type: 'go' }).log()).toEqual(['42']);
});

test('a forced choice is not asked', () => {
  expect(run({ ask: () => wait({ seat: 1, count: 1 }), say }).log()).toEqual(['{"type":"go","index":0}']);
});

test('a roll gives its faces, and the events that follow carry them', () => {
  const stage = run({ roll: () => roll(d6, 2, { seat: 0, label: 'luck' }), say, later: say }, { rolls: [3, 5] });
  expect(stage.log()).toEqual(['Player 1 rolls 3, 5 (8) for luck.', '[3,5]', 'undefined']);
  expect(stage.events.map(({ dice }) => dice)).toEqual([[3, 5], [3, 5], undefined]);
});

test('the faces of a secret roll reach nobody else', () => {
  const stage = run({
    roll: () => roll(d6, 1, { label: 'luck', audience: [1] }),
    tell: () => note({ note: 'rolled' }),
  });
  expect(stage.log(0)).toEqual(['rolled']);
  expect(stage.events.at(-1).dice).toBeUndefined();
});

test('a table turns a face into a value, or into work', () => {
  const label = 'luck';
  const steps = {
    on: () => rollOn(d6, { 6: 'six' }, { label }),
    say,
    for: () => rollFor(d6, { 2: note({ note: 'two' }) }, { label }),
  };
  const notes = (rolls) =>
    run(steps, { rolls })
      .log()
      .filter((line) => !line.startsWith('Rolled'));
  expect(notes([6, 2])).toEqual(['"six"', 'two']);
  expect(notes([2, 6])).toEqual(['undefined']);
});

test('a person can answer a roll with real dice, but only with faces that they have', () => {
  const stage = run({ roll: () => roll(d6, 2, { seat: 1, label: 'luck', realDice: true }), say });
  expect(() => stage.choose({ type: 'dice', faces: [7, 1] })).toThrow(/faces\[0\]/);
  expect(() => stage.choose({ type: 'dice', faces: [1] })).toThrow(/At faces/);
  expect(stage.choose({ type: 'dice', faces: [6, 1] }).log()).toContain('[6,1]');
});

test('a typed value is checked by its schema, and then by its question', () => {
  const count = tithe.form('count', {
    prompt: () => '',
    schema: () => z.object({ type: z.literal('count'), n: z.int() }),
    refuse: (_game, _fields, { n }) => (n % 2 ? 'It must be even.' : undefined),
    default: () => ({ type: 'count', n: 0 }),
  });
  const stage = run({ ask: () => count({ seat: 0 }), say }, { frames: [count] });
  expect(stage.view(0).decisions[0].schema).toMatchObject({ required: ['type', 'n'] });
  expect(() => stage.choose({ type: 'count', n: 'two' })).toThrow('At n: expected a number, but found "two".');
  expect(() => stage.choose({ type: 'count', n: 3 })).toThrow('It must be even.');
  expect(stage.choose({ type: 'count', n: 2, stray: 1 }).log()).toEqual(['{"type":"count","n":2}']);
});

test('the first answer of several withdraws the other questions', () => {
  const stage = run({ ask: (game) => whoeverFirst(game.seats.map((seat) => wait({ seat }))), say });
  const withdrawn = stage.decision.id;
  expect(stage.choose({ type: 'go', index: 1 }, 1).log()).toEqual(['{"seat":1,"choice":{"type":"go","index":1}}']);
  expect(apply(stage.game, { type: 'timeout', seat: 0, decision: withdrawn }).code).toBe('stale');
});

test('ending the game drops the work that was pending', () => {
  const stage = run({
    end(game) {
      game.push(note({ note: 'late' }));
      game.end([1], 'Over.');
      return done;
    },
  });
  expect([stage.log(), stage.game.decisions, stage.game.outcome]).toEqual([
    ['Over.'],
    [],
    { winners: [1], reason: 'Over.' },
  ]);
});

test.each([
  [{ spin: () => goto('spin') }, 'stuck in a loop at "under-test"'],
  [
    {
      flood(game) {
        for (;;) game.push(note({ note: 'again' }));
      },
    },
    'stuck adding "note" to its work',
  ],
  [{ stray: () => goto('nowhere') }, 'no step named "nowhere"'],
  [
    { unlisted: () => tithe.frame('unlisted').step('a', () => done)({}) },
    'The frame "unlisted" is not in the "frames"',
  ],
  [{ empty: () => wait({ seat: 0, count: 0 }) }, 'has no legal choice'],
])("an author's mistake %# is named", (steps, message) => {
  expect(() => run(steps)).toThrow(message);
});
