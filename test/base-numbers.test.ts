import { describe, expect, test } from 'vitest';
import { games } from '../src/catalog/index.ts';
import { createSetup, english, withSettings, type Rng } from '../src/kernel/index.ts';
import { checkConformance, randomRequest } from '../src/kernel/testing/index.ts';

const [slagpit, brinelock] = await Promise.all([games.load('slagpit'), games.load('brinelock')]);
const contentOf = (game, settings, more = {}) =>
  createSetup(game, { seed: 1, rules: 'none', options: withSettings({}, settings), ...more }).content;

describe.each([slagpit, brinelock])('$title', (game) => {
  const numbers = Object.entries(game.numbers);
  const content = contentOf(game, []);

  test('each number has a title of its own, and lies in its range at every size', () => {
    expect(new Set(numbers.map(([, { title }]) => english(title))).size).toBe(numbers.length);
    const setups = game.modes.flatMap(({ id, seats }) =>
      [seats.min, seats.max].map((count) => contentOf(game, [], { mode: id, seats: Array(count).fill('random') })),
    );
    const astray = numbers.filter(([, { get, min, max }]) =>
      setups.some((each) => !(get(each) >= min && get(each) <= max)),
    );
    expect(astray.map(([name]) => name)).toEqual([]);
  });

  test('setting a number changes it, and setting it to what it is changes nothing, not even a card’s text', () => {
    for (const [, { get, set, max }] of numbers) {
      expect(get(set(content, max))).toBe(max);
      expect(set(content, get(content))).toEqual(content);
    }
  });

  test('games play, save and keep their secrets with numbers at the ends of their ranges', async () => {
    const request = (rng: Rng) => {
      const plain = randomRequest(game, rng);
      const chosen = numbers.filter(() => rng.int(3) === 0);
      const base = Object.fromEntries(chosen.map(([name, { min, max }]) => [name, rng.pick([min, max])]));
      return { ...plain, options: { ...plain.options, base } };
    };
    expect(await checkConformance(game, { games: 3, request, stopAfter: 120, probeEvery: 30 })).toBeGreaterThan(3);
  });
});

test('a card says its new figure', () => {
  const { weapons, perks } = contentOf(slagpit, ['base.Rebar-Launcher.blast=3', 'BASE.heat=4']);
  expect([weapons['rebar-launcher'].text, perks['hot-blooded'].text]).toEqual([
    'Blast 3.',
    '5 heat each turn, but cannot overheat.',
  ]);
  expect(contentOf(brinelock, ['base.bandage.wounds=2']).items.bandage.text).toBe(
    'Heal 2 wounds of anyone in this room.',
  );
});

test('a bad number is refused with its range, or the nearest name', () => {
  expect(() => contentOf(brinelock, ['base.hand=11'])).toThrow(
    'base.hand: It must be a whole number from 2 to 10, not "11".',
  );
  expect(() => contentOf(brinelock, ['base.hnad=6'])).toThrow('Unknown base number "hnad". Did you mean "hand"?');
});

test('a rule changes a number after the set-up has, and holds it to its range', () => {
  const rule = (id, clause) => ({
    format: 'overrule-rule',
    version: 1,
    game: 'brinelock',
    id,
    title: id,
    clauses: [clause],
  });
  const own = [rule('more', { word: 'adjust', number: 'hand', amount: 2, way: 'more' })];
  const setupWith = (hand) => createSetup(brinelock, { seed: 1, rules: ['more'], own, options: { base: { hand } } });
  expect(setupWith(6)).toMatchObject({ base: { hand: 6 }, numbers: { hand: 8 }, content: { numbers: { hand: 8 } } });
  expect(setupWith(9).numbers).toEqual({ hand: 10 });
  expect(() => brinelock.workshop.compile(rule('huge', { word: 'set', number: 'hand', to: 50 }))).toThrow(
    /from 2 to 10, not 50/,
  );
});
