import type { Page } from '@playwright/test';
import { DEFAULT_SETTINGS, type HackSettings } from '../../src/puzzles/index.ts';
import { beginPractice } from '../../src/web/hack/practice.ts';
import { atBothSizes, expect, expectAccessible, PHONE, test } from './helpers.ts';
import { answer, deduce, expectVerdict, findWord, press, readCard, terminal } from './terminal.ts';

const NOON = Date.UTC(2030, 0, 1, 12);

/** Opens a seeded sitting on a clock that moves only when the test moves it. */
async function open(page: Page, settings: Partial<HackSettings> = {}): Promise<void> {
  await page.clock.setFixedTime(NOON);
  await page.addInitScript(
    (sitting) => sessionStorage.length === 0 && sessionStorage.setItem('overrule-practice', sitting),
    JSON.stringify(beginPractice('kelp', { ...DEFAULT_SETTINGS, ...settings })),
  );
  await page.goto('#/hack');
}

const setClock = (page: Page, seconds: number): Promise<void> => page.clock.setFixedTime(NOON + seconds * 1000);

test('a word search is won by its first letter, and lost by any other', async ({ page }) => {
  await open(page);
  await press(page, 'Start');
  const place = await findWord(page);
  await atBothSizes(page, expectAccessible);
  await answer(page, place);
  await expectVerdict(page, /Access granted/);

  await press(page, 'Next card');
  await press(page, 'Start');
  const { row, column } = await findWord(page);
  await answer(page, { row: (row % 12) + 1, column });
  await expectVerdict(page, new RegExp(`Access refused.*row ${row}, column ${column}`));
  await expect(terminal(page)).toContainText('1 of 2 hacked');
});

test('deduction is won by heeding the clues, and lost by ignoring them', async ({ page }) => {
  await open(page);
  await page.getByRole('radio', { name: 'Deduction' }).check();
  await press(page, 'Start');
  await expect(page.getByRole('timer')).toHaveText('2:00');
  await atBothSizes(page, expectAccessible);
  await deduce(page);
  await expectVerdict(page, /Access granted/);

  await press(page, 'Next card');
  await press(page, 'Start');
  await deduce(page, 'lose');
  await expectVerdict(page, /Access refused.*No attempts are left/);
  await expect(
    terminal(page)
      .getByRole('listitem')
      .filter({ hasText: /\d shared/ }),
  ).toHaveCount(4);
});

test('a reload keeps the card and the clock, and cannot outrun the deadline', async ({ page }) => {
  await open(page, { difficulty: 'hard' });
  await press(page, 'Start');
  const card = await readCard(page);
  await setClock(page, 20);
  await page.reload();
  await expect(page.getByRole('timer')).toHaveText('0:15');
  expect(await readCard(page)).toBe(card);

  await setClock(page, 37);
  await page.reload();
  await expectVerdict(page, /Access refused.*Time is up/);
});

test('a slideshow card is gone for the last second, and can still be answered', async ({ page }) => {
  await open(page, { timing: 'slideshow' });
  await press(page, 'Start');
  const place = await findWord(page);
  await setClock(page, 59.5);
  await expect.poll(() => readCard(page)).toMatch(/^·+$/);
  await answer(page, place);
  await expectVerdict(page, /Access granted/);
});

test('an untimed card is solved by keyboard alone, however long it takes', async ({ page }) => {
  await open(page, { timing: 'untimed' });
  await expect(page.getByRole('button', { name: 'Start' })).toBeFocused();
  await page.keyboard.press('Enter');
  const { row, column } = await findWord(page);
  await setClock(page, 3600);
  await expect(page.getByRole('timer')).toHaveCount(0);
  // The first arrow puts the cursor on row 6, column 8, and it wraps round from there.
  const keys = ['Down', ...Array((row + 6) % 12).fill('Down'), ...Array((column + 8) % 16).fill('Right')];
  for (const key of keys) await page.keyboard.press(`Arrow${key}`);
  await page.keyboard.press('Enter');
  await expectVerdict(page, /Access granted/);
});

test.describe('by touch', () => {
  test.use({ ...PHONE, sound: true });

  test('a swipe down hides the card and leaves ten seconds to answer', async ({ page, context }) => {
    await open(page);
    await press(page, 'Start');
    const place = await findWord(page);
    const { x, y } = (await page.getByRole('grid').boundingBox())!;
    const screen = await context.newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 100, y: y + 40 }] });
    for (const down of [80, 120, 160]) {
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: x + 100, y: y + down }] });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

    await expect(page.getByRole('timer')).toHaveText('0:10');
    expect(await readCard(page)).toMatch(/^·+$/);
    await answer(page, place);
    await expectVerdict(page, /Access granted/);
  });
});
