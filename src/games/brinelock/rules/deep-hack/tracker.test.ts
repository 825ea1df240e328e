import { expect, test } from 'vitest';
import { apply, nextTimeout, resample, Rng, viewOf, updateDeadlines, type Seat } from '../../../../kernel/index.ts';
import { cellAt, makeHackDeck, type HackView } from '../../../../puzzles/index.ts';
import { hackMove, settleHack, type LinkView } from './tracker.ts';
import { ANA, BEN, CY, Evening } from '../../../../companion/table/testing.ts';
import { survivalTable } from '../../../../companion/survival/index.ts';

const table = (options = {}): Evening =>
  new Evening(survivalTable, { rules: ['deep-hack'], options: { 'deep-hack': options } });
const start = (evening: Evening): Evening => evening.press('Hack a terminal').tap(hackMove({ move: 'start' }));
const screen = (evening: Evening, seat: Seat = ANA): HackView =>
  (evening.stage.view(seat).rules['deep-hack']!.state as LinkView).hack;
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
  const deadlines = updateDeadlines({}, evening.stage.view('public').waiting, 0);
  const { waiting } = evening.as(BEN).press('Add a terminal that was found').stage.view('public');
  const timeout = nextTimeout(updateDeadlines(deadlines, waiting, 20_000), waiting)!;
  expect(timeout).toMatchObject({ at: 36_000, input: { seat: ANA } });
  apply(evening.stage.game, timeout.input);
  expect(screen(evening).outcome).toBe('time-up');
});

test('two players hack at once, and each sees only their own screen', () => {
  const evening = start(start(table({ puzzle: 'deduction' })).as(BEN));
  expect(screen(evening, ANA).words).not.toEqual(screen(evening, BEN).words);
  expect(evening.stage.view(CY).rules['deep-hack']!.state).toBeUndefined();
});

test('the password is hidden: dealing it afresh changes nothing on the hacker’s screen', () => {
  const { game } = start(table({ puzzle: 'deduction' })).stage;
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
  expect(onPaper().stage.view(ANA).decisions[0]!.timer?.seconds).toBe(50);
  for (const solution of solutions) expect(screen(answer(onPaper(), solution)).outcome).toBe('success');
  expect(screen(answer(onPaper(), { row: 12, column: 16 })).outcome).toBe('wrong');
});
