import { linkCode } from '../../src/kernel/index.ts';
import { atBothSizes, downloadFile, expect, expectAccessible, needsRules, test } from './helpers.ts';

async function stopOnceSharper(dialog) {
  const played = async () => parseInt(await dialog.getByText(/^\d+ (pairs of )?games\./).textContent());
  await expect.poll(played).toBeGreaterThan(0);
  const first = await played();
  await expect.poll(played).toBeGreaterThan(first);
  // On a quick machine the run may be over already.
  await dialog
    .getByRole('button', { name: 'Stop' })
    .click({ timeout: 2000 })
    .catch(() => undefined);
  await expect(dialog.getByRole('list', { name: 'Findings', exact: true })).toBeVisible();
}

test('a switch says what it changes, and shows one game with and without it', async ({ page }) => {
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

  await page.goto(
    await dialog
      .getByRole('link', { name: /^They part/ })
      .first()
      .getAttribute('href'),
  );
  await expect(page.getByText('The games part here.')).toBeVisible();
  const told = (name) =>
    page
      .getByRole('region', { name, exact: true })
      .getByRole('heading', { name, exact: true })
      .locator('..')
      .textContent();
  expect((await told('On')).slice(2)).not.toBe((await told('Off')).slice(3));
  await page.getByRole('button', { name: 'End', exact: true }).click();
  await page.getByRole('button', { name: 'Previous use' }).click();
  await expect(page.getByText(/Use (\d+) of \1\./)).toBeVisible();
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

test('a number is found, its result has a link that applies it, and two rule sets are compared', async ({ page }) => {
  // Two rounds between two bots make games that take next to no time.
  const request = { seed: 'lab', rules: 'none', seats: ['heuristic', 'heuristic'] };
  const question = { kind: 'tuning', request, vary: ['base.rounds=1..2'], aim: 'rounds=2' };
  await page.goto(`#/result/slagpit?of=${linkCode(JSON.stringify(question))}`);
  const suggestion = page.getByText('the aim is met with “Last round” at 2.');
  await expect(suggestion).toBeVisible();
  await expect(page.getByRole('img', { name: /^rounds against Last round: 1 → 1\.00/ })).toBeVisible();
  await page.getByRole('button', { name: 'Link', exact: true }).click();
  const link = await page.getByRole('textbox', { name: /^A link that/ }).inputValue();
  await page.goto('#/');
  await page.goto(link);
  await expect(suggestion).toBeVisible();
  await atBothSizes(page, expectAccessible);

  await page.getByRole('button', { name: 'Use this value' }).click();
  await expect(page).toHaveURL(/#\/new\/slagpit/);
  await page.goto(`#/lab/slagpit?${page.url().split('?')[1]}`);
  await page.getByRole('button', { name: 'Compare rule sets' }).click();
  const rounds = page.getByRole('group', { name: 'Key figures' }).getByRole('row', { name: /^rounds/ });
  await expect(rounds.getByRole('cell').nth(2)).toHaveText('2.00');
  await expect(page.getByText(/^This rule set makes a large difference/)).toBeVisible();
});
