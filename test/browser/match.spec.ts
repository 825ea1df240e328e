// A match on this device: saving, undo, tabs, the curtain and replays.
import type { Page } from '@playwright/test';
import { botStream, playRecorded } from '../../src/bots/play.ts';
import { games } from '../../src/catalog/index.ts';
import { createSetup, Match, writeSave } from '../../src/kernel/index.ts';
import {
  button,
  decide,
  DUEL,
  endTurn,
  exportSave,
  gameLog,
  importSave,
  liveBoard,
  spawn,
  startDuel,
} from './frame.ts';
import { downloadFile, expect, expectAccessible, startRoute, test } from './helpers.ts';

test('an undo past a roll needs the other person’s consent', async ({ page }) => {
  await startDuel(page);
  await spawn(page);
  await expect(page.getByRole('log', { name: 'Announcements' })).toContainText(/Ada rolls .* for movement/);

  await button(page, 'Undo').click();
  const asking = page.getByRole('dialog', { name: 'Undo Ada’s last choice?' });
  await expect(asking).toContainText(/consent of Bo.*Ada rolls/);
  await expectAccessible(page);
  await button(asking, 'Refuse').click();
  await expect(asking).toBeHidden();
  await expect(gameLog(page)).toContainText('Ada rolls');

  await button(page, 'Undo').click();
  await decide(page, () => button(asking, 'Agree').click());
  await page.reload();
  await expect(liveBoard(page)).toBeVisible();
  await expect(gameLog(page)).not.toContainText('Ada rolls');
  await expect(page.getByRole('log', { name: 'Announcements' })).not.toContainText('Round 1');
});

test('a standing order is kept with the game', async ({ page }) => {
  await startDuel(page);
  await button(page, 'Menu').click();
  const order = page.getByRole('dialog').getByRole('combobox').first();
  await order.selectOption('Ask me each time');
  await expect(order).toHaveValue('ask');
  await page.reload();
  await button(page, 'Menu').click();
  await expect(order).toHaveValue('ask');
});

test('two tabs on one game stay in step', async ({ page, context }) => {
  await startDuel(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(liveBoard(other)).toBeVisible();

  await decide(other, () => spawn(page));
  await decide(page, () => endTurn(other));
  await expect(gameLog(page)).toContainText(/Bo.s turn/);
  expect(await exportSave(other)).toBe(await exportSave(page));
});

test('a bad save is refused with its cause, a good one is a new game, and neither touches the game in play', async ({
  page,
}) => {
  await startDuel(page);
  await spawn(page);
  const game = page.url();
  const save = await exportSave(page);
  const edited = (change: object) => JSON.stringify({ ...JSON.parse(save), ...change });

  for (const [file, message] of [
    ['', 'game.json: The file is empty.'],
    [save.slice(0, 2000), 'Line 1, column'],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), 'not text in UTF-8'],
    ['['.repeat(100), 'nested more than 64 levels deep'],
    [edited({ format: 'overrule-rules' }), 'This is not a save'],
    [edited({ version: 99 }), 'This is a save of version 99'],
    [edited({ state: {} }), 'At state: this part of the save is damaged'],
  ] as const) {
    await importSave(page, file);
    await expect(page.getByRole('alert').last()).toContainText(message);
  }
  const saved = page.getByRole('region', { name: 'Your games' }).getByRole('listitem');
  await expect(saved).toHaveCount(1);

  await importSave(page, `\uFEFF${save}`);
  await expect(liveBoard(page)).toBeVisible();
  await endTurn(page);
  await page.goto('#/');
  await expect(saved).toHaveCount(2);
  await button(saved.first(), 'Delete').click();
  await button(page, 'Delete for good').click();
  await expect(saved).toHaveCount(1);
  expect((await downloadFile(page, 'Export')).toString()).toBe(save);
  await saved.getByRole('link').click();
  await expect(page).toHaveURL(game);
});

const SEMI_CO_OP = { ...DUEL, mode: 'semi-co-op' };

async function startDive(request: object): Promise<Match> {
  const definition = await games.load('brinelock');
  return Match.start(definition, createSetup(definition, request));
}

/** Which seats' secret objectives are anywhere in the page. */
async function secretsShown(page: Page, match: Match): Promise<number[]> {
  const text = await page.locator('body').textContent();
  return match.game.seats.filter((seat) => text!.includes(match.viewAt(0, 'all').world.crew[seat].objective.title));
}

test('a curtain keeps each person’s secrets from the next, through a reload', async ({ page }) => {
  const match = await startDive(SEMI_CO_OP);
  const expectSecrets = (...seats: number[]) => expect.poll(() => secretsShown(page, match)).toEqual(seats);
  await page.goto(startRoute('brinelock', SEMI_CO_OP));
  const curtain = page.getByRole('group', { name: 'Hand-over' });
  await expect(curtain).toContainText('Pass the screen to Ada');
  await expectSecrets();
  await expectAccessible(page);

  await button(curtain, 'I am Ada').click();
  await expectSecrets(0);

  await page.reload();
  await button(curtain, 'Someone else wants a look first').click();
  await expectSecrets();
  await button(curtain, 'I am Bo').click();
  await expectSecrets(1);
  await button(page, 'Done looking').click();
  await expect(curtain).toContainText('Pass the screen to Ada');
  await expectSecrets();
});

test('one click on Undo does not remove a result', async ({ page }) => {
  const match = await startDive({ seed: 5, mode: 'solo', seats: ['human'], rules: 'none' });
  for (let [open] = match.game.decisions; open; [open] = match.game.decisions) {
    match.submit({ type: 'choose', seat: 0, decision: open.id, choice: match.view(0).decisions[0]!.default });
  }
  await importSave(page, writeSave(match.record));
  await button(page.getByRole('dialog', { name: 'Game over' }), 'Close').click();
  await button(page, 'Undo').dblclick();
  await button(page, 'Keep the result').click();
  await expect(button(page, 'Show the result')).toBeVisible();
  await button(page, 'Undo').click();
  await button(page, 'Undo and play on').click();
  await expect(liveBoard(page)).toBeVisible();
});

test('a scrub of the replay shows its step at once, at any speed', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install({ time: 0 });
  await page.goto(`#/watch/slagpit?setup=${JSON.stringify({ seed: 5, seats: ['random', 'random'] })}&step=16`);
  await page.getByLabel('Speed').selectOption('slow');
  const told = await gameLog(page).textContent();
  await page.clock.pauseAt(3_600_000);
  for (const step of ['6', '16']) {
    await page.getByRole('slider', { name: 'Position' }).fill(step);
    await expect(page.getByRole('group', { name: 'Replay' })).toHaveText(new RegExp(`^${step} /`));
  }
  await expect(gameLog(page)).toHaveText(told!);
});

test('co-op has open hands until they are turned off', async ({ page }) => {
  await page.goto(startRoute('brinelock', { ...DUEL, mode: 'co-op', rules: 'none' }));
  await expect(liveBoard(page)).toBeVisible();
  await button(page, 'Menu').click();
  await page.getByRole('switch', { name: 'Open hands' }).click();
  await expect(page.getByRole('group', { name: 'Hand-over' })).toBeVisible();
});

test('a link replays the very game that bots play from its seed, for any seat', async ({ page }) => {
  const request = { seed: 5, mode: 'semi-co-op', seats: ['random', 'random'] } as const;
  const match = await startDive(request);
  playRecorded(match, botStream(request.seed));

  await page.goto(`#/watch/brinelock?setup=${JSON.stringify(request)}`);
  await expect(page.getByLabel('Watch')).toHaveValue('all');
  for (const seat of [1, 0]) {
    await page.getByLabel('Watch').selectOption(`As Player ${seat + 1}`);
    await expect.poll(() => secretsShown(page, match)).toEqual([seat]);
  }

  const step = String(match.history.length - 3);
  await page.getByRole('slider', { name: 'Position' }).fill(step);
  await page.getByRole('link', { name: /front page/ }).click();
  await page.goBack();
  await page.reload();
  await expect(page.getByRole('slider', { name: 'Position' })).toHaveValue(step);
  await expect(page.getByLabel('Watch')).toHaveValue('0');
  await button(page, 'Play back').click();
  await expect(page.getByRole('status').filter({ hasText: match.game.outcome!.reason }).first()).toBeVisible();
  expect(JSON.parse((await downloadFile(page, 'Export save')).toString()).state).toEqual(match.record.state);
});
