import { expect, test } from 'vitest';
import { english } from '../kernel/index.ts';
import { answerFrom } from './answer.ts';
import { labelOf } from './labels.ts';

function change(name, off, difference, margin) {
  const kind = ['rounds', 'deaths', 'decisions'].includes(name) ? 'count' : 'rate';
  const [low, high] = [difference - margin, difference + margin];
  return { name, label: labelOf(name), kind, off, on: off + difference, difference, low, high };
}

const answerTo = (...overAll) => answerFrom({ title: 'Mine', games: 1000, changed: 900, overAll, overChanged: [] });

test.each([
  ['wins', 0.4, -0.11, 0.04, 'large'],
  ['wins', 0.4, 0.06, 0.04, 'small'],
  ['wins', 0.4, 0.02, 0.01, 'negligible'],
  ['wins', 0.4, 0.02, 0.09, 'unknown'],
  ['wins', 0.4, 0.2, 0.3, 'unknown'],
  ['rounds', 10, 1.6, 0.2, 'large'],
  ['rounds', 10, 0.6, 0.2, 'small'],
  ['deaths', 10, 0.6, 0.2, 'negligible'],
  ['deaths', 0.02, 0.04, 0.01, 'negligible'],
])('%s from %d, by %d ± %d, is %s', (name, off, difference, margin, size) => {
  expect(answerTo(change(name, off, difference, margin)).size).toBe(size);
});

test('a change is unknown only while its interval holds both no change and a large one', () => {
  const sizeIf = (low, high) => answerTo({ ...change('wins', 0.4, 0.045, 0), low, high }).size;
  expect([sizeIf(0.01, 0.105), sizeIf(-0.001, 0.099), sizeIf(-0.001, 0.105)]).toEqual([
    'small',
    'negligible',
    'unknown',
  ]);
});

test('a change that is mostly luck is not called small', () => {
  expect(answerTo({ ...change('wins', 0.4, 0.055, 0), low: 0.002, high: 0.08 }).size).toBe('negligible');
});

test('only the figures fixed beforehand count, and a crew that wins together has one win rate', () => {
  const crew = ['wins', 'win rate by seat: 0', 'win rate by seat: 1'].map((name) => change(name, 0.4, 0.01, 0.0212));
  const { figures, text } = answerTo(...crew, change('rounds', 9, -0.1, 0.11), change('decisions', 100, 90, 1));
  expect(figures.map(({ name }) => name)).toEqual(['wins', 'rounds']);
  expect(english(text)).toBe(
    'Mine makes a negligible difference: no win rate moves by more than 3.2 points, nor the length by more than 0.3 rounds.',
  );
});
