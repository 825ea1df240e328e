// Each lesson and scene is played here as well as in the page, which says what to press and where it should lead.
import type { Page } from '@playwright/test';
import { games } from '../../src/catalog/index.ts';
import { english, equal, type Choice, type DecisionView } from '../../src/kernel/index.ts';
import type { DiveOffer } from '../../src/web/games/brinelock/types.ts';
import type { SlagpitView, BoutOffer } from '../../src/web/games/slagpit/types.ts';
import { loadLesson, loadScene } from '../../src/web/learn/library.ts';
import { Rehearsal } from '../../src/web/learn/rehearsal.ts';
import { Tutor } from '../../src/web/learn/tutor.ts';
import { take, type Step } from './dive.ts';
import { expect, expectAccessible, test } from './helpers.ts';
import { tapInView } from './in-view.ts';
import { pressesFor } from './slagpit.ts';

const SCREENS = [
  { width: 320, height: 568 },
  { width: 375, height: 553 },
  { width: 740, height: 340 },
];

/** Makes a choice on the screen, and returns the payment that the screen sends with it. */
async function make(page: Page, rehearsal: Rehearsal, decision: DecisionView, choice: Choice): Promise<Choice[]> {
  const view = { ...rehearsal.getMoment().view, decisions: [decision] };
  const offer = decision.offers.find((each) => equal(each.choice, choice))!;
  const board = page.locator(`[data-decision="${decision.id}"]`);
  await board.waitFor();
  if (view.game === 'brinelock') await take(page, { view, offer } as Step, tapInView);
  else for (const control of pressesFor(page, view as SlagpitView, offer as BoutOffer)) await tapInView(control);
  await board.waitFor({ state: 'detached' });
  return ((offer as DiveOffer).preview.suggested ?? []).map((card) => ({ type: 'pay', card }));
}

async function walkLesson(page: Page, game: string): Promise<void> {
  const lesson = await loadLesson(game);
  const tutor = new Tutor(lesson);
  await page.goto(`#/learn/${game}`);
  while (tutor.step) {
    const { decision, rehearsal } = tutor;
    const choice = decision?.offers[0]!.choice;
    if (!choice) await tapInView(page.locator('button:text-is("Go on"):enabled'));
    tutor.take(choice ? { choice, followUps: await make(page, rehearsal, decision, choice) } : null);
    while (tutor.waiting) tutor.reply();
  }
  await expect(page.getByText(english(lesson.alone))).toBeInViewport({ ratio: 1 });
}

async function walkScene(page: Page, game: string, rule: { id: string; title: string }): Promise<void> {
  const scene = await loadScene(await games.load(game), rule.id);
  const rehearsal = new Rehearsal(scene.stage(true));
  await page.goto(`#/learn/${game}/${rule.id}`);
  await page.locator(`section[aria-label="Guide"] h2:text-is("${rule.title}")`).waitFor();
  for (const move of scene.moves) {
    const [decision] = rehearsal.getMoment().view.decisions;
    const [choice] = decision ? rehearsal.stage.choices(move, decision.seat) : [];
    if (decision && choice) rehearsal.choose(decision.seat, choice, await make(page, rehearsal, decision, choice));
  }
}

for (const viewport of SCREENS) {
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true });

    for (const game of ['slagpit', 'brinelock']) {
      test(`every control of ${game}’s lesson and scenes is in view when it is needed`, async ({ page }) => {
        await walkLesson(page, game);
        if (viewport === SCREENS[0]) await expectAccessible(page);
        for (const rule of (await games.load(game)).rules) await walkScene(page, game, rule);
      });
    }
  });
}
