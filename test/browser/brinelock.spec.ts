import type { Page } from '@playwright/test';
import { STANDARD } from '../../src/games/brinelock/content/tunings.ts';
import type { Choice } from '../../src/kernel/index.ts';
import { lesson } from '../../src/web/learn/brinelock/lesson.ts';
import { Tutor } from '../../src/web/learn/tutor.ts';
import {
  byKeyboard,
  follow,
  group,
  panel,
  reach,
  shortestPlan,
  take,
  type Plan,
  type Press,
  type Step,
} from './dive.ts';
import { expect, expectAccessible, SIZES, startRoute, test } from './helpers.ts';

/** Puzzles have tests of their own. */
const rules = ['booby-traps', 'careful-drop', 'double-slimed', 'loot-corpse', 'skull-tokens', 'turret-damage'];
const SOLO = { mode: 'solo', seats: ['human'], rules } as const;
const SEMI_CO_OP = { mode: 'semi-co-op', seats: ['human', 'human'], rules } as const;
const click: Press = (target) => target.click();
const tap: Press = (target) => target.tap();

async function expectEnding(page: Page, { last }: Plan): Promise<void> {
  await expect(page.getByRole('dialog', { name: 'Game over' })).toContainText(last.outcome!.reason);
  await expect(page.getByRole('button', { name: `Round ${last.round}/` })).toBeVisible();
}

for (const [name, size] of SIZES) {
  test.describe(name, () => {
    test.use(size);
    const press = name === 'phone' ? tap : click;

    test('a solo dive is played to a win', async ({ page }) => {
      const plan = shortestPlan(SOLO, ({ last }) => last.outcome!.winners.length > 0);
      await follow(page, plan, press, async (step) => {
        if (step === plan.steps.at(-1)) await expectAccessible(page);
      });
      await expectEnding(page, plan);
      await expect(page.getByRole('dialog')).toContainText('reached the surface');
    });

    test('two people share a screen to the end of a semi co-op dive, and see only their own secrets', async ({
      page,
    }) => {
      const plan = shortestPlan(SEMI_CO_OP, () => true);
      const firstTurns = [0, 1].map((seat) => plan.steps.find(({ view }) => view.viewer === seat));
      const secrets = plan.last.world.crew.map(({ objective }) => `Secret: ${objective!.title}`);
      await follow(page, plan, press, async (step) => {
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
}

test('a dive is played to its end by keyboard alone', async ({ page }) => {
  const plan = shortestPlan(SOLO, () => true);
  await follow(page, plan, byKeyboard);
  await expectEnding(page, plan);
});

test('a room shows its odds before the move, and the player picks the card that pays', async ({ page }) => {
  const { request, steps } = shortestPlan({ ...SOLO, rules: 'none' }, () => true);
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

test('the lesson can be followed on the board, paying as it goes', async ({ page }) => {
  const tutor = new Tutor(lesson);
  await page.goto('#/learn/brinelock');
  await page.getByRole('button', { name: 'Go on' }).click();
  tutor.next();
  while (tutor.step) {
    const decision = tutor.decision!;
    const step = {
      view: { ...tutor.rehearsal.getMoment().view, decisions: [decision] },
      offer: decision.offers[0],
    } as Step;
    await reach(page, step);
    await take(page, step, click);
    tutor.choose(step.offer.choice);
    for (const card of step.offer.preview.suggested ?? []) {
      if (tutor.decision?.kind === 'pay') tutor.choose({ type: 'pay', card } as Choice);
    }
  }
  await expect(page.getByText(lesson.alone)).toBeVisible();
  await expect(page.getByRole('button', { name: /Level 3 floods/ })).toBeVisible();
});
