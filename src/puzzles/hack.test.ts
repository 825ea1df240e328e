import { describe, expect, test } from 'vitest';
import { Rng } from '../kernel/index.ts';
import type { Deduction } from './deduction.ts';
import { hackClock, hackMoveSchema, hackRefusal, openHack, playHack, redealHack } from './hack.ts';
import type { Hack, HackMove } from './hack.ts';
import { cardVisibility, DEFAULT_SETTINGS, type HackSettings } from './settings.ts';
import { viewHack } from './view.ts';
import type { WordSearch } from './word-search.ts';
import { wordsOf } from './words/index.ts';

const play = (hack: Hack, ...moves: HackMove[]): Hack =>
  moves.reduce((state, move) => playHack(state, move, Rng.from(7)), hack);
const started = (settings: Partial<HackSettings> = {}, spent: string[] = []): Hack =>
  play(openHack({ ...DEFAULT_SETTINGS, ...settings }, spent), { type: 'start' });
const guess = (word: string): HackMove => ({ type: 'guess', word });

test.each<[Partial<HackSettings>, number | undefined]>([
  [{ difficulty: 'normal' }, 50],
  [{ difficulty: 'hard' }, 35],
  [{ difficulty: 'extreme' }, 25],
  [{ difficulty: 'extreme', timing: 'slideshow' }, 60],
  [{ timing: 'untimed' }, undefined],
  [{ puzzle: 'deduction', difficulty: 'hard' }, 120],
  [{ puzzle: 'deduction', timing: 'slideshow' }, 120],
  [{ puzzle: 'deduction', timing: 'untimed' }, undefined],
])('the clock for %o is %s seconds', (settings, seconds) => {
  expect(hackClock(started(settings))).toBe(seconds);
});

test('a slideshow shows the card for 57 seconds and fades it over 2', () => {
  const at = (elapsed: number): number => cardVisibility({ ...DEFAULT_SETTINGS, timing: 'slideshow' }, 60 - elapsed);
  expect([0, 57, 58, 59, 60].map(at)).toEqual([1, 1, 0.5, 0, 0]);
  expect(cardVisibility(DEFAULT_SETTINGS, 0.5)).toBe(1);
});

test('before Start there is no card and no clock', () => {
  const hack = openHack(DEFAULT_SETTINGS);
  expect(hackClock(hack)).toBeUndefined();
  expect(viewHack(hack).grid).toEqual([]);
  expect(hackRefusal(hack, { type: 'answer', row: 1, column: 1 })).toBe('Start the hack first.');
});

test('a second Start deals no new card', () => {
  const hack = started();
  expect(playHack(hack, { type: 'start' }, Rng.from(8))).toBe(hack);
});

test('the next hack of a game has another word, even on the same dice', () => {
  const first = play(started(), { type: 'give-up' });
  expect((started({}, first.spent).card as WordSearch).word).not.toBe(viewHack(first).solution!.word);
});

test('a move outside the box is malformed', () => {
  const fits = (row: number, column: number) => hackMoveSchema.safeParse({ type: 'answer', row, column }).success;
  expect([fits(12, 16), fits(0, 1), fits(13, 1), fits(1, 17), fits(1.5, 1)]).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

describe('a word search', () => {
  const { row, column, word } = started().card as WordSearch;
  const right: HackMove = { type: 'answer', row, column };

  test('is won by the place of the first letter', () => {
    expect(play(started(), right).outcome).toBe('success');
  });

  test('allows one answer', () => {
    expect(play(started(), { type: 'answer', row: (row % 12) + 1, column }, right).outcome).toBe('wrong');
  });

  test('takes no answer once time is up, and then shows the solution', () => {
    const view = viewHack(play(started(), { type: 'time-up' }, right));
    expect(view).toMatchObject({ outcome: 'time-up', solution: { word, row, column } });
  });

  test('hides the card after a swipe, and allows 10 seconds that a second swipe does not renew', () => {
    const hack = play(started(), { type: 'hide' });
    expect(viewHack(hack).grid).toEqual([]);
    expect(hackClock(hack)).toBe(10);
    expect(hackRefusal(hack, { type: 'hide' })).toBe('The card is already hidden.');
    expect(play(hack, right).outcome).toBe('success');
  });

  test('keeps the answer out of the view, and the word too when it is not to be shown', () => {
    expect(Object.keys(viewHack(started()))).toEqual(['settings', 'phase', 'grid', 'words', 'guesses', 'word']);
    expect(viewHack(started({ showWord: false }))).not.toHaveProperty('word');
  });
});

describe('deduction', () => {
  const hack = started({ puzzle: 'deduction' });
  const { words, password } = hack.card as Deduction;
  const wrong = words.filter((word) => word !== password).map(guess);

  test('is won on the fourth attempt, and lost after it', () => {
    expect(play(hack, ...wrong.slice(0, 3), guess(password)).outcome).toBe('success');
    expect(play(hack, ...wrong.slice(0, 4), guess(password)).outcome).toBe('wrong');
  });

  test('spends no attempt on a repeated or unknown word', () => {
    expect(play(hack, wrong[0]!, wrong[0]!, guess('NOWHERE')).guesses).toHaveLength(1);
  });

  test('redeals the password without changing the view', () => {
    const redealt = Array.from({ length: 30 }, (_, seed) => redealHack(hack, Rng.from(seed)));
    expect(new Set(redealt.map(({ card }) => (card as Deduction).password)).size).toBeGreaterThan(5);
    for (const other of redealt) expect(viewHack(other)).toEqual(viewHack(hack));
  });

  test('redeals only to passwords that fit the clues', () => {
    const clued = play(hack, wrong[0]!);
    for (let seed = 0; seed < 30; seed++) {
      const { card } = redealHack(clued, Rng.from(seed));
      expect(play({ ...hack, card }, wrong[0]!).guesses).toEqual(clued.guesses);
    }
  });
});

test.each(['de', 'es', 'fr', 'pl'])('a hack that is started in %s has that language’s words', (language) => {
  const start = (puzzle) =>
    playHack(openHack({ ...DEFAULT_SETTINGS, puzzle }), { type: 'start', language }, Rng.from(1));
  const dealt = [start('word-search').card.word, ...start('deduction').card.words];
  expect(dealt.length).toBeGreaterThan(10);
  expect(dealt.filter((word) => !wordsOf(language).includes(word) || wordsOf('en').includes(word))).toEqual([]);
});
