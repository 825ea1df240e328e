import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LAST_BELL, OTHER_BELL } from '../../../../test/own-rules.ts';
import { stubStorage } from '../../../../test/storage.ts';
import { slagpitGame } from '../../../games/slagpit/index.ts';
import { cardOfRule, cardOfSet } from './cards.ts';
import { readForShelf, writeShelf } from './shelf-file.ts';
import { copyOf, keep, keepAll, readShelf, ruleAt, shelve, unshelve } from './shelf.ts';

const fixture = (path) => readFileSync(`test/fixtures/${path}`, 'utf8');
const titles = () => readShelf().rules.map(({ file }) => file.title);
const take = (text) => keepAll(readForShelf(text, [slagpitGame]).files);

beforeEach(() => stubStorage());
afterEach(() => vi.unstubAllGlobals());

test('two rules with one id are both kept, and one rule is kept once whatever its id', () => {
  const key = keep(LAST_BELL);
  keep(OTHER_BELL);
  expect(keep({ ...LAST_BELL, id: 'last-bell-2' })).toBe(key);
  expect([titles().sort(), ruleAt(key)]).toEqual([['Last bell', 'Other bell'], LAST_BELL]);
});

test('an edit puts a rule first, and opening it does not', () => {
  shelve('a', LAST_BELL, 1);
  shelve('b', OTHER_BELL, 2);
  shelve('a', LAST_BELL, 3);
  expect(titles()).toEqual(['Other bell', 'Last bell']);
  shelve('a', { ...LAST_BELL, title: 'Edited' }, 4);
  expect(titles()).toEqual(['Edited', 'Other bell']);
});

test('undoing a deletion does not overwrite what another tab has since put there', () => {
  shelve('a', LAST_BELL, 1);
  const putBack = unshelve('a');
  expect(titles()).toEqual([]);
  shelve('a', OTHER_BELL, 2);
  putBack();
  expect(titles()).toEqual(['Other bell', 'Last bell']);
});

test('a copy has a title and an id of its own', () => {
  keep(LAST_BELL);
  keep(copyOf(LAST_BELL, readShelf()));
  expect(copyOf(LAST_BELL, readShelf())).toEqual({ ...LAST_BELL, id: 'last-bell-3', title: 'Last bell (3)' });
});

test('a damaged entry and a later release’s are named, and the later one is exported as it is', () => {
  const later = { ...LAST_BELL, version: 9, title: 'From later' };
  stubStorage({
    'overrule-workshop:a': JSON.stringify({ changed: 1, file: LAST_BELL }).slice(0, 150),
    'overrule-workshop:b': JSON.stringify({ changed: 1, file: later }),
  });
  expect(readShelf().unreadable).toMatchObject([
    { name: 'Last bell', problem: 'It is damaged.' },
    { name: 'From later', problem: expect.stringContaining('Update Overrule') },
  ]);
  expect(() => ruleAt('b')).toThrow('From later cannot be opened.');
  expect(JSON.parse(writeShelf(readShelf())).files).toEqual([later]);
});

test('a browser with no room says so', () => {
  stubStorage({}, () => {
    throw new DOMException('', 'QuotaExceededError');
  });
  expect(() => keep(LAST_BELL)).toThrow('no room to keep it');
});

test.each([
  ['the storage', () => stubStorage(JSON.parse(fixture('workshop-shelf/v1.local-storage.json')))],
  ['the file', () => take(fixture('workshop-shelf/v1.json'))],
])('%s of version 1 opens, and importing its export adds nothing', (_name, open) => {
  open();
  const { rules, sets } = readShelf();
  expect(rules.map((entry) => cardOfRule(slagpitGame, entry).playable?.rule)).toEqual([LAST_BELL]);
  expect(sets.map((entry) => cardOfSet(slagpitGame, entry))).toMatchObject([
    { title: 'Short nights', text: 'Last bell · Heat in each turn: 3 · Cliffs and pits' },
  ]);
  expect(take(writeShelf(readShelf()))).toBe(0);
});

test('a shelf’s entries are read as loosely as files of their own, and one that cannot be played is kept and named', () => {
  const later = { ...LAST_BELL, version: 9 };
  const files = [{ ...LAST_BELL, game: 'Slagpit ' }, later];
  expect(readForShelf(JSON.stringify({ format: 'overrule-shelf', version: 1, files }), [slagpitGame])).toEqual({
    files: [LAST_BELL, later],
    warnings: [expect.stringMatching(/^Item 2 is kept, but cannot be played.*Update Overrule/)],
  });
});

test('one rule or one rule set is imported by itself', () => {
  expect([take(fixture('rule/v1.json')), take(fixture('rule-set/v1.json'))]).toEqual([1, 1]);
  expect([titles(), readShelf().sets[0].file.name]).toEqual([['Last bell'], 'Thursday nights']);
});

test.each([
  [{ ...LAST_BELL, clauses: [{ word: 'whem' }] }, 'at clauses[0]: There is no word "whem".'],
  [{ ...LAST_BELL, needs: ['clifs'] }, 'Did you mean "cliffs"?'],
  [{ format: 'overrule-shelf', version: 2 }, 'Update Overrule'],
  [{ format: 'overrule-save' }, 'This is not a rule, a rule set or a shelf'],
])('an import that cannot be used is refused: %#', (file, message) => {
  expect(() => take(JSON.stringify(file))).toThrow(message);
});
