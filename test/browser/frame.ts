// The parts of the app that are the same round every game's board.
import type { Locator, Page } from '@playwright/test';
import { downloadFile, expect, pickFile, startRoute } from './helpers.ts';
import { pressTwice } from './slagpit.ts';

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole('button', { name, exact: true });
export const gameLog = (page: Page): Locator => page.getByRole('region', { name: 'Log' });
/** The board, while the person at the screen has a decision to make. */
export const liveBoard = (page: Page): Locator => page.locator('[data-decision]');

/** Two people at one screen, so that nothing happens unless the test does it. */
export const DUEL = { seed: 1, seats: ['Ada', 'Bo'].map((name) => ({ name, player: 'human' })) };

export async function startDuel(page: Page, base = '', request: object = {}): Promise<void> {
  await page.goto(base + startRoute('slagpit', { ...DUEL, ...request }));
  await expect(liveBoard(page)).toBeVisible();
}

/** Does something that answers the open decision, and waits for the next. */
export async function decide(page: Page, act: () => Promise<unknown>): Promise<void> {
  const before = await liveBoard(page).getAttribute('data-decision');
  await act();
  await expect(page.locator(`[data-decision]:not([data-decision="${before}"])`)).toBeVisible();
}

export const spawn = (page: Page): Promise<void> => decide(page, () => pressTwice(page.locator('[data-mark]').first()));

export const endTurn = (page: Page): Promise<void> =>
  decide(page, () => page.getByRole('button', { name: /^End turn/i }).click());

export async function exportSave(page: Page): Promise<string> {
  await button(page, 'Menu').click();
  const save = await downloadFile(page, 'Export save');
  await page.keyboard.press('Escape');
  return save.toString();
}

export async function importSave(page: Page, save: string | Buffer): Promise<void> {
  await page.goto('#/');
  await pickFile(page, 'Import a save', 'game.json', save);
}
