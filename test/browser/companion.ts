// Works a companion table as a player does.
import type { Locator, Page } from '@playwright/test';
import { expect } from './helpers.ts';

export const sheet = (page: Page): Locator => page.getByRole('dialog').last();
export const row = (page: Page | Locator, name: string, list?: string): Locator =>
  (list ? page.getByRole('list', { name: list }) : page).getByRole('listitem', { name, exact: true });
export const reminders = (page: Page): Locator => page.getByRole('region', { name: 'Reminders' });

export const ruling = (page: Page): Locator => page.getByRole('region', { name: 'Verdict' });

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

/** Presses a button that asks a question, and answers it with a second tap. */
export async function choose(
  page: Page,
  within: Page | Locator,
  name: string | RegExp,
  answer: string | RegExp,
): Promise<void> {
  await tap(within, name);
  const form = await sheet(page).elementHandle();
  await tap(sheet(page), answer);
  await form!.waitForElementState('hidden');
}

export async function fromMenu(page: Page, name: string): Promise<void> {
  await tap(page, 'Menu');
  await tap(sheet(page), name);
}

/** The host has just put the table on the server. The others follow the link that its QR code holds, which it returns. */
export async function gather(host: Page, guests: Readonly<Record<string, Page>>): Promise<string> {
  await expect(host.getByRole('img', { name: /QR code/ })).toBeVisible();
  const link = await host.getByRole('textbox', { name: 'Link to this room' }).inputValue();
  for (const [name, phone] of Object.entries(guests)) {
    await phone.goto(link);
    await tap(phone, name);
  }
  await tap(host, 'To the table');
  return link;
}

export async function accept(page: Page, verdict: string | RegExp): Promise<void> {
  await expect(sheet(page).getByRole('status')).toHaveText(verdict);
  await tap(sheet(page), 'Accept');
  await expect(page.getByRole('dialog').getByText(verdict)).toBeHidden();
}

export async function setUp(page: Page, table: 'survival' | 'arena', mode: string): Promise<void> {
  await page.getByRole('link', { name: 'At a real table' }).tap();
  await page.getByRole('link', { name: `New ${table} table` }).tap();
  await page.getByRole('radio', { name: mode, exact: true }).check();
  if (table === 'arena') await tap(page, 'Remove player 4');
  await namePlayers(page);
}

export async function namePlayers(page: Page): Promise<void> {
  for (const [seat, name] of ['Ana', 'Ben', 'Cy'].entries()) {
    await page.getByRole('textbox', { name: `Player ${seat + 1}` }).fill(name);
  }
}
