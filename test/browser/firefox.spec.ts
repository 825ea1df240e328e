// The main flows in Firefox, which is slow to open a page, so they share one. Every other spec runs in Chromium.
import { button, DUEL, endTurn, gameLog, liveBoard, spawn } from './frame.ts';
import { expect, needsRules, startRoute, test } from './helpers.ts';
import { startBout } from './rooms.ts';
import { answer, expectVerdict, findWord } from './terminal.ts';

test('the main flows work', async ({ page, newDevice, baseURL }) => {
  needsRules('lasers', 'blowback', 'smartgun', 'deep-hack');
  await test.step('a bout is set up, played, reloaded, finished and replayed', async () => {
    await page.goto('');
    expect(await page.evaluate(() => navigator.userAgent)).toContain('Firefox');
    await page.getByRole('link', { name: 'Set up Slagpit' }).click();
    await page.getByRole('switch', { name: 'Lasers', exact: true }).uncheck();
    for (const player of [4, 3]) await button(page, `Remove player ${player}`).click();
    await page.getByLabel('Seed').fill('1');
    await button(page, 'Start game').click();
    await spawn(page);
    await page.reload();
    await expect(gameLog(page)).toContainText('Player 1 rolls');
    await endTurn(page);

    await button(page, 'Menu').click();
    await button(page, 'Concede').click();
    await button(page.getByRole('dialog', { name: 'Concede as Player 1?' }), 'Concede').click();
    await button(page.getByRole('dialog', { name: 'Game over' }), 'Replay').click();
    await page.getByRole('slider', { name: 'Position' }).press('End');
    await expect(gameLog(page)).toContainText('Player 1 concedes.');
  });

  await test.step('a shared-screen dive is handed over, and resumes after a reload', async () => {
    await page.goto(startRoute('brinelock', { ...DUEL, mode: 'semi-co-op' }));
    await button(page, 'I am Ada').click();
    await expect(liveBoard(page)).toContainText('Secret:');
    await page.reload();
    await button(page, 'I am Ada').click();
    await expect(liveBoard(page)).toBeVisible();
  });

  await test.step('a move in an online room reaches the other player', async () => {
    const bo = await newDevice();
    await startBout(page, bo, baseURL!);
    await spawn(page);
    await expect(gameLog(bo)).toContainText('Ada rolls');
    await bo.close();
  });

  await test.step('a terminal is hacked at a companion table', async () => {
    await page.goto('#/companion');
    await button(page, 'Hack a terminal now').click();
    await button(page, 'Start').click();
    await answer(page, await findWord(page));
    await expectVerdict(page, /Access granted/);
  });

  await test.step('an arena is drawn, kept through a reload, and played on', async () => {
    await page.goto('#/editor');
    await page.getByRole('radio', { name: 'Spawn', exact: true }).check();
    const board = page.getByRole('application');
    for (const key of ['Enter', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'Enter']) await board.press(key);
    await expect(button(page, 'Play')).toBeEnabled();
    await page.reload();
    await button(page, 'Play').click();
    await expect(page.getByRole('application', { name: 'Arena: Untitled arena' })).toBeVisible();
  });

  await test.step('a kit is made into a PDF', async () => {
    await page.goto('#/print/player-aid?rules=smartgun&game=brinelock');
    await button(page, 'Make the PDF').click();
    await expect(page.getByRole('status').filter({ hasText: 'overrule-player-aid.pdf has 1 page' })).toBeVisible();
  });

  await test.step('the lab plots what a switch changes', async () => {
    await page.goto('#/new/slagpit');
    await button(page, 'What does this change? Blowback').click();
    await page.getByText('All figures, plots and replays').click();
    await expect(page.getByRole('dialog').getByRole('img').first()).toBeVisible();
  });
});
