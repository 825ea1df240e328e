import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { readPdf } from '../pdf.ts';
import { downloadFile, expect, expectAccessible, needsRules, PHONE, test } from './helpers.ts';

const textOf = async (bytes: Uint8Array) => (await readPdf(bytes)).map(({ text }) => text).join(' ');

test('the app and the built command line print the same deck', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Print and play' }).click();
  await page.getByRole('radio', { name: /^Hack deck/ }).check();
  await page.getByRole('radio', { name: 'A4' }).check();
  await page.getByLabel('Deck code').fill('same');
  const fromApp = await readPdf(await downloadFile(page, 'Make the PDF'));
  await expect(page.getByRole('status').filter({ hasText: 'overrule-hack-deck.pdf has 14 pages.' })).toBeVisible();

  const file = test.info().outputPath('deck.pdf');
  execFileSync(process.execPath, ['dist/cli.js', 'print', 'hack-deck', '--seed', 'same', '-o', file]);
  expect(fromApp).toEqual(await readPdf(readFileSync(file)));
});

test.describe('phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 553 } });

  test('a kit holds the names, and a name that cannot be printed is reported', async ({ page }) => {
    needsRules('smartgun');
    await page.goto('#/print/survival-kit?rules=smartgun');
    for (const end of [page.getByRole('heading', { level: 1 }), page.getByRole('switch').last()]) {
      await end.scrollIntoViewIfNeeded();
      await expect(page.getByRole('button', { name: 'Make the PDF' })).toBeInViewport({ ratio: 1 });
    }
    await page.getByLabel('Players’ names').fill('Łukasz, 李明');
    await page.reload();
    await expect(page.getByLabel('Players’ names')).toHaveValue('Łukasz, 李明');
    await expectAccessible(page);
    await page.getByLabel('Move backs right').fill('9');
    await page.getByRole('button', { name: 'Make the PDF' }).click();
    await expect(page.getByRole('alert')).toHaveText('The backs can move by 5 mm at most.');
    await page.getByLabel('Move backs right').fill('0.5');
    const text = await textOf(await downloadFile(page, 'Make the PDF'));
    expect([/Łukasz.*Smartgun/.test(text), text.includes('Skull')]).toEqual([true, false]);
    await expect(page.getByRole('alert')).toContainText('The fonts lack "李明"');
  });
});

test('an arena goes from the editor to paper', async ({ page }) => {
  await page.goto('#/editor?map=tap-hole');
  await page.getByRole('button', { name: 'Print', exact: true }).click();
  await page.getByLabel('Square size').fill('20');
  expect(await textOf(await downloadFile(page, 'Make the PDF'))).toContain('Tap Hole, part 1 of 1');
});
