import { expect, test } from 'vitest';
import { slagpitGame } from '../../games/slagpit/index.ts';
import { anyGame, Registry } from '../../kernel/index.ts';
import { inlineRunner } from '../runners/inline.ts';
import { aimAmong, readAim, readingOf } from './aim.ts';
import { readRanges } from './knobs.ts';
import { Search } from './search.ts';
import { Tuning } from './tuning.ts';

/** Searches a known function, whose figures are the surer the more games a point has had. */
function search(axes, miss) {
  const played = new Map();
  const stages = new Search(axes, 800).stages((point) => {
    const margin = 10 / Math.sqrt(played.get(point.join()));
    return { value: miss(...point), low: miss(...point) - margin, high: miss(...point) + margin };
  });
  for (let next = stages.next(); ; next = stages.next()) {
    if (next.done) return { best: next.value, played };
    for (const point of next.value.points) played.set(point.join(), next.value.games);
  }
}

test('any one value in two hundred is found from twenty, in fewer games than three would take in full', () => {
  for (let wanted = 1; wanted <= 200; wanted++) {
    const { best, played } = search([{ from: 1, to: 200, now: 1 }], (x) => 3 * (x - wanted));
    expect(best).toEqual([wanted]);
    expect(played.size).toBeLessThanOrEqual(20);
    expect([...played.values()].reduce((a, b) => a + b)).toBeLessThan(3 * 800);
  }
});

test('three numbers are searched together, and never out of their ranges', () => {
  const axis = { from: 0, to: 10, now: 20 };
  const { best, played } = search([axis, axis, axis], (x, y, z) => Math.hypot(x - 3, y - 10, z - 7));
  expect(best).toEqual([3, 10, 7]);
  expect([...played.keys()].flatMap((key) => key.split(',')).filter((value) => value < 0 || value > 10)).toEqual([]);
});

test('a number that makes no difference is left as it is', () => {
  expect(search([{ from: 1, to: 50, now: 17 }], () => 4).best).toEqual([17]);
});

test('the result is the same however the games are shared out, and the best is played on seeds of its own', async () => {
  const definition = anyGame(slagpitGame);
  const tuned = async (sharing) => {
    const request = { seed: 1, rules: 'none', seats: ['random', 'random'] };
    const tuning = new Tuning(definition, request, { vary: ['base.rounds=1..3'], aim: 'decisions=1' }, 24);
    await tuning.run({ ...inlineRunner(new Registry({ slagpit: async () => definition })), ...sharing });
    return tuning.result;
  };
  const result = await tuned({});
  expect(await tuned({ slots: 5, gamesInABatch: 7 })).toEqual(result);
  expect(result.best).toMatchObject({ values: { 'base.rounds': 1 }, games: 24, isFresh: true, confirmed: false });
  expect(result.best.value).not.toBe(result.tried[0].value);
});

const metric = (name, kind, value) => ({ name, kind, value, low: value, high: value, games: 1000 });
const METRICS = [
  metric('wins', 'rate', 0.5),
  metric('rounds', 'count', 9),
  metric('win rate by seat: 0', 'rate', 0.7),
  metric('win rate by seat: 1', 'rate', 0.3),
];
const aim = (text) => aimAmong(METRICS, readAim(text));

test.each(['wins=45%', 'wins=0.45', 'Wins = 45', 'winRate=.45'])('%s is an aim of 45 in a hundred', (text) => {
  expect(aim(text)).toMatchObject({ metric: 'wins', value: 0.45 });
});

test('even seats are no gap between the best and the worst', () => {
  expect(aim('seats=even').value).toBe(0);
  const { value, low, high } = readingOf(aim('seats=even'), METRICS);
  expect([low, value, high].map((each) => each.toFixed(2))).toEqual(['0.33', '0.40', '0.46']);
});

test.each([
  ['rounds', 'should be like wins=45%'],
  ['rounds=8%', 'not a percentage'],
  ['rounds=even', 'Only win rates can be even'],
  ['wins=101', 'from 0% to 100%'],
  ['ronds=8', '"rounds"'],
])('the aim %s is refused', (text, why) => {
  expect(() => aim(text)).toThrow(why);
});

test.each([
  [['base.rounds=5'], 'should have the form'],
  [['base.rounds=0..5'], 'base.rounds: It must be a whole number from'],
  [['base.ronds=5..9'], 'Unknown base number'],
  [['base.rounds=5..9', 'BASE.Rounds=6..7'], 'base.rounds is varied twice'],
  [Array(4).fill('base.rounds=5..9'), 'from 1 to 3 numbers, not 4'],
])('the ranges %j are refused', (texts, why) => {
  expect(() => readRanges(slagpitGame, { seed: 1 }, texts)).toThrow(why);
});
