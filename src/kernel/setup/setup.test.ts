import { expect, test } from 'vitest';
import { toyRegistry } from '../../../test/toy/start.ts';
import { richPrize, titheWithRules as game } from '../../../test/toy/tithe-rules.ts';
import {
  createSetup,
  dependentsOf,
  option,
  readOption,
  readRuleSet,
  Registry,
  switchesOf,
  writeRuleSet,
} from '../index.ts';
import { inEnglish } from '../text/worded.ts';

const setUp = (request) => createSetup(game, { seed: 1, ...request });

test('"all" is the rules that fit the mode', () => {
  expect(Object.keys(setUp({}).rules)).toEqual(['tax-chest', 'double-prize', 'rich-prize']);
  expect(Object.keys(setUp({ mode: 'LONG' }).rules)).toContain('two-dice');
});

test('a rule turns on what it needs, with default options', () => {
  expect(setUp({ rules: ['Double-Prize'] }).rules).toEqual({ 'double-prize': {}, 'rich-prize': { extra: 1 } });
  expect(dependentsOf(game.rules, ['tax-chest', 'double-prize', 'rich-prize'], 'rich-prize')).toEqual([
    'double-prize',
    'rich-prize',
  ]);
});

test('a switch shows its effective value, and why it is locked', () => {
  expect(inEnglish(switchesOf(game.rules, 'short', ['two-dice', 'double-prize']))).toEqual([
    { id: 'tax-chest', on: false },
    { id: 'two-dice', on: false, locked: 'Only in long.' },
    { id: 'double-prize', on: true },
    { id: 'rich-prize', on: true, locked: 'Needed by Double prize.' },
  ]);
});

test('names lose their control characters, and a blank one is filled in', () => {
  const seats = [
    { player: 'human', name: ' Łukasz\u001B ' },
    { player: 'random', name: ' ' },
  ];
  expect(setUp({ seats }).seats.map(({ name }) => name)).toEqual(['Łukasz', 'Player 2']);
});

test.each([
  [{ rules: ['rich-price'] }, 'Unknown house rule "rich-price". Did you mean "rich-prize"?'],
  [{ rules: ['two-dice'] }, 'The rule "two-dice" is only for long, and the mode is short.'],
  [{ mode: 'endless' }, 'Unknown mode "endless". Choose from short, long.'],
  [{ seats: ['human'] }, 'Short is for 2 to 4 seats, not 1.'],
  [
    { seats: ['human', { player: 'human', name: 'x'.repeat(41) }] },
    'At seats[1].name: the most allowed is 40 characters',
  ],
  [{ options: { 'rich-prize': { extra: 6 } } }, 'rich-prize.extra: It must be a whole number from 0 to 5, not "6".'],
  [{ options: { 'rich-prize': { exta: 1 } } }, 'rich-prize: Unknown option "exta". Did you mean "extra"?'],
  [{ rules: 'none', options: { 'rich-prize': { extra: 1 } } }, 'that rule is off'],
])('a bad request %# is refused with its place and cause', (request, message) => {
  expect(() => setUp(request)).toThrow(message);
});

test.each([
  [option.flag('', true), 'FALSE', false],
  [option.integer('', 1, 0, 20), ' 12', 12],
  [option.oneOf('', ['1', 'free']), 1, '1'],
  [option.someOf('', ['graze', 'hit', 'double'], []), 'Double, hit', ['hit', 'double']],
  [option.someOf('', ['hit'], ['hit']), [], []],
])('an option %# can be given as it is typed', (spec, typed, value) => {
  expect(readOption(spec, typed)).toEqual(value);
});

test('a rule set goes to a file and back', () => {
  const ruleSet = { game: 'tithe', name: 'Ours', mode: 'long', rules: { 'rich-prize': { extra: 3 }, 'two-dice': {} } };
  expect(readRuleSet(writeRuleSet(ruleSet), game)).toMatchObject(ruleSet);
  expect(() => readRuleSet(writeRuleSet({ ...ruleSet, game: 'slagpit' }), game)).toThrow('for "slagpit", not tithe');
});

test('a registry loads a game once, when it is wanted, and tries again after a failure', async () => {
  let loads = 0;
  const registry = new Registry({ tithe: async () => (loads++ === 0 ? Promise.reject(new Error('Offline.')) : game) });
  await expect(registry.load('tithe')).rejects.toThrow('Offline.');
  expect([await registry.load('Tithe'), await registry.load('tithe'), loads]).toEqual([game, game, 2]);
});

test('a rule cannot take an id that is in use', async () => {
  await expect(toyRegistry.withRules([richPrize]).load('tithe')).rejects.toThrow(
    'already a rule with the id "rich-prize"',
  );
});
