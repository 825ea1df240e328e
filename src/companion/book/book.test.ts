import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { games } from '../../catalog/index.ts';
import { LANGUAGES, loadLanguage } from '../../catalog/languages.ts';
import { withTables } from '../../catalog/tables.ts';
import { readSave, Rng, writeSave } from '../../kernel/index.ts';
import { anyTable } from '../any/index.ts';
import { Evening } from '../table/testing.ts';
import { bookCode, bookFromCode, makeBook, readBook, requestOfBook, writeBook } from './book.ts';
import { exampleBooks } from './examples/index.ts';
import { recordOfRules, withEvenings } from './record.ts';

const fixture = (name: string): string =>
  readFileSync(new URL(`../../../test/fixtures/rulebook/${name}`, import.meta.url), 'utf8');
const stored = readBook(fixture('v1.json'));
const note = (id: string, text = 'So.') => ({ id, title: id, clauses: [{ word: 'note', text }] });

test('a book of version 1 opens whole, from its file and from its link', () => {
  expect(JSON.parse(writeBook(stored))).toEqual(JSON.parse(fixture('v1.json')));
  expect(bookFromCode(fixture('v1.link.txt').trim())).toEqual({ ...stored, evenings: [] });
  expect(bookFromCode(bookCode(stored)!)).toEqual({ ...stored, evenings: [] });
});

test('a table that was saved with a book opens with its counts, its secret, its timer and its puzzle', async () => {
  const match = await readSave(fixture('v1-table.save.json'), withTables(games));
  const rows = (seat: number, id: string) =>
    match
      .view(seat)
      .world.pages.flatMap(({ cards }) => cards.flatMap(({ ledgers }) => ledgers))
      .find((each) => each.id === id).rows;
  expect(rows(0, 'player.points').map(({ cells }) => cells.count)).toEqual([0, 13, 0]);
  expect([0, 1].map((seat) => rows(seat, 'a-quiet-promise:Promise')[0].cells.face)).toEqual([1, undefined]);
  expect(match.view(2).world).toMatchObject({
    timer: { label: 'Make up your mind' },
    puzzle: { hack: { phase: 'running' } },
  });
});

test('a book that is too long for a link has no code', () => {
  const rng = Rng.from('long');
  const noise = () => Array.from({ length: 1000 }, () => rng.int(46_656).toString(36)).join(' ');
  expect(
    bookCode(makeBook({ title: 'Long', rules: Array.from({ length: 40 }, (_, at) => note(`a${at}`, noise())) })),
  ).toBeUndefined();
});

test.each([
  [{ version: 2 }, /version 2.*Update/],
  [{ rules: [note('a'), note('a')] }, /At rules\[1\]\.id: Two rules/],
  [{ rules: [{ ...note('a'), clauses: [{ word: 'timr' }] }] }, /At rules\[0\]\.clauses\[0\].*"timer"/],
  [{ phasse: [] }, /Did you mean "phases"/],
  [{ id: '../up' }, /At id/],
  [{ title: '', game: ' ' }, /needs a "title"/],
])('%j is refused', (changes, why) => expect(() => readBook(JSON.stringify({ ...stored, ...changes }))).toThrow(why));

test('evenings add up for each rule, and two records of one evening count once', () => {
  const evening = (id: string, at: number, up: number) => ({
    id,
    at,
    players: [],
    winners: [],
    rules: { a: { hash: '', up, down: 1 } },
  });
  const book = withEvenings(
    { ...stored, evenings: [evening('y', 2, 0), evening('z', 3, 1)] },
    { evenings: [evening('x', 1, 2), evening('y', 2, 3)] },
    10,
  );
  expect(book.evenings.map(({ id }) => id)).toEqual(['x', 'y', 'z']);
  expect([...recordOfRules(book)]).toEqual([['a', { played: 3, up: 6, down: 3 }]]);
});

test.each(LANGUAGES)('the examples are sound books in %s', async (code) => {
  expect(exampleBooks(await loadLanguage(code)).map(({ rules }) => rules.length)).toEqual([3, 4, 4]);
});

test('a table takes 150 rules of a book, of which 20 may be more than text', async () => {
  const counter = (id: string) => ({ id, title: id, clauses: [{ word: 'game-counter', name: id, start: 0 }] });
  const some = (make: typeof note | typeof counter, length: number) =>
    Array.from({ length }, (_, index) => make(`${make.name}-${index}`));
  const book = makeBook({ title: 'Long', rules: [...some(counter, 21), ...some(note, 151)] });
  const { match } = new Evening(anyTable, requestOfBook(book));
  const ids = Object.keys((await readSave(writeSave(match.record), withTables(games))).setup.rules);
  expect(ids).toHaveLength(150);
  expect(ids.filter((id) => id.startsWith('counter'))).toHaveLength(20);

  const start = (rules: typeof book.rules) => () => new Evening(anyTable, requestOfBook(book, rules));
  expect(start(book.rules.slice(0, 30))).toThrow('21 rules from the workshop here, and the limit is 20');
  expect(start(book.rules.slice(21))).toThrow('151 rules from the workshop here, and the limit is 150');
});
