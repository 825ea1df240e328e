import { group, panel } from './dive.ts';
import { expect, expectAccessible, PHONE, startRoute, test } from './helpers.ts';

test.use(PHONE);

test('a person asks a bot to go to a room, and its plan outlasts a reload', async ({ page }) => {
  const seats = ['human', { name: 'Marlin', player: 'heuristic' }];
  await page.goto(startRoute('brinelock', { seed: 1, mode: 'co-op', seats, rules: 'none' }));
  await group(page, 'Crew').nth(1).tap();
  await panel(page).getByRole('button', { name: 'Ask Marlin' }).tap();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Moon pool' }).tap();
  await expect(panel(page)).toContainText('Means to go to the Moon pool.');
  await page.reload();
  await expect(page.getByRole('button', { name: /^Moon pool.*Marlin is on the way here/ })).toBeVisible();
});
