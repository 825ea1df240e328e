import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { readPdf } from '../pdf.ts';
import { gather, namePlayers, row, tap } from './companion.ts';
import { downloadFile, expect, expectAccessible, PHONE, pickFile, test } from './helpers.ts';

const fixture = (name: string): string => readFileSync(`test/fixtures/rulebook/${name}`, 'utf8');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const titles = (page: Page) => page.getByRole('list', { name: 'House rules' }).getByRole('heading');

test.use(PHONE);

test('pasted notes become a book, which is put in order, sent and printed', async ({ page, newDevice }) => {
  await page.goto('#/books');
  await expectAccessible(page);
  await link(page, 'Paste text or open a file').click();
  await page.getByLabel('Paste your rules here').fill(fixture('notes.md'));
  await button(page, 'Split into rules').click();
  await expect(page.getByRole('row', { name: '2–5 Cut as usual.' })).toBeVisible();
  await page.getByRole('listitem', { name: 'Match length' }).getByRole('button', { name: 'Join' }).click();
  await page.reload();
  await expect(page.getByRole('heading', { name: '2 rules' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Keep these rules').click();

  await expect(page.getByText('No <b>skunk</b> lines')).toBeVisible();
  await button(page, 'Move down: Muggins').click();
  await button(page, 'Remove: Cutting for the crib').click();
  await expect(titles(page)).toHaveText(['Muggins']);
  await button(page, 'Undo').click();
  await expect(titles(page)).toHaveText(['Cutting for the crib', 'Muggins']);
  await expectAccessible(page);

  await button(page, 'Share').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const friend = await newDevice();
  await friend.goto(await page.getByRole('textbox', { name: 'Link to these rules' }).inputValue());
  await button(friend, 'Keep this book').click();
  await button(friend, 'Print').click();
  const [cover] = await readPdf(await downloadFile(friend, 'Make the PDF'));
  expect(cover!.text).toMatch(/Friday cribbage.*Cutting for the crib.*Muggins/s);
});

test('a new book gets a rule from the builder, and starts a table with it', async ({ page }) => {
  await page.goto('#/books');
  await button(page, 'New rulebook').click();
  await page.getByLabel('Game').fill('Ludo');
  await page.getByLabel('Phases').fill('Moving, Teatime');
  await button(page, 'Save').click();
  await button(page, 'Add a rule').click();
  await page.getByRole('searchbox').fill('reminder');
  await page.getByText('A reminder at a phase').click();
  await button(page, 'Moving').click();
  await page.getByRole('dialog').getByRole('textbox').fill('Sixes roll again.');
  await button(page, 'Done').click();
  await page.getByLabel('Title').fill('Sixes');
  await link(page, 'Done').click();
  await expect(titles(page)).toHaveText(['Sixes']);

  await link(page, 'Start a table').click();
  await button(page, 'Start on this device').click();
  await expect(page.getByText('Sixes roll again.').first()).toBeVisible();
  await button(page, 'Next phase').click();
  await expect(button(page, 'Next round')).toBeVisible();
});

test('a book’s file opens with its record, and a deleted book comes back', async ({ page }) => {
  await page.goto('#/books/import');
  await pickFile(page, 'Open a file', 'ours.rulebook.json', fixture('v1.json'));
  await button(page, 'Keep this book').click();
  await expect(page.getByRole('listitem', { name: 'The weather' })).toContainText('A keeper');
  expect(JSON.parse(String(await downloadFile(page, 'Save as a file')))).toEqual(JSON.parse(fixture('v1.json')));
  await button(page, 'Delete this book').click();
  await button(page, 'Undo').click();
  await expect(page.getByRole('list', { name: 'Your rulebooks' })).toContainText('11 rules');
});

test('on a server, a book’s secret stays on its owner’s phone, its timer runs out, and its puzzle scores', async ({
  page: ana,
  newDevice,
}) => {
  const gain = (of: string) => [{ word: 'change-player-count', how: 'raise', counter: 'Gold', of, amount: 2 }];
  const clauses = [
    { word: 'player-counter', name: 'Gold', start: 0 },
    { word: 'chosen-token', name: 'Bid', faces: ['High', 'Low'] },
    { word: 'timer', name: 'Hurry', length: 1, unit: 'seconds', then: gain('everyone') },
    { word: 'hack', name: 'Safe', puzzle: 'word-search', otherwise: gain('player') },
  ];
  const book = {
    format: 'overrule-rulebook',
    version: 1,
    title: 'Ours',
    rules: [{ id: 'all-in', title: 'All in', clauses }],
  };
  await ana.goto('#/books/import');
  await pickFile(ana, 'Open a file', 'ours.json', JSON.stringify(book));
  await tap(ana, 'Keep this book');
  await link(ana, 'Start a table').tap();
  await namePlayers(ana);
  await tap(ana, 'Start with a phone each');
  const ben = await newDevice(PHONE);
  await gather(ana, { Ben: ben });

  await tap(ben, 'Bid: Choose');
  await tap(ben, 'Low');
  await expect(ana.getByText('Ben lays “Bid” face down.')).toBeVisible();
  await expect(ben.getByRole('button', { name: /peek/ })).toBeVisible();
  await expect(ana.getByRole('button', { name: /peek/ })).toHaveCount(0);

  await tap(row(ben, 'Hurry'), 'Start');
  const gold = row(ana, 'Ben').getByRole('status', { name: 'Gold' });
  await expect(gold).toHaveText('2');

  await tap(ben, /^Safe/);
  await tap(ben.getByRole('region', { name: 'Terminal' }), 'Start');
  await tap(ben, 'Give up');
  await tap(ben, 'Accept');
  await expect(gold).toHaveText('4');
});
