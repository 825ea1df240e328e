import { atBothSizes, downloadFile, expect, expectAccessible, needsRules, test } from './helpers.ts';

async function stopOnceSharper(dialog) {
  const played = () => dialog.getByRole('progressbar').evaluate((bar) => bar.value);
  await expect(dialog.getByRole('img').first()).toBeVisible();
  const first = await played();
  await expect.poll(played).toBeGreaterThan(first);
  // On a quick machine the run may be over already.
  await dialog
    .getByRole('button', { name: 'Stop' })
    .click({ timeout: 2000 })
    .catch(() => undefined);
  await expect(dialog.getByRole('list', { name: 'Findings', exact: true })).toBeVisible();
}

test('a switch says what it changes, and its chart sharpens as games finish', async ({ page }) => {
  needsRules('blowback');
  await page.goto('#/new/slagpit');
  await page.getByRole('button', { name: 'What does this change? Blowback' }).click();
  const dialog = page.getByRole('dialog');
  await stopOnceSharper(dialog);
  await expect(dialog).toContainText(/It came into play in \d+\.\d% of games/);
  await expect(dialog).toContainText('Played by bots (4 × heuristic)');
  await atBothSizes(page, async () => {
    const buttons = await dialog.getByRole('button', { name: 'CSV' }).boundingBox();
    const findings = await dialog.getByRole('list', { name: 'Findings' }).boundingBox();
    expect(buttons.y + buttons.height).toBeLessThanOrEqual(findings.y);
    await expectAccessible(page);
  });
  expect(String(await downloadFile(page, 'CSV'))).toContain('blowback,free-for-all,');
});

test('the lab measures a set-up, and a link replays the very game that it names', async ({ page, context }) => {
  await page.goto('#/lab/brinelock');
  await expect(page.getByRole('button', { name: 'Measure this set-up' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Measure this set-up' }).click();
  const dialog = page.getByRole('dialog');
  await stopOnceSharper(dialog);
  await expect(dialog.getByRole('img', { name: /^where crew die/ })).toBeVisible();

  const link = dialog.getByRole('link', { name: /^The longest/ });
  const [rounds] = /\d+/.exec(await link.textContent());
  const [replay] = await Promise.all([context.waitForEvent('page'), link.click()]);
  await replay.getByRole('slider').press('End');
  await expect(replay.locator('body')).toContainText(new RegExp(`Round ${rounds}(?!\\d)`));
});
