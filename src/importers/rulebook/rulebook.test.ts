import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readBook, writeBook } from '../../companion/book/book.ts';
import { Rng } from '../../kernel/index.ts';
import { RULE_FILE_LIMITS, writeRuleFile } from '../../workshop/index.ts';
import { bookOfSplit, joinedUp, readText, splitAt, splitText } from './index.ts';

const NOTES = readFileSync(new URL('../../../test/fixtures/rulebook/notes.md', import.meta.url), 'utf8');

const imported = (text: string | Uint8Array) => bookOfSplit(splitText(readText(text)), 'Untitled');
const titlesIn = (text: string) => imported(text).book.rules.map(({ title }) => title);
const tablesIn = (text: string) =>
  imported(`EVENTS\n${text}`)
    .book.rules.flatMap(({ clauses }) => clauses.filter(({ word }) => word === 'roll-table'))
    .map(
      ({ dice, sides, results }) =>
        `${dice}d${sides}: ${results.map(({ from, to = from, text }) => `${from}-${to} ${text}`).join('; ')}`,
    );

test('makes a rule of each heading, and a roll table of a table of die results alone', () => {
  const { book, warnings } = imported(NOTES);
  expect(warnings).toEqual([]);
  expect(book).toMatchObject({
    title: 'Friday cribbage',
    about: 'What we have settled on so far. Argue before the deal, and not after it.',
  });
  expect(book.rules).toMatchObject([
    {
      id: 'muggins',
      credit: 'the kitchen table',
      clauses: [{ text: expect.stringContaining('call them out and peg') }],
    },
    {
      id: 'cutting-for-the-crib',
      clauses: [
        { word: 'note' },
        {
          word: 'roll-table',
          dice: 1,
          sides: 6,
          results: [{ from: 1 }, { from: 2, to: 5, text: 'Cut as usual.' }, { from: 6 }],
        },
      ],
    },
    {
      id: 'match-length',
      clauses: [{ text: expect.stringMatching(/^Players \| Holes\n2 \| 121\n3 \| 61\n\n- No <b>skunk<\/b>/) }],
    },
  ]);
});

test('reads the same with Windows line ends, and in UTF-16', () => {
  const windows = `\uFEFF${NOTES.replaceAll('\n', '\r\n')}`;
  for (const file of [windows, Buffer.from(windows, 'utf16le')]) expect(imported(file)).toEqual(imported(NOTES));
});

test.each([
  [
    'capitals',
    'OUR RULES\n\nFREE PARKING:\nTake the pot.\n\n  2. ŻÓŁTA KARTKA\nMiss a turn.\nNO EXCEPTIONS.',
    ['FREE PARKING', '2. ŻÓŁTA KARTKA'],
  ],
  ['headings after no-break spaces', '##\u00A0One\nA.\n##\u00A0Two\nB.', ['One', 'Two']],
  ['underlines', 'One\n---\nA.\n\nTwo\n---\nB.', ['One', 'Two']],
  ['bold lines', '**One**\nA.\n**Two**\nB.', ['One', 'Two']],
  ['headings, but not in code', '## One\n```\n# not one\n```\n## Two\nALL IN CAPITALS', ['One', 'Two']],
  ['headings, but not front matter', '---\ntags: cards\n---\n## One\nA.\n## Two\nB.', ['One', 'Two']],
  ['capitals, but not results', 'TRAPS\nRoll a d6.\n1-3 MISS\n4-6 HIT', ['TRAPS']],
])('finds titles by %s', (_, text, titles) => expect(titlesIn(text)).toEqual(titles));

test.each([
  ['Roll a die:\n1-2: Rain\n3, 5 - Sun\n4 Fog\n6) Snow', ['1d6: 1-2 Rain; 3-3 Sun; 5-5 Sun; 4-4 Fog; 6-6 Snow']],
  ['2d6 | Effect\n-|-\n6 or less | Miss\n7-9 | Half\n10+ | Hit', ['2d6: 2-6 Miss; 7-9 Half; 10-12 Hit']],
  [
    '| Roll | Who | What |\n|-|-|-|\n| 01-50 | You | Pay |\n| 51-00 | All | |',
    ['1d100: 1-50 Who: You · What: Pay; 51-100 Who: All'],
  ],
  ['W20\tEreignis\n1-19\tNichts\n20\tAlles', ['1d20: 1-19 Nichts; 20-20 Alles']],
  ['With a d6:\n1. Shuffle\n2. Deal\n3. Play', []],
  ['Roll a d6 for each.\n| Players | Cards |\n|-|-|\n| 1-3 | Five |\n| 4-6 | Four |', []],
])('reads %j as %j', (text, tables) => expect(tablesIn(text)).toEqual(tables));

test('keeps a table whose results overlap as text, and says so', () => {
  const { book, warnings } = imported('## A\n| d6 | Effect |\n|-|-|\n| 1-4 | Rain |\n| 4-6 | Sun |');
  expect(book.rules[0].clauses).toEqual([{ word: 'note', text: 'd6 | Effect\n1-4 | Rain\n4-6 | Sun' }]);
  expect(warnings).toEqual(['A table in “A” does not fit the results of its dice, so it stays text.']);
});

test('loses no word of any text, and keeps every rule within its limits', () => {
  const rng = Rng.from('import');
  for (let round = 0; round < 40; round++) {
    let count = 0;
    const word = () => `Q${count++}Z`;
    const words = (most: number) => Array.from({ length: 1 + rng.int(most) }, word).join(' ');
    const makers = [
      () => `${'#'.repeat(1 + rng.int(3))} ${words(20)}`,
      () => `${words(rng.pick([5, 5, 5, 3000]))}.`,
      () => words(2),
      () => `| d6 ${word()} | ${word()} |\n|-|-|\n| 1-3 | ${words(120)} | ${word()} |\n| 4-6 | ${word()} |`,
      () => `d4\n1-2 ${word()}\n3-4 ${word()}`,
      () => `**${word()}** <i>${word()}</i> [${word()}](${word()})`,
      () => `By: ${words(15)}`,
      () => rng.pick(['', '---', '```', '===', '>']),
    ];
    const text = [word(), ...Array.from({ length: 25 }, () => rng.pick(makers)())].join('\n');
    const { book } = imported(text);
    expect(new Set(writeBook(book).match(/Q\d+Z/g)).size).toBe(count);
    expect(readBook(writeBook(book))).toEqual(book);
    for (const rule of book.rules) expect(Buffer.byteLength(writeRuleFile(rule))).toBeLessThan(RULE_FILE_LIMITS.bytes);
  }
});

test('gives rules with one title different ids', () => {
  expect(imported('## A\nx\n## A 2\nx\n## A\nx\n## None\nx').book.rules.map(({ id }) => id)).toEqual([
    'a',
    'a-2',
    'a-3',
    'my-none',
  ]);
});

test.each([
  ['x'.repeat(1024 * 1024 + 1), /limit is 1 MB/],
  [' \n', /no text/],
  ['PK\x03\x04\0\0', /not plain text/],
  [Buffer.from('RULES\nCafé', 'latin1'), /line 2 .* UTF-8/],
  ['## A\nx\n'.repeat(5001), /room for 5,000 rules/],
])('refuses text number %#', (text, why) => expect(() => imported(text)).toThrow(why));

describe('a correction', () => {
  const split = splitText('Hello.\nONE\nFirst.\nSecond thoughts\nLater.\nTWO\nLast.');

  test('joins a rule to the text above it', () => {
    expect(joinedUp(split, 1).sections).toEqual([
      { title: 'ONE', body: 'First.\nSecond thoughts\nLater.\n\nTWO\n\nLast.' },
    ]);
    expect(joinedUp(split, 0)).toMatchObject({
      about: expect.stringMatching(/^Hello.\n\nONE\n\nFirst/),
      sections: [{ title: 'TWO' }],
    });
  });

  test('starts a new rule at a line', () => {
    expect(splitAt(split, 0, 1).sections.slice(0, 2)).toEqual([
      { title: 'ONE', body: 'First.' },
      { title: 'Second thoughts', body: 'Later.' },
    ]);
    expect(splitAt(split, -1, 0)).toMatchObject({ about: '', sections: [{ title: 'Hello.' }, {}, {}] });
  });
});
