// Plays the deep-hack terminal from what it shows, as a person must.
import type { Locator, Page } from '@playwright/test';
import { candidates, cellAt, type Cell, type Guess } from '../../src/puzzles/index.ts';
import { expect } from './helpers.ts';

export const terminal = (page: Page): Locator => page.getByRole('region', { name: 'Terminal' });
export const press = (page: Page, name: string | RegExp): Promise<void> =>
  terminal(page).getByRole('button', { name }).click();

export async function readCard(page: Page): Promise<string> {
  const cells = terminal(page).locator('tbody td');
  await expect(cells).toHaveCount(12 * 16);
  return (await cells.allTextContents()).join('');
}

export async function findWord(page: Page): Promise<Cell> {
  const card = await readCard(page);
  return cellAt(card.indexOf(await page.getByTestId('sought').innerText()));
}

export async function answer(page: Page, { row, column }: Cell): Promise<void> {
  await terminal(page).locator(`tbody tr:nth-child(${row}) td:nth-of-type(${column})`).click();
  await press(page, `Confirm row ${row}, column ${column}`);
}

/** Guesses until the hack is over: a word that fits every clue, or, to lose, one that does not where there is one. */
export async function deduce(page: Page, aim: 'win' | 'lose' = 'win'): Promise<void> {
  const radios = terminal(page).getByRole('radio');
  await expect(radios.first()).toBeVisible();
  const words = await radios.evaluateAll((inputs) => inputs.map((input) => input.ariaLabel!));
  const guesses: Guess[] = [];
  const verdict = terminal(page).getByRole('alert');
  for (;;) {
    const fitting = candidates(words, guesses, 'shared');
    const ruledOut = words.find((word) => !fitting.includes(word) && guesses.every((guess) => guess.word !== word));
    const word = (aim === 'lose' ? ruledOut : undefined) ?? fitting[0]!;
    await terminal(page).getByRole('radio', { name: word }).check();
    await press(page, `Try ${word}`);
    const clue = terminal(page).getByRole('listitem').filter({ hasText: word });
    await expect(clue).toBeVisible();
    if (await verdict.isVisible()) return;
    guesses.push({ word, likeness: Number(/\d/.exec(await clue.innerText())) });
  }
}

export async function expectVerdict(page: Page, text: RegExp): Promise<void> {
  await expect(terminal(page).getByRole('alert')).toHaveText(text);
}
