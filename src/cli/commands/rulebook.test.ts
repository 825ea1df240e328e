import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { overrule, scratch } from '../../../test/cli.ts';
import { readPdf } from '../../../test/pdf.ts';

const FIXTURES = 'test/fixtures/rulebook';

async function imported(text: string, ...flags: string[]) {
  const [from, file] = [join(scratch(), 'Our notes.txt'), join(scratch(), 'book.json')];
  writeFileSync(from, text);
  return { file, ...(await overrule(['rulebook', 'import', from, '-o', file, '--json', ...flags])) };
}

async function printed(kit: string, book: string, ...flags: string[]) {
  const file = join(scratch(), 'book.pdf');
  const { code, stderr, json } = await overrule(['print', kit, '--rules', book, '-o', file, '--json', ...flags]);
  expect(code, stderr).toBe(0);
  return { pages: await readPdf(readFileSync(file)), warnings: json().warnings };
}

test('imports a text, and --rules takes what it writes', async () => {
  const { file, json } = await imported(readFileSync(`${FIXTURES}/notes.md`, 'utf8'), '--game', 'Cribbage');
  expect(json()).toEqual({
    title: 'Friday cribbage',
    rules: [
      { id: 'muggins', title: 'Muggins' },
      { id: 'cutting-for-the-crib', title: 'Cutting for the crib' },
      { id: 'match-length', title: 'Match length' },
    ],
    warnings: [],
  });
  const { pages } = await printed('rulebook', file);
  expect(pages.map(({ text }) => text)).toEqual([
    expect.stringMatching(/Cribbage.*Friday cribbage.*Contents.*Muggins 2/s),
    expect.stringMatching(/2–5 Cut as usual.*<b>skunk<\/b>.*Credits.*the kitchen table/s),
  ]);
  expect((await printed('player-aid', file)).pages[0].text).toContain('Muggins');
  const played = await overrule([
    'play',
    'slagpit',
    '--rules',
    file,
    '--seats',
    'random,random',
    '--seed',
    '1',
    '--json',
  ]);
  expect([played.json().rules, played.stderr]).toEqual([
    [],
    expect.stringContaining('none of its rules acts in Slagpit'),
  ]);
});

test('writes nothing for a text that is too large', async () => {
  const { file, code, stderr } = await imported('x'.repeat(1024 * 1024 + 1));
  expect([code, stderr, existsSync(file)]).toEqual([2, expect.stringContaining('1 MB'), false]);
});

test('prints a book’s options, and its pieces from the front of a sheet, where the contents say', async () => {
  const { pages } = await printed(
    'rulebook',
    `${FIXTURES}/v1.json`,
    '--set',
    'the-trough.prize=17',
    '--paper',
    'letter',
  );
  expect(pages[1].text).toMatch(/Points of the player by 17/);
  const sheet = Number(/To cut out (\d+)/.exec(pages[0].text)![1]);
  expect(sheet % 2).toBe(1);
  const pieces = pages
    .slice(sheet - 1)
    .filter((_, index) => index % 2 === 0)
    .flatMap(({ items }) => items.map(({ text }) => text));
  expect(['Piglet', 'Key', 'Fair', 'Fog'].map((name) => pieces.filter((text) => text === name).length)).toEqual([
    2, 4, 3, 1,
  ]);
});

test('prints every word of a long rule inside the margins, and warns of letters that it cannot print', async () => {
  const words = Array.from({ length: 2500 }, (_, index) => `w${index}`);
  const { file } = await imported(`LONG\n${words.join(' ')}\n${'m'.repeat(400)}\nSHORT\n麻雀`);
  const { pages, warnings } = await printed('rulebook', file);
  expect(pages.flatMap(({ text }) => text.match(/w\d+/g) ?? [])).toEqual(words);
  for (const { items, height } of pages)
    expect(items.filter(({ text, y }) => /^[wm]/.test(text) && y > height - 24)).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining('麻雀')]);
});
