import { expect, test } from 'vitest';
import { Rng } from '../kernel/index.ts';
import { ALPHA, gamesForMargin, holm, pairedRates, Sample, student, wilson } from './statistics.ts';

function sampleOf(count, draw) {
  const sample = new Sample();
  for (let index = 0; index < count; index++) sample.add(draw(index));
  return sample;
}

/** The share of 2,000 made-up experiments in which `holds`. Its own error is about half a point. */
function share(holds) {
  const rng = Rng.from('coverage');
  return sampleOf(2000, () => Number(holds(rng))).mean;
}

const covers = ({ low, high }, truth) => low <= truth && truth <= high;

test('8 wins in 10 give the Wilson interval worked out by hand', () => {
  const { low, high } = wilson({ count: 10, mean: 0.8 });
  expect([low.toFixed(3), high.toFixed(3)]).toEqual(['0.490', '0.943']);
});

test("1 to 5 give Student's interval worked out by hand", () => {
  const { low, high, p } = student(sampleOf(5, (index) => index + 1));
  expect([low.toFixed(3), high.toFixed(3), p.toFixed(4)]).toEqual(['1.037', '4.963', '0.0132']);
});

test.each([0.03, 0.25, 0.5])('Wilson intervals cover a rate of %f about 95%% of the time', (rate) => {
  const covered = share((rng) => covers(wilson(sampleOf(200, () => Number(rng.fraction() < rate))), rate));
  expect(covered).toBeGreaterThan(0.93);
  expect(covered).toBeLessThan(0.98);
});

test.each([
  [0.2, 0.1],
  [0.04, 0.01],
])('paired intervals cover a rule that wins %f of games and loses %f about 95%% of the time', (gain, loss) => {
  const pair = (luck) => (luck < gain ? 1 : luck > 1 - loss ? -1 : 0);
  const covered = share((rng) => covers(pairedRates(sampleOf(200, () => pair(rng.fraction()))), gain - loss));
  expect(covered).toBeGreaterThan(0.93);
  expect(covered).toBeLessThan(0.98);
});

test('paired intervals cover a known change in a skewed length about 95% of the time', () => {
  const length = (rng) => -6 * Math.log(1 - rng.fraction());
  const covered = share((rng) => covers(student(sampleOf(100, () => length(rng) + 1.5 - length(rng))), 1.5));
  expect(covered).toBeGreaterThan(0.93);
  expect(covered).toBeLessThan(0.97);
});

test('twenty figures of pure noise are flagged in most experiments, and after correction in about one of twenty', () => {
  const noise = (rng) =>
    Array.from({ length: 20 }, () => student(sampleOf(20, () => rng.fraction() - rng.fraction())).p);
  expect(share((rng) => noise(rng).some((p) => p < ALPHA))).toBeGreaterThan(0.55);
  expect(share((rng) => holm(noise(rng)).some((p) => p < ALPHA))).toBeLessThan(0.065);
});

test('pairs that never differ leave a rate uncertain, and flag nothing', () => {
  const same = sampleOf(100, () => 0);
  expect(pairedRates(same).high).toBeCloseTo(1.96 / 102);
  expect([pairedRates(same).p, student(same).p]).toEqual([1, 1]);
});

test("Holm's correction multiplies by rank, and keeps the order", () => {
  expect(holm([0.04, 0.01, 0.03]).map((p) => p.toFixed(2))).toEqual(['0.06', '0.03', '0.06']);
});

test('five points either way takes 385 games, and four times that for a difference at worst', () => {
  expect([gamesForMargin(0.05, 'rate'), gamesForMargin(0.05, 'difference')]).toEqual([385, 1537]);
});

test('one game leaves a mean wholly uncertain', () => {
  expect(student(sampleOf(1, () => 4))).toEqual({ low: -Infinity, high: Infinity, p: 1 });
});

test('ten million games with next to no difference give the chance that the normal curve does', () => {
  const count = 10_000_000;
  const sample = Object.assign(new Sample(), { count, sum: 0.01 * Math.sqrt(count), squares: count });
  expect(student(sample).p).toBeCloseTo(0.992, 3);
});
