// The main flows in Firefox. Every other spec runs in Chromium.
import { findFirefox } from '../../scripts/setup/browser.js';
import { button, DUEL, endTurn, gameLog, liveBoard, spawn } from './frame.ts';
import { expect, startRoute, test } from './helpers.ts';

test.use({ browserName: 'firefox', channel: 'moz-firefox', launchOptions: { executablePath: findFirefox() } });

test('a bout is set up, played, reloaded, finished and replayed', async ({ page }) => {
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

test('a shared-screen dive is handed over, and resumes after a reload', async ({ page }) => {
  await page.goto(startRoute('brinelock', { ...DUEL, mode: 'semi-co-op' }));
  await button(page, 'I am Ada').click();
  await expect(liveBoard(page)).toContainText('Secret:');
  await page.reload();
  await button(page, 'I am Ada').click();
  await expect(liveBoard(page)).toBeVisible();
});
