import type { Page } from '@playwright/test';
import { STANDARD } from '../../src/games/brinelock/content/tunings.ts';
import {
  byKeyboard,
  endOf,
  firstPlan,
  follow,
  group,
  panel,
  plan as planDive,
  reach,
  shortestPlan,
  type Plan,
  type Press,
} from './dive.ts';
import { expect, expectAccessible, needsRules, PHONE, pressKey, startRoute, test } from './helpers.ts';

/** Puzzles have tests of their own. */
const rules = ['booby-traps', 'careful-drop', 'double-slimed', 'loot-corpse', 'skull-tokens', 'turret-damage'];
const SOLO = { mode: 'solo', seats: ['human'], rules } as const;
const SEMI_CO_OP = { mode: 'semi-co-op', seats: ['human', 'human'], rules } as const;
const click: Press = (target) => target.click();
const tap: Press = (target) => target.tap();

needsRules(...rules);

async function expectEnding(page: Page, { last }: Plan): Promise<void> {
  await expect(page.getByRole('dialog', { name: 'Game over' })).toContainText(last.outcome!.reason);
  await expect(page.getByRole('button', { name: `Round ${last.round}/` })).toBeVisible();
}

test('the last moves of a solo dive lead to a win', async ({ page }) => {
  const plan = endOf(
    firstPlan(SOLO, ({ last }) => last.outcome!.winners.length > 0),
    6,
  );
  await follow(page, plan, click, async (step) => {
    if (step === plan.steps.at(-1)) await expectAccessible(page);
  });
  await expectEnding(page, plan);
  await expect(page.getByRole('dialog')).toContainText('reached the surface');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, sound: true });

  test('two people share a screen to the end of a semi co-op dive, and see only their own secrets', async ({
    page,
  }) => {
    const plan = shortestPlan(SEMI_CO_OP);
    const firstTurns = [0, 1].map((seat) => plan.steps.find(({ view }) => view.viewer === seat));
    const secrets = plan.last.world.crew.map(({ objective }) => `Secret: ${objective!.title}`);
    await follow(page, plan, tap, async (step) => {
      const seat = firstTurns.indexOf(step);
      if (seat < 0) return;
      await expect(page.locator('main')).toContainText(secrets[seat]!);
      await expect(page.locator('main')).not.toContainText(secrets[1 - seat]!);
      await expect(group(page, 'Hand').locator('b')).toHaveText(
        step.view.world.crew[seat]!.hand!.map(({ title }) => title),
      );
    });
    await expectEnding(page, plan);
  });
});

test('a dive is played to its end by keyboard alone', async ({ page }) => {
  const plan = shortestPlan(SOLO);
  // Each sort of choice is reached by Tab and the arrows once. After that, its controls are given the focus.
  const reached = new Set<string>();
  let isNew = true;
  const press: Press = (target) => (isNew ? byKeyboard(target) : target.focus().then(() => pressKey(page, 'Enter')));
  await follow(page, plan, press, async ({ view, offer }) => {
    const sort = `${view.decisions[0]!.kind} ${offer.choice.type}`;
    isNew = !reached.has(sort);
    reached.add(sort);
  });
  await expectEnding(page, plan);
});

test('a room shows its odds before the move, and the player picks the card that pays', async ({ page }) => {
  const { request, steps } = planDive({ ...SOLO, seed: 1, rules: 'none' }, { limit: 1 });
  await page.goto(startRoute('brinelock', request));
  await reach(page, steps[0]!);
  const { world, decisions } = steps[0]!.view;
  const { room, suggested } = decisions[0]!.offers.find(({ choice }) => choice.type === 'move')!.preview;
  const hand = world.crew[0]!.hand!;
  const other = hand.findIndex(({ id }) => id !== suggested![0]);

  await group(page, 'Station').nth(room!).click();
  await expect(panel(page).getByRole('button', { pressed: true })).toContainText(
    `${Math.round((100 * STANDARD.numbers(1).noise) / 6)}%`,
  );
  await group(page, 'Hand').nth(other).click();
  await expect(group(page, 'Hand').filter({ hasText: 'Pays' }).locator('b')).toHaveText([hand[other]!.title]);
  await expectAccessible(page);
  await group(page, 'Station').nth(room!).click();

  await expect(group(page, 'Hand').locator('b')).toHaveText(hand.toSpliced(other, 1).map(({ title }) => title));
  await expect(group(page, 'Station').nth(room!)).toHaveAccessibleName(/Player 1/);
});

test('at a discard prompt a card can be read, and only Confirm spends it', async ({ page }) => {
  needsRules('larva-retreat');
  await page.goto('#/learn/brinelock/larva-retreat');
  await panel(page).getByRole('button', { name: 'Pass' }).click();
  const hand = group(page, 'Hand');
  await expect(panel(page)).toContainText('Discard any cards');
  await hand.first().dblclick();
  await hand.nth(1).click();
  await expect(panel(page)).toContainText(/Discard any cards.*Add 2 noise tokens.*Discard Buzzer/);
  await expect(hand).toHaveCount(5);
  await panel(page).getByRole('button', { name: 'Confirm' }).dblclick();
  await expect(hand.locator('b')).toHaveText(['Rest', 'Salvage', 'Ping', 'Plotted route']);
});
