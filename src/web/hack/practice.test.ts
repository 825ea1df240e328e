import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, type Deduction, type HackSettings, type WordSearch } from '../../puzzles/index.ts';
import { beginPractice, hackOf, nextCard, practise, readPractice, type Practice } from './practice.ts';

const startedAtZero = (settings: Partial<HackSettings> = {}): Practice =>
  practise(beginPractice('kelp', { ...DEFAULT_SETTINGS, ...settings }), { type: 'start' }, 0);

function answerAt(practice: Practice, now: number): Practice {
  const { row, column } = hackOf(practice).card as WordSearch;
  return practise(practice, { type: 'answer', row, column }, now);
}

test('an answer may be a second late, and no more', () => {
  expect(hackOf(answerAt(startedAtZero(), 51_000)).outcome).toBe('success');
  expect(hackOf(answerAt(startedAtZero(), 51_001)).outcome).toBe('time-up');
});

test('the ten seconds after a swipe come on top of the limit', () => {
  expect(practise(startedAtZero(), { type: 'hide' }, 49_000).deadline).toBe(59_000);
});

test('a guess does not restart the clock', () => {
  const practice = startedAtZero({ puzzle: 'deduction' });
  const { words, password } = hackOf(practice).card as Deduction;
  const guessed = practise(practice, { type: 'guess', word: words.find((word) => word !== password)! }, 30_000);
  expect(guessed).toMatchObject({ deadline: 120_000, moves: { length: 2 } });
});

test('the next card counts the last one', () => {
  const next = nextCard(answerAt(startedAtZero(), 1000), DEFAULT_SETTINGS);
  expect(next).toMatchObject({ won: 1, spent: { length: 1 }, moves: [] });
});

test('a version 1 sitting opens, with its clock still running', () => {
  const practice = readPractice(readFileSync('test/fixtures/practice/v1.json', 'utf8'));
  expect(practice.deadline).toBe(35_000);
  expect(hackOf(answerAt(practice, 1000)).outcome).toBe('success');
});
