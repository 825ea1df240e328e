import { expect, test } from 'vitest';
import { nextTimeout, resample, Rng, viewOf, updateDeadlines, type Seat } from '../../../../kernel/index.ts';
import { cellAt, makeHackDeck, type HackView } from '../../../../puzzles/index.ts';
import { hackMove, settleHack, type LinkView } from './tracker.ts';
import { ANA, BEN, CY, Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/testing.ts';

const table = (options = {}): Evening =>
  new Evening(survivalTable, { rules: ['deep-hack'], options: { 'deep-hack': options } });
const start = (evening: Evening): Evening => evening.press('Hack a terminal').tap(hackMove({ move: 'start' }));
const screen = (evening: Evening, seat: Seat = ANA): HackView =>
  (evening.match.view(seat).rules['deep-hack']!.state as LinkView).hack;
const answer = (evening: Evening, { row, column }: { row: number; column: number }): Evening =>
  evening.tap(hackMove({ move: 'answer', line: row, column }));

test('finding the word takes the token of the terminal', () => {
  const evening = start(table().press('Add a terminal that was found', { room: 'Lab' }));
  const { grid, word } = screen(evening);
  expect(screen(answer(evening, cellAt(grid.join('').indexOf(word!)))).outcome).toBe('success');
  expect(evening.tap(settleHack({ success: true })).rows('terminals')).toMatchObject([{ notes: ['Hacked by Ana'] }]);
});

test('the clock runs on through the taps of others, and times only the hacker out', () => {
  const evening = start(table({ difficulty: 'hard' }));
  const deadlines = updateDeadlines({}, evening.match.view('public').waiting, 0);
  const { waiting } = evening.as(BEN).press('Add a terminal that was found').match.view('public');
  const timeout = nextTimeout(updateDeadlines(deadlines, waiting, 20_000), waiting)!;
  expect(timeout).toMatchObject({ at: 36_000, input: { seat: ANA } });
  evening.match.submit(timeout.input);
  expect(screen(evening).outcome).toBe('time-up');
});

test('two players hack at once, and each sees only their own screen', () => {
  const evening = start(start(table({ puzzle: 'deduction' })).as(BEN));
  expect(screen(evening, ANA).words).not.toEqual(screen(evening, BEN).words);
  expect(evening.match.view(CY).rules['deep-hack']!.state).toBeUndefined();
});

test('the password is hidden: dealing it afresh changes nothing on the hacker’s screen', () => {
  const { game } = start(table({ puzzle: 'deduction' })).match;
  const others = [1, 2, 3].map((seed) => resample(game, ANA, Rng.from(seed)));
  expect(others.map(({ state }) => state.rules)).not.toEqual(others.map(() => game.state.rules));
  for (const other of others) expect(viewOf(other, ANA)).toEqual(viewOf(game, ANA));
});

test('the terminal’s verdict can be overruled, and the log says so', () => {
  const evening = start(table())
    .tap(hackMove({ move: 'give-up' }))
    .tap(settleHack({ success: true }));
  expect(evening.log.at(-1)).toBe('Ana overrules the terminal. Ana succeeds, and takes the hack token.');
});

test('a printed card is timed and never shown, and any of its word’s five solutions succeeds', () => {
  const { cards, words } = makeHackDeck('kelp');
  const { solutions } = words.find(({ word }) => word === cards[6]!.word)!;
  const onPaper = (): Evening =>
    table({ puzzle: 'deduction' })
      .press('Use a printed card', { code: 'Kelp', card: 7 })
      .tap(hackMove({ move: 'start' }));
  expect(screen(onPaper()).grid).toEqual([]);
  expect(onPaper().match.view(ANA).decisions[0]!.timer?.seconds).toBe(50);
  for (const solution of solutions) expect(screen(answer(onPaper(), solution)).outcome).toBe('success');
  expect(screen(answer(onPaper(), { row: 12, column: 16 })).outcome).toBe('wrong');
});

test('a printed card is known by its corner, which a mistyped code or number would not match', () => {
  const corner = (code: string, card: number): unknown =>
    (table().press('Use a printed card', { code, card }).match.view(ANA).rules['deep-hack']!.state as LinkView).corner;
  expect(corner('kelp', 7)).toBe(makeHackDeck('KELP').cards[6]!.grid[0]!.slice(0, 4));
  expect(new Set([corner('kelp', 7), corner('kelo', 7), corner('kelp', 6)]).size).toBe(3);
  expect(() => corner('kelp', 61)).toThrow('a whole number from 1 to 60');
});

test('a shared phone asks who hacks, goes to them, and the token is theirs', () => {
  const evening = table().press('Hack a terminal', { who: BEN });
  expect(evening.view.passTo).toBe(BEN);
  expect(() => evening.press('Hack a terminal', { who: BEN })).toThrow('Ben is already at a terminal.');
  evening.as(BEN).tap(settleHack({ success: true }));
  expect(evening.rows('terminals')).toMatchObject([{ notes: ['Hacked by Ben'] }]);
});

test('no undo reaches back past a dealt card, whoever asks, but one after it leaves the hack running', () => {
  const evening = start(table().press('Add a terminal that was found').as(BEN));
  const { word } = screen(evening, BEN);
  for (const seat of [ANA, BEN]) expect(() => evening.as(seat).undo()).toThrow('cannot be taken back');
  expect(screen(evening.as(CY).press('Add a terminal that was found').undo(), BEN)).toMatchObject({ word });
});
