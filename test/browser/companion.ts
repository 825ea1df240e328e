// Works a companion table as a player does.
import type { Locator, Page } from '@playwright/test';
import { expect } from './helpers.ts';

export const sheet = (page: Page): Locator => page.getByRole('dialog').last();
export const row = (page: Page, name: string, list?: string): Locator =>
  (list ? page.getByRole('list', { name: list }) : page).getByRole('listitem', { name, exact: true });
export const reminders = (page: Page): Locator => page.getByRole('region', { name: 'Reminders' });

export function tap(within: Page | Locator, name: string | RegExp): Promise<void> {
  return within.getByRole('button', { name, exact: typeof name === 'string' }).tap();
}

export const turnTo = (page: Page, name: string): Promise<void> => tap(page.getByRole('navigation'), name);
export const pick = (page: Page, name: string | RegExp): Promise<void> =>
  sheet(page).getByRole('radio', { name }).check();

/** Presses a button that opens a form, fills it in, and sends it by its button of the same name. */
export async function fillIn(
  page: Page,
  within: Page | Locator,
  name: string,
  fill?: () => Promise<void>,
): Promise<void> {
  await tap(within, name);
  await fill?.();
  const form = await sheet(page).elementHandle();
  await tap(sheet(page), name);
  await form!.waitForElementState('hidden');
}

export async function accept(page: Page, verdict: string | RegExp): Promise<void> {
  await expect(sheet(page).getByRole('status')).toHaveText(verdict);
  await tap(sheet(page), 'Accept');
  await expect(page.getByRole('dialog').getByText(verdict)).toBeHidden();
}

export async function setUp(page: Page, table: 'survival' | 'arena', mode: string): Promise<void> {
  await page.getByRole('link', { name: 'Table companion' }).tap();
  await page.getByRole('link', { name: `New ${table} table` }).tap();
  await page.getByRole('radio', { name: mode, exact: true }).check();
  if (table === 'arena') await tap(page, 'Remove player 4');
  for (const [seat, name] of ['Ana', 'Ben', 'Cy'].entries()) {
    await page.getByRole('textbox', { name: `Player ${seat + 1}` }).fill(name);
  }
}
