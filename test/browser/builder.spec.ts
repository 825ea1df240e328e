import { expect, expectAccessible, pressKey, test } from './helpers.ts';

test.use({ viewport: { width: 360, height: 553 }, hasTouch: true });

test('a rule is built by touch and by keyboard, lasts through a reload, is undone and is played', async ({ page }) => {
  const sheet = page.getByRole('dialog');
  const sentences = page.getByRole('list', { name: 'Sentences' });
  const blank = (name: string) => sentences.getByRole('button', { name, exact: true });
  const pick = (name: string) => page.getByRole('option', { name }).first().tap();

  await page.goto('./');
  await expect(page.getByRole('link', { name: 'Make a Slagpit rule' })).toBeInViewport({ ratio: 1 });
  await page.getByRole('link', { name: 'Make a Slagpit rule' }).tap();
  await pick('When something happens');
  await pick('a turn starts');
  await expect(sheet).toContainText('When a turn starts, ?.');
  await expectAccessible(page);
  await pick('heal fighters by amount');
  await sheet.getByRole('button', { name: '3', exact: true }).tap();
  await expect(blank('amount: 3')).toBeVisible();

  await blank('moment: a turn starts').focus();
  await pressKey(page, 'Enter');
  await sheet.getByRole('searchbox').focus();
  await page.keyboard.type('round ends');
  await expect(sheet.getByRole('option').first()).toHaveAttribute('data-focused');
  await pressKey(page, 'Enter');
  await expect(blank('moment: a round ends')).toBeFocused();
  await expect(page.getByRole('contentinfo')).toContainText('so it is now “all fighters”.');
  await expectAccessible(page);

  await page.reload();
  await expect(blank('fighters: all fighters')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).tap();
  await expect(blank('fighters: the fighter')).toBeVisible();
  await page.getByLabel('Title').fill('Second wind');
  await page.getByRole('link', { name: 'Play', exact: true }).tap();
  await expect(page).toHaveURL(/#\/play\//);
  await page.getByRole('button', { name: 'Rules', exact: true }).tap();
  await expect(sheet).toContainText('Second wind');
  await expect(sheet).toContainText('When a turn starts, heal the fighter by 3.');
});
