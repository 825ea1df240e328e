import { expect, expectAccessible, needsRules, test } from './helpers.ts';
import { markOn, pressTwice } from './slagpit.ts';

test('the rule reference leads to a scene, which plays with its rule and without', async ({ page }) => {
  needsRules('conveyors');
  await page.goto('#/rules/slagpit?rule=conveyors');
  await page.getByRole('link', { name: /^Try it.*Conveyor belts/ }).click();
  const log = page.getByRole('region', { name: 'Log' });
  await page.getByRole('button', { name: 'Show me' }).click();
  await expect(log).toContainText('carried on to G2');
  await expectAccessible(page);

  await page.getByRole('switch', { name: 'Rule on' }).click();
  await expect(log).toContainText('heads for D2');
  await expect(log).not.toContainText('G2');
});

test('a scene that does not exist is refused, with the nearest name', async ({ page }) => {
  needsRules('blowback');
  await page.goto('#/learn/slagpit/blowbak');
  await expect(page.getByRole('alert')).toContainText('blowback');
});

test('a step that is only to be read does not ask for an action', async ({ page }) => {
  await page.goto('#/learn/brinelock');
  await expect(page.getByRole('region', { name: 'Actions' })).toContainText('press Go on');
});

test('a lesson keeps its place through a reload and Back, and Undo takes back one step', async ({ page }) => {
  await page.goto('#/');
  await page.getByRole('link', { name: /Learn by playing/ }).click();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Your first game of Slagpit' }).click();
  const guide = page.getByRole('region', { name: 'Guide' });
  for (const square of ['A1', 'C2']) await pressTwice(markOn(page, square));
  await expect(guide).toContainText('Raid the crate');

  await page.reload();
  await expect(guide).toContainText('Raid the crate');
  await page.getByRole('link', { name: 'Overrule: front page' }).click();
  await expect(guide).toBeHidden();
  await page.goBack();
  await expect(guide).toContainText('Raid the crate');

  await page.getByRole('button', { name: 'Undo' }).dblclick();
  await expect(guide).toContainText('2 of 15');
  await expect(markOn(page, 'C2')).toBeVisible();
});
