// Each page of the frame, as a new player meets it.
import { button, gameLog, liveBoard } from './frame.ts';
import { atBothSizes, expect, expectAccessible, needsRules, PHONE, test } from './helpers.ts';

test('one tap starts a game, which can be looked into, conceded, replayed and played again', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Play Slagpit now' }).click();
  await expect(liveBoard(page)).toBeVisible();
  const game = page.url();

  await button(page, 'Rules').click();
  await page.getByRole('searchbox').fill('bottom-less pit');
  await expect(page.getByRole('dialog').getByText('Options in this game')).toBeVisible();
  await atBothSizes(page, expectAccessible);
  await button(page, 'Close').click();
  await expect(button(page, 'Rules')).toBeFocused();

  await page.goBack();
  await expect(page.getByRole('region', { name: 'Your games' })).toContainText('Resume: Player 1');
  await atBothSizes(page, expectAccessible);
  await page.getByRole('link', { name: /^Carry on with Slagpit/ }).click();
  await expect(page).toHaveURL(game);

  await button(page, 'Menu').click();
  await atBothSizes(page, expectAccessible);
  await button(page, 'Concede').click();
  await button(page.getByRole('dialog', { name: 'Concede as Player 1?' }), 'Concede').click();
  const ending = page.getByRole('dialog', { name: 'Game over' });
  await expect(ending).toBeVisible();
  await expect(gameLog(page).locator('p').last()).toBeInViewport();
  await atBothSizes(page, expectAccessible);

  await button(ending, 'Replay').click();
  await button(page, 'Step forward').click();
  await expect(gameLog(page)).toContainText('Player 1 concedes.');
  await expectAccessible(page);
  await page.setViewportSize(PHONE.viewport);
  await page.getByRole('button', { name: 'Open the log' }).click();
  await expect(gameLog(page)).toContainText('Player 1 concedes.');
  await expectAccessible(page);

  await page.goBack();
  await button(ending, 'Rematch').click();
  await expect(liveBoard(page)).toBeVisible();
  expect(page.url()).not.toBe(game);
});

test('the set-up page is accessible, with a rule’s options open', async ({ page }) => {
  needsRules('automatic-weapons');
  await page.goto('#/new/slagpit');
  await button(page.getByRole('listitem', { name: 'Automatic weapons' }), 'Options').click();
  await atBothSizes(page, expectAccessible);
});

test('the reference finds a rule by its source heading, and opens one from a link', async ({ page }) => {
  needsRules('flag-scoring', 'blowback');
  await page.goto('#/rules');
  await page.getByRole('searchbox').fill('optional scoring system');
  await expect(page.locator('summary')).toHaveText([/^Flag scoring/]);
  await expect(page.getByText('Points to win: 15')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Play with this rule' }).click();
  await expect(page.getByRole('switch', { checked: true, name: 'Flag scoring' })).toBeVisible();
  await expect(page.getByText(/^1 of \d+ on/)).toBeVisible();

  await page.goto('#/rules/slagpit?rule=blowback');
  await expect(page.getByText('Source heading: Blowback;')).toBeInViewport();
});

test('the credits name the fan authors and link to the licences', async ({ page, request }) => {
  await page.goto('#/credits');
  await expect(page.getByText(/Ted Mantuano/).first()).toBeVisible();
  await expectAccessible(page);
  const licences = await request.get((await page.getByRole('link', { name: 'their licences' }).getAttribute('href'))!);
  const packages = [...(await licences.text()).matchAll(/^## (\S+) \d/gm)].map(([, name]) => name);
  // One each from the page, a worker, a style sheet and the service worker.
  expect(packages).toEqual(expect.arrayContaining(['react-dom', 'pdfkit', '@fontsource/barlow', 'workbox-core']));
});

test('the pages that lead to a dive, a room and a table are accessible', async ({ page }) => {
  for (const [route, landmark] of [
    ['#/new/brinelock', button(page, 'Start game')],
    ['#/companion', button(page, 'Hack a terminal now')],
    ['#/online/new/slagpit', page.getByLabel('Your name')],
    ['#/start/brinelock', liveBoard(page)],
  ] as const) {
    await page.goto(route);
    await expect(landmark).toBeVisible();
    await expectAccessible(page);
  }
});

test('a bad address says what is wrong with it', async ({ page }) => {
  needsRules('blowback');
  for (const [route, message] of [
    ['#/nowhere', 'No such page'],
    ['#/new/slagpot', 'Unknown game "slagpot". Did you mean "slagpit"?'],
    ['#/play/gone', 'There is no such game on this device.'],
    ['#/start/slagpit?setup={"rules":["blowbak"]}', 'Unknown house rule "blowbak". Did you mean "blowback"?'],
    ['#/watch/slagpit?setup={"seats":3}', 'The set-up in this link: At seats: expected a list, but found 3.'],
  ] as const) {
    await page.goto(route);
    await expect(page.getByRole('main')).toContainText(message);
  }
  await expectAccessible(page);
});

test('a link’s query is decoded once', async ({ page }) => {
  await page.goto(`#/rules?q=${encodeURIComponent('50%25 + 1')}`);
  await expect(page.getByRole('searchbox')).toHaveValue('50%25 + 1');
});

test('a page whose script has gone, as after an update, says to reload', async ({ page, expectedErrors }) => {
  expectedErrors.push(/credits-page|could not be fetched/);
  await page.route(/credits-page.*\.js$/, (route) => route.fulfill({ status: 404 }));
  await page.goto('#/credits');
  await expect(page.getByRole('main')).toContainText('Overrule has been updated. Reload.');
});
