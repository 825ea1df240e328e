import type { Page } from '@playwright/test';
import { FIGURES } from '../../src/games/brinelock/content/tunings.ts';
import v1 from '../fixtures/browser-storage/v1.local-storage.json' with { type: 'json' };
import { button, exportSave, liveBoard } from './frame.ts';
import { downloadFile, expect, needsRules, pickFile, test } from './helpers.ts';

const rule = (page: Page, name: string) => page.getByRole('switch', { name, exact: true });
const card = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });
const tally = (page: Page) => page.getByText(/^\d+ of \d+ on/);

test('a game starts with the players, rules and options that were chosen, even after a reload and Back', async ({
  page,
}) => {
  needsRules('flag-scoring');
  await page.goto('#/new/slagpit');
  await expect(rule(page, 'Flag scoring')).toBeDisabled();
  await expect(card(page, 'Flag scoring')).toContainText('Only in Capture the flag.');

  await page.getByRole('radio', { name: /^Capture the flag/ }).check();
  await expect(rule(page, 'Flag scoring')).toBeChecked();
  await page.getByRole('radio', { name: 'None', exact: true }).check();
  await rule(page, 'Flag scoring').check();
  await button(card(page, 'Flag scoring'), 'Options').click();
  const target = page.getByRole('textbox', { name: 'Points to win' });
  await target.fill('101');
  await expect(page.getByRole('alert')).toHaveText('A whole number from 1 to 100.');
  await button(page, 'Start game').click();
  await expect(target).toBeFocused();
  await target.fill('7');
  await page.getByLabel('Player 1: name').fill('<b>Łukasz</b>');
  await page.getByLabel('Player 2: played by').selectOption('Random bot');
  await page.getByLabel('Seed').fill('kelp');
  await page.getByRole('searchbox').fill('flag');

  await page.reload();
  await page.getByRole('link', { name: 'How to play' }).click();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('flag');
  await button(page, 'Start game').click();
  await expect(liveBoard(page)).toContainText('<b>Łukasz</b>');
  const { setup } = JSON.parse(await exportSave(page));
  expect(setup).toMatchObject({ mode: 'capture-the-flag', seed: 'kelp' });
  expect(setup.rules).toEqual({ 'flag-scoring': expect.objectContaining({ target: 7, stack: false }) });
  expect(setup.seats[1].player).toBe('random');
});

test('a rule set reaches another device as a link and as a file', async ({ page, newDevice }) => {
  needsRules('cliffs', 'lasers');
  await page.goto('#/new/slagpit?mode=teams&rules=cliffs&set=cliffs.fallPenalty=false');
  await rule(page, 'Lasers').check();
  await button(page, 'Share rules').click();
  const link = await page.getByRole('textbox', { name: 'Link to these rules' }).inputValue();
  const file = await downloadFile(page, 'Save as a file');

  const other = await newDevice();
  const expectShared = async () => {
    await expect(tally(other)).toHaveText(/^2 of/);
    await expect(rule(other, 'Lasers')).toBeChecked();
    await expect(card(other, 'Cliffs and pits')).toContainText('Options (1 changed)');
    await expect(other.getByRole('radio', { name: /^Teams/ })).toBeChecked();
  };
  await other.goto(link);
  await expectShared();
  await button(other, 'Reset').click();
  await expect(tally(other)).not.toHaveText(/^2 of/);
  await pickFile(other, 'Load rules', 'ours.json', `\uFEFF${file.toString().replaceAll('\n', '\r\n')}`);
  await expectShared();

  await pickFile(other, 'Load rules', 'bad.json', file.toString().replace('false', '"maybe"'));
  await expect(other.getByRole('alert')).toContainText('bad.json: cliffs.fallPenalty: It must be true or false');
  await pickFile(other, 'Load rules', 'mode.json', file.toString().replace('"teams"', '"team"'));
  await expect(other.getByText('mode.json: Unknown mode "team". Did you mean "teams"?')).toBeVisible();
  await other.goto('#/new/slagpit?rules=lazers');
  await expect(other.getByText('This link: Unknown house rule "lazers". Did you mean "lasers"?')).toBeVisible();
  await expectShared();
});

test('shared rules start although the last arena does not suit them, and are still there afterwards', async ({
  page,
}) => {
  needsRules('flag-scoring');
  await page.goto('#/new/slagpit');
  await page.getByRole('radio', { name: /Tap Hole/ }).check();
  await page.goto('#/new/slagpit?mode=capture-the-flag&rules=flag-scoring');
  await expect(page.getByText(/was put aside/)).toBeVisible();
  await button(page, 'Start game').click();
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'New game' }).click();
  await expect(tally(page)).toHaveText(/^1 of/);
});

for (const route of ['lab/slagpit?rules=none', 'online/new/slagpit?rules=none']) {
  test(`the rules ticked at ${route} survive a reload`, async ({ page }) => {
    needsRules('lasers');
    await page.goto(`#/${route}`);
    await rule(page, 'Lasers').check();
    await page.reload();
    await expect(tally(page)).toHaveText(/^1 of/);
  });
}

test('settings and a set-up that version 1 stored still apply', async ({ page }) => {
  await page.addInitScript((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
  }, v1);
  await page.goto('#/new/slagpit');
  await expect(button(page, 'Turn sound on')).toBeVisible();
  await expect(tally(page)).toHaveText(/^2 of/);
  await expect(page.getByLabel('Player 1: name')).toHaveValue('Ada');
  await button(page, 'Start game').click();
  await button(page, 'Menu').click();
  await expect(page.getByRole('radio', { name: 'Slow' })).toBeChecked();
});

test('players can be dealt to their seats at random', async ({ page }) => {
  await page.goto('#/new/slagpit');
  await page.getByLabel('Player 1: name').fill('Søren');
  const names = () => page.getByLabel(/^Player \d: name$/).evaluateAll((fields) => fields.map(({ value }) => value));
  const before = await names();
  await expect(async () => {
    await button(page, 'Deal the turn order').click();
    expect(await names()).not.toEqual(before);
  }).toPass({ intervals: [0] });
  expect((await names()).toSorted()).toEqual(before.toSorted());
});

test('a tweaked number lasts through a reload, is kept in place of one out of range, and is played', async ({
  page,
}) => {
  const dialog = page.getByRole('dialog', { name: 'Tweak the game' });
  const hand = dialog.getByRole('textbox', { name: 'Cards in a hand' });
  await page.goto('#/new/brinelock');
  await page.getByRole('radio', { name: /^Solo/ }).check();
  await page.getByRole('radio', { name: 'None', exact: true }).check();
  await button(page, 'Change its numbers').click();
  await dialog.getByRole('searchbox').fill('cards hand');
  await button(dialog, 'More: Cards in a hand').click();

  await page.reload();
  await expect(hand).toHaveValue('7');
  await hand.fill('99');
  await expect(dialog.getByRole('alert')).toHaveText('A whole number from 2 to 10.');
  await button(dialog, 'Close').click();
  await expect(page.getByRole('list', { name: 'Changed numbers' })).toHaveText('Cards in a hand: 7 Usually 6.');
  await button(page, 'Start game').click();
  await expect(liveBoard(page)).toBeVisible();
  expect(JSON.parse(await exportSave(page)).setup.base).toEqual({ hand: 7 });
});

test('classic tuning is remembered, and starts a game with the first release’s numbers', async ({ page }) => {
  await page.goto('#/new/brinelock');
  await rule(page, 'Classic tuning').check();
  await page.goto('#/');
  await page.goto('#/new/brinelock');
  await button(page, 'Start game').click();
  await expect(liveBoard(page)).toBeVisible();
  expect(JSON.parse(await exportSave(page)).setup.content.numbers).toEqual(FIGURES.classic.numbers(2));
});
