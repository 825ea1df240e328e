// A newcomer's way through a game: few rules, a recap, the chart, and one more rule.
import { button, exportSave, gameLog, liveBoard } from './frame.ts';
import { expect, expectAccessible, needsRules, startRoute, test } from './helpers.ts';
import { decideByPointer, playOn } from './slagpit.ts';

test('a first bout has four rules, and its end leads to what turned it, and to a fifth by way of its scene', async ({
  page,
}) => {
  const rules = ['blowback', 'cliffs', 'conveyors', 'lasers', 'windows'];
  needsRules(...rules);
  const ending = page.getByRole('dialog', { name: 'Game over' });
  await page.goto('#/start/slagpit');
  await expect(liveBoard(page)).toBeVisible();
  await button(page, 'Menu').click();
  await button(page, 'Concede').click();
  await button(page.getByRole('dialog', { name: /^Concede as/ }), 'Concede').click();
  await expect(ending.getByRole('group', { name: 'One more rule?' })).toContainText('Lasers');
  const moments = ending.getByRole('list', { name: 'The moments that turned it' }).getByRole('button');
  await expect(moments).toHaveCount(3);
  await expectAccessible(page);

  const line = await moments
    .last()
    .locator('span')
    .evaluate(({ firstChild }) => firstChild!.textContent!);
  await moments.last().click();
  await expect(gameLog(page).getByRole('listitem').last()).toContainText(line);
  await page.goBack();

  await ending.getByRole('link', { name: 'Try it' }).click();
  await expect(page.getByRole('region', { name: 'Guide' })).toContainText('Lasers');
  await page.getByRole('link', { name: 'Rematch with it' }).click();
  await expect(page).toHaveURL(/#\/play\//);
  await page.goto('#/start/slagpit');
  await expect(liveBoard(page)).toBeVisible();
  expect(Object.keys(JSON.parse(await exportSave(page)).setup.rules).sort()).toEqual(rules);
});

test('a turn opens with a recap, whose replay covers the board until it is stopped', async ({ page }) => {
  await page.goto(startRoute('slagpit', { seed: 1, seats: ['human', 'heuristic'] }));
  const latest = page.getByRole('group', { name: 'Latest' });
  await playOn(page, decideByPointer, 1);
  await page.getByRole('button', { name: 'End turn' }).click();
  await expect(button(latest, 'Replay')).toBeVisible();
  await expect(latest).toContainText(/Nothing happened to you|Player 1/);

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(latest, 'Replay').dispatchEvent('click');
  await expect(liveBoard(page)).toHaveAttribute('inert');
  await button(latest, 'Stop').dispatchEvent('click');
  await expect(liveBoard(page)).not.toHaveAttribute('inert');
});

test('a dive has a sheet of its cards, and with open hands a rival’s objective still waits behind a curtain', async ({
  page,
}) => {
  const seats = ['Ada', 'Bo'].map((name) => ({ name, player: 'human' }));
  await page.goto(startRoute('brinelock', { seed: 1, mode: 'semi-co-op', seats, rules: 'none' }));
  await button(page, 'Menu').click();
  await page.getByRole('switch', { name: 'Open hands' }).click();
  const goals = page.getByRole('list', { name: 'Objectives' }).getByRole('listitem');
  await button(page, 'Your secret objective').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('listitem')).toHaveCount(0);
  await button(dialog, /^I am/).click();
  const title = await dialog.locator('li b').textContent();
  await button(dialog, 'Close').click();
  await expect(goals).toHaveCount(2);
  await expect(page.locator('body')).not.toContainText(title!.replace(/[ \d/]*\.$/, ''));

  await button(page, 'Sheet').click();
  await expect(dialog.getByRole('listitem').filter({ hasText: 'Winch house' })).toContainText('Level 3');
  await dialog.getByRole('radio', { name: 'Recipes' }).click();
  await expect(dialog.getByRole('listitem').filter({ hasText: 'Depth charge' })).toContainText('Grenade');
  await expectAccessible(page);
});
