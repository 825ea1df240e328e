// Prepared scenes give the board a known moment, with known dice.
import { expect, expectAccessible, needsRules, PHONE, pressKey, startRoute, test } from './helpers.ts';
import { arenaOf, markOn, press, pressTwice, readoutOf } from './slagpit.ts';

const ROSTER = { name: 'Scores and turn order' };

test('the first tap shows a move’s cost and risks, and only the second makes it', async ({ page }) => {
  needsRules('cliffs');
  await page.goto('#/learn/slagpit/cliffs');
  await press(markOn(page, 'E1'));
  await expect(readoutOf(page)).toContainText('3 of 6 points');
  await expect(readoutOf(page)).toContainText(/Pit at E1.*100% frag/);

  await press(markOn(page, 'A2'));
  await expect(page.getByRole('region', { name: 'Log' })).not.toContainText('heads for');
  await press(markOn(page, 'A2'));
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Clinker heads for A2');
});

test('pointing at a target gives the exact chances, for each weapon', async ({ page }) => {
  needsRules('non-reloadable');
  await page.goto('#/learn/slagpit/non-reloadable');
  await markOn(page, 'F2').hover();
  // Two dice fall short of 4 in 3 ways out of 36.
  await expect(readoutOf(page)).toContainText(/siege cannon at Dross.*92% to hit/);
  await page.keyboard.press('o');
  await expect(readoutOf(page)).toContainText('rivet gun at Dross');
  await expectAccessible(page);
});

test('what cannot be done says why, and leads to its rule', async ({ page }) => {
  needsRules('field-weapons');
  await page.goto('#/learn/slagpit/field-weapons');
  await pressTwice(markOn(page, 'G2'));
  await page.getByRole('button', { name: 'Why not?' }).click();
  await expect(page.getByRole('dialog')).toContainText('You have fired a mount in this turn.');
  await page.getByRole('dialog').getByRole('button', { name: 'Fire the mount' }).click();
  await expect(page.getByRole('dialog', { name: 'Field weapons' })).toBeVisible();
});

test('a card is picked by its number and aimed with the arrow keys', async ({ page }) => {
  needsRules('flag-teleport');
  await page.goto('#/learn/slagpit/flag-teleport');
  await expect(arenaOf(page)).toBeFocused();
  await expect(markOn(page, 'D2')).toBeHidden();
  for (const key of ['2', 'ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Clinker blinks to D2');
});

test('a crate is reached, opened and chosen from by keyboard alone', async ({ page }) => {
  await page.goto('#/learn/slagpit');
  for (const square of ['A1', 'C2', 'C2']) {
    await expect(markOn(page, square)).toBeVisible();
    await expect(arenaOf(page)).toBeFocused();
    await page.keyboard.press('n');
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('group', { name: /Keep one card/ })).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('group', { name: 'Cards' })).toContainText('Slag scatterer');
  await expect(arenaOf(page)).toBeFocused();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('every weapon that could fire at a target is in sight', async ({ page }) => {
    needsRules('non-reloadable');
    await page.goto('#/learn/slagpit/non-reloadable');
    await page.setViewportSize({ width: 390, height: 1000 });
    await press(markOn(page, 'F2'));
    await expect(page.getByRole('group', { name: 'Ways to do it' })).toBeInViewport({ ratio: 1 });
  });
});

test.describe('with animation', () => {
  test.use({ ...PHONE, speed: 'slow', reducedMotion: 'no-preference' });

  test('a result is held back until its dice have been shown, and a tap skips to it', async ({ page }) => {
    needsRules('blowback');
    await page.clock.install();
    await page.goto('#/learn/slagpit/blowback');
    await press(markOn(page, 'D2'));
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await readoutOf(page).getByRole('button', { name: 'Do it' }).dispatchEvent('click');

    const dross = page.getByRole('region', ROSTER).getByRole('button', { name: /Dross/ });
    await expect(page.getByRole('log')).toContainText('Clinker frags Dross');
    await expect(dross).toHaveAccessibleName(/6 health/);
    const latestLine = page.getByRole('button', { name: 'Open the log' });
    await expect(latestLine).toContainText('Clinker fires');
    await page.locator('[data-cue]').dispatchEvent('pointerdown');
    await expect(dross).toHaveAccessibleName(/waiting/);
    await expect(latestLine).not.toContainText('Clinker fires');
  });

  test('with the clock stopped, a tap lets a bot play, and a button skips to the person’s turn', async ({ page }) => {
    await page.clock.install();
    await page.goto(startRoute('slagpit', { seed: 1, seats: ['human', 'heuristic', 'heuristic'] }));
    await expect(
      readoutOf(page)
        .getByRole('button', { name: /^Enter at/ })
        .last(),
    ).toBeInViewport({ ratio: 1 });
    await pressTwice(markOn(page, 'B2'));
    await expect(readoutOf(page)).toContainText('Your turn');
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.getByRole('button', { name: 'End turn' }).dispatchEvent('click');
    const announced = page.getByRole('log');
    await expect(announced).toContainText('Player 2’s turn');

    await page.locator('[data-cue]').dispatchEvent('pointerdown');
    await expect(announced).toContainText('Player 2 enters');

    await page.getByRole('button', { name: 'Skip', exact: true }).dispatchEvent('click');
    // A millisecond at a time is far less than any pause.
    await expect.poll(() => page.clock.runFor(1).then(() => page.locator('[data-decision]').count())).toBe(1);
    await expect(page.locator('[data-cue]')).toHaveCount(0);
  });
});

test('threats are shown on request, with the chance of a frag on the square that is pointed at', async ({ page }) => {
  needsRules('blood-counters');
  await page.goto('#/learn/slagpit/blood-counters');
  const threats = readoutOf(page).getByRole('group', { name: 'Threats' });
  await expect(markOn(page, 'C2')).toBeVisible();
  await expect(threats).toBeHidden();
  await page.getByRole('button', { name: 'Threats' }).click();
  await markOn(page, 'C2').hover();
  await expect(threats).toContainText(/\d+% to be fragged on C2.*Dross from/);
  await expectAccessible(page);
  await pressKey(page, 't');
  await expect(threats).toBeHidden();
});

test('a person’s own dice wait for a tap, and the log does not tell how they fall', async ({ page }) => {
  await page.goto(startRoute('slagpit', { seed: 1, seats: ['human', 'human'] }));
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('switch', { name: 'Roll my own dice' }).click();
  await page.keyboard.press('Escape');
  await pressTwice(markOn(page, 'B2'));
  const log = page.getByRole('region', { name: 'Log' });
  await expect(readoutOf(page)).toContainText('Your roll: movement');
  await expect(log).not.toContainText('rolls');
  await page.getByRole('button', { name: /^Roll \d/ }).click();
  await expect(log).toContainText(/rolls .* for movement/);
  await expect(readoutOf(page)).toContainText('Your turn');
});
