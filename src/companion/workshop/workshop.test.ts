import { describe, expect, test } from 'vitest';
import { nextTimeout, updateDeadlines, type Rng } from '../../kernel/index.ts';
import { checkConformance } from '../../kernel/testing/index.ts';
import { solutionOf } from '../../puzzles/index.ts';
import type { Term } from '../../workshop/index.ts';
import { randomRule } from '../../workshop/testing.ts';
import { anyTable } from '../any/index.ts';
import { arenaTable } from '../arena/testing.ts';
import { requestOfBook } from '../book/book.ts';
import { exampleBooks } from '../book/examples/index.ts';
import { survivalTable } from '../survival/testing.ts';
import { changeOptions } from '../table/corrections.ts';
import { puzzleMove, settlePuzzle } from '../table/puzzles.ts';
import { ANA, BEN, CY, Evening } from '../table/testing.ts';
import { tableWorkshop } from './index.ts';

const [pig, hearts, dominoes] = exampleBooks();
const at = (book) => new Evening(anyTable, requestOfBook(book));
const counts = (evening: Evening, ledger: string) => evening.rows(ledger).map(({ cells }) => cells.count);

const ruleOf = (...clauses: Term[]) => ({
  format: 'overrule-rule',
  version: 1,
  game: 'table',
  id: 'ours',
  title: 'Ours',
  clauses,
});
const GOLD = { word: 'player-counter', name: 'Gold', start: 2, most: 5 };
const gain = (amount, of = 'player') => ({ word: 'change-player-count', how: 'raise', counter: 'Gold', of, amount });
const withRule = (...clauses: Term[]) => new Evening(anyTable, { rules: ['ours'], own: [ruleOf(GOLD, ...clauses)] });

test('the example books use every part between them', () => {
  const used = new Set(
    exampleBooks().flatMap(({ rules }) => rules.flatMap(({ clauses }) => clauses.map(({ word }) => word))),
  );
  expect(
    [...tableWorkshop.dialect.words.values()].filter(({ kind, id }) => kind === 'clause' && !used.has(id)),
  ).toEqual([]);
});

test('a button changes counters, and is taken back whole', () => {
  const evening = at(hearts).press('Points taken', { who: BEN, entered: 13 }).press('Shoot the moon', { who: CY });
  expect(counts(evening, 'player.points')).toEqual([26, 39, 0]);
  expect(counts(evening.undo(), 'player.points')).toEqual([0, 13, 0]);
});

test('a counter keeps to its bounds, and a button to its condition', () => {
  const isPoor = { word: 'compare', a: { word: 'player-count', counter: 'Gold', of: 'player' }, is: 'less-than', b: 5 };
  const evening = withRule({ word: 'button', name: 'Dig', if: isPoor, then: [gain(9)] }).press('Dig', { who: BEN });
  expect(counts(evening, 'player.gold')).toEqual([2, 5, 2]);
  expect(() => evening.press('Dig', { who: BEN })).toThrow('cannot be done');
});

test('two rules that count the same thing keep one count', () => {
  const other = {
    ...ruleOf({ ...GOLD, name: 'gold' }, { word: 'button', name: 'Pan', then: [{ ...gain(2), counter: 'gold' }] }),
    id: 'more',
  };
  const own = [ruleOf(GOLD, { word: 'button', name: 'Dig', then: [gain(1)] }), other];
  const evening = new Evening(anyTable, { rules: ['ours', 'more'], own }).press('Dig').press('Pan');
  expect(counts(evening, 'player.gold')).toEqual([5, 2, 2]);
  expect(
    evening.view.pages[0].cards.flatMap(({ ledgers }) => ledgers).filter(({ byPlayer }) => byPlayer),
  ).toMatchObject([{ quick: ['count'] }]);
});

test('a roll table takes real dice, heeds an option changed in play, and can be overruled', () => {
  const evening = at(pig).tap({ ...changeOptions('the-trough'), prize: 25 });
  expect(evening.press('The trough', { who: BEN }).roll(6).verdict).toBe('A truffle!');
  evening.accept().press('The trough', { who: BEN }).roll(3).pick(/mud/);
  expect(counts(evening, 'player.points')).toEqual([0, 20, 0]);
});

describe('drawing', () => {
  const drawn = ({ log }: Evening) => log.flatMap((line) => /draws from “.*?”\. (\w+)/.exec(line)?.[1] ?? []).sort();

  test('gives each card of a deck once, until it is shuffled back', () => {
    const evening = at(hearts);
    const row = ['the-weather:The weather', 'The weather'] as const;
    for (let count = 0; count < 6; count++) evening.pressOn(...row, 'Draw one');
    expect(drawn(evening)).toEqual(['Fair', 'Fair', 'Fair', 'Fog', 'Gale', 'Gale']);
    expect(evening.row(...row).buttons.map(({ label }) => label)).toEqual(['Shuffle all back']);
    expect(evening.pressOn(...row, 'Shuffle all back').row(...row).notes).toEqual(['6 left']);
  });

  test('never empties a bag, and does what the piece says', () => {
    const evening = withRule({
      word: 'bag',
      name: 'Purse',
      pieces: [{ word: 'piece', copies: 1, title: 'Coin', then: [gain(1)] }],
    });
    for (let count = 0; count < 2; count++) evening.pressOn('ours:Purse', 'Purse', 'Draw one', { who: CY });
    expect(counts(evening, 'player.gold')).toEqual([2, 2, 4]);
  });
});

describe('a secret token', () => {
  const faces = (evening: Evening, ledger: string) => evening.rows(ledger).map(({ cells }) => cells.face);

  test('is dealt once, with the last face for everyone else, and each sees only their own', () => {
    const evening = at(dominoes).press('Deal');
    const seen = [ANA, BEN, CY].map((seat) => faces(evening.as(seat), 'the-smuggler:Role'));
    expect(seen.map((row) => row.filter((face) => face !== undefined).length)).toEqual([1, 1, 1]);
    expect(seen.map((row, seat) => row[seat]).sort()).toEqual([0, 1, 1]);
    expect(JSON.stringify(evening.match.log(CY))).not.toMatch(/Smuggler|Honest/);
  });

  test('that is chosen leaves no trace for the others, who can neither correct nor choose it', () => {
    const ledger = 'a-quiet-promise:Promise';
    const [one, other] = [0, 1].map((face) => at(hearts).as(BEN).pressOn(ledger, 'Ben', 'Choose', { face }).as(ANA));
    expect([one.match.view(ANA), one.match.log(ANA)]).toEqual([other.match.view(ANA), other.match.log(ANA)]);
    expect(() => other.correct(ledger, 'Ben', { face: 0 })).toThrow('knows a secret');
    expect(() => other.tap({ type: `${ledger}:choose`, row: CY, face: 1 })).toThrow('cannot be done');
    expect(other.press('Reveal all').log.at(-1)).toBe('The Promise of Ben: No points.');
  });
});

test('a timer runs on every phone, outlasts other taps, stops any other, and acts once', () => {
  const evening = withRule(
    { word: 'timer', name: 'Long', length: 2, unit: 'minutes', then: [gain(1, 'everyone')] },
    { word: 'timer', name: 'Short', length: 5, unit: 'seconds' },
  );
  evening.pressOn('ours:Short', 'Short', 'Start').pressOn('ours:Long', 'Long', 'Start');
  const waiting = () => evening.match.view(ANA).waiting;
  const deadlines = updateDeadlines({}, waiting(), 0);
  expect(evening.as(CY).correct('player.gold', 'Cy', { count: 0 }).view.timer?.label).toBe('Long');
  const due = nextTimeout(updateDeadlines(deadlines, waiting(), 50_000), waiting())!;
  expect(due.at).toBe(120_000);
  evening.match.submit(due.input);
  expect(counts(evening, 'player.gold')).toEqual([3, 3, 1]);
  expect(waiting().filter(({ timer }) => timer)).toEqual([]);
});

test('a puzzle is its solver’s alone, cannot be undone once dealt, and has its effects', () => {
  const evening = withRule({ word: 'hack', name: 'Safe', puzzle: 'deduction', then: [gain(3)], otherwise: [gain(-2)] });
  evening
    .as(BEN)
    .press('Safe')
    .tap(puzzleMove({ move: 'start' }));
  expect(() => evening.undo()).toThrow();
  expect(evening.as(ANA).view.puzzle).toBeUndefined();
  expect(JSON.stringify(evening.view.hacks)).not.toContain('password');
  const word = solutionOf(evening.match.game.world.puzzles[0].hack.card);
  evening
    .as(BEN)
    .tap(puzzleMove({ move: 'guess', word }))
    .tap(settlePuzzle({ success: true }));
  evening
    .as(CY)
    .press('Safe')
    .tap(puzzleMove({ move: 'start' }))
    .tap(puzzleMove({ move: 'give-up' }))
    .tap(settlePuzzle({ success: false }));
  expect(counts(evening, 'player.gold')).toEqual([2, 5, 0]);
});

test('reminders follow the book’s phases, and a phase that two people end is ended once', () => {
  const evening = at(hearts);
  expect(evening.reminders).toEqual(['The dealer draws the weather for this hand.']);
  const { tap } = evening.view.main[0];
  expect(evening.tap(tap).reminders).toEqual([]);
  expect(() => evening.as(BEN).tap(tap)).toThrow('already');
  expect(evening.press('Next phase').reminders).toEqual(['Reveal the promises.']);
  expect(evening.press('Next round').row('round', 'Round')).toMatchObject({ cells: { round: 2 }, notes: ['Dealing'] });
});

test('a clause acts as a round ends, in a book with no phases', () => {
  const evening = at(dominoes).press('Knock').press('Take the pot', { who: BEN }).press('Next round');
  expect([counts(evening, 'player.points'), counts(evening, 'game.pot')]).toEqual([[0, 6, 0], [5]]);
});

test('a rule that does too much at once is stopped, and the table goes on', () => {
  const loop = (depth: number): Term =>
    depth === 0 ? gain(0) : { word: 'for-each-player', among: 'everyone', then: [loop(depth - 1)] };
  const evening = withRule({ word: 'button', name: 'Go', then: [loop(7)] }).press('Go');
  expect(evening.log.at(-1)).toMatch(/“Ours” is stopped/);
  expect(counts(evening.correct('player.gold', 'Ana', { count: 4 }), 'player.gold')).toEqual([4, 2, 2]);
});

test.each([survivalTable, arenaTable])('a group’s own rule joins the $id', (table) => {
  const own = [ruleOf(GOLD, { word: 'button', name: 'Dig', then: [gain(1)] })];
  const { id } = table.rules.find(({ modes, needs }) => !modes && needs.length === 0)!;
  const mode = table.modes.find(({ seats }) => seats.max > 2)!.id;
  const evening = new Evening(table, { mode, rules: [id, 'ours'], own }).press('Dig', { who: CY });
  expect(counts(evening, 'player.gold')).toEqual([2, 2, 3]);
});

test('a table conforms, with the example books and with random rules', { timeout: 120_000 }, async () => {
  const examples = exampleBooks().flatMap(({ rules }) => rules);
  const random = (rng: Rng) => ['a', 'b', 'c', 'd'].map((id) => randomRule(tableWorkshop.dialect, rng, id));
  await checkConformance(anyTable, {
    games: 6,
    stopAfter: 80,
    request: (rng) => ({
      ...requestOfBook(hearts, rng.int(2) === 0 ? examples : random(rng)),
      seed: rng.int(1000),
      seats: ['random', 'random', 'random'],
    }),
  });
});
