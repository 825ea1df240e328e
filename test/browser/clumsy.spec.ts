// Two people at one phone press twice, hold keys, type over dialogs, reload and go Back.
import type { Locator, Page } from '@playwright/test';
import { botStream, think } from '../../src/bots/play.ts';
import { games } from '../../src/catalog/index.ts';
import { createSetup, equal, Match, type Choice } from '../../src/kernel/index.ts';
import { endsTurn } from '../../src/web/games/slagpit/offers.ts';
import { Clumsy } from './clumsy.ts';
import { row, setUp, tap, turnTo } from './companion.ts';
import { plan, reach, take } from './dive.ts';
import { button, DUEL, exportSave } from './frame.ts';
import { expect, needsRules, PHONE, startRoute, test } from './helpers.ts';
import { pressesFor } from './slagpit.ts';

test.use({ viewport: { width: 375, height: 553 }, hasTouch: true });

const SEED = Number(process.env.CLUMSY_SEED ?? 1);

const curtain = (page: Page): Locator => page.getByRole('group', { name: 'Hand-over' });
const gameSign = (page: Page) => () =>
  page.evaluate(
    () =>
      document.querySelector('[aria-label="Hand-over"] h2')?.textContent ??
      document.querySelector('[data-decision]')?.getAttribute('data-decision') ??
      '',
  );

async function choicesKept(page: Page): Promise<Choice[]> {
  await page.clock.resume();
  const { history } = JSON.parse(await exportSave(page));
  return history.flatMap(({ input }) => input?.choice ?? []);
}

test('in Slagpit, every choice is made once, by its own player', async ({ page }) => {
  // Tall enough for the whole arena, so that no square needs a drag.
  await page.setViewportSize(PHONE.viewport);
  const request = { ...DUEL, seed: SEED, rules: 'none' };
  const definition = await games.load('slagpit');
  const match = Match.start(definition, createSetup(definition, request));
  const rng = botStream(SEED);
  const clumsy = new Clumsy(page, SEED, gameSign(page));
  await clumsy.load(() => page.goto(startRoute('slagpit', request)));

  for (let step = 0; step < 8; step++) {
    const open = match.game.decisions[0]!;
    const view = match.view(open.seat);
    const choice = think(match.game, open, rng);
    const offer = view.decisions[0]!.offers.find((each) => equal(each.choice, choice))!;
    const presses = pressesFor(page, view, offer);
    await clumsy.stumble();
    for (const target of presses.slice(0, -1)) await target.tap();
    await clumsy.commit(presses.at(-1)!, endsTurn({ offers: [offer] }) ? 'e' : 'Enter');
    match.submit({ type: 'choose', seat: open.seat, decision: open.id, choice });
  }
  expect(await choicesKept(page)).toEqual(match.history.slice(1).map(({ input }) => input.choice));
});

test('in Brinelock, every choice is made as planned, and nobody sees another’s objective', async ({ page }) => {
  const { request, steps, last } = plan({ ...DUEL, seed: SEED, mode: 'semi-co-op', rules: 'none' }, { limit: 6 });
  const clumsy = new Clumsy(page, SEED, gameSign(page));
  await clumsy.load(() => page.goto(startRoute('brinelock', request)));
  const secretsShown = async () => {
    const text = await page.locator('body').textContent();
    return [0, 1].filter((seat) => text!.includes(last.world.crew[seat]!.objective!.title));
  };
  const press = async (target: Locator) =>
    /^(Confirm|Pass$)/.test(await target.innerText()) ? clumsy.commit(target) : target.tap();

  let holder: unknown;
  for (const step of steps) {
    const { viewer } = step.view;
    if ((await clumsy.stumble()) || viewer !== holder) {
      await expect(curtain(page)).toBeVisible();
      expect(await secretsShown()).toEqual([]);
      await clumsy.commit(button(curtain(page), /^I am/));
    }
    holder = viewer;
    await reach(page, step);
    expect((await secretsShown()).filter((seat) => seat !== viewer)).toEqual([]);
    await take(page, step, press);
    await expect(page.locator(`[data-decision="${step.view.decisions[0]!.id}"]`)).toBeHidden();
    await clumsy.look();
  }
  const unpaid = (await choicesKept(page)).filter((choice) => choice.type !== 'pay');
  expect(unpaid).toEqual(steps.map(({ offer }) => offer.choice));
});

test.describe('at a companion table', () => {
  async function sitDown(page: Page, table: 'survival' | 'arena', mode: string): Promise<Clumsy> {
    const sign = async () => (await page.locator('footer [aria-live]').last().allTextContents()).join();
    const clumsy = new Clumsy(page, SEED, sign);
    await clumsy.load(async () => {
      await page.goto('');
      await setUp(page, table, mode);
      await tap(page, 'Start on this device');
    });
    return clumsy;
  }

  test('a control die moves once for each End turn', async ({ page }) => {
    needsRules('enhanced-domination');
    const clumsy = await sitDown(page, 'arena', 'Domination');
    await clumsy.commit(button(page, 'Add a control point'));
    await tap(row(page, 'Point A'), 'Enter');
    await clumsy.commit(button(page.getByRole('dialog'), 'Red'));
    for (let face = 2; face <= 5; face++) {
      await clumsy.stumble();
      await clumsy.commit(button(page, 'End turn'));
      await expect(row(page, 'Point A')).toContainText(`die on ${face}`);
    }
  });

  test('being slimed once gives no hazard token', async ({ page }) => {
    needsRules('double-slimed');
    const clumsy = await sitDown(page, 'survival', 'Semi co-op');
    await turnTo(page, 'Slime');
    for (const name of ['Ana', 'Ben', 'Cy']) {
      await clumsy.commit(button(row(page, name), 'Slimed').last());
      await clumsy.stumble();
    }
    await tap(page, /^Log/);
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(
      ['Ana', 'Ben', 'Cy'].map((name) => `${name} is slimed.`),
    );
  });
});

test('a dialog outlasts a drag out of it, and Enter sends its form but never a refused number', async ({ page }) => {
  await page.goto('#/editor');
  await button(page, /^Name, size/).click();
  const dialog = page.getByRole('dialog');
  const [name, width] = ['Name', 'Width'].map((label) => dialog.getByRole('textbox', { name: label }));
  await name.fill('Kiln');
  await name.hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();

  for (const refused of ['80', '2.5']) {
    await width.selectText();
    await page.keyboard.type(`${refused}\n`);
    await expect(dialog.getByRole('alert')).toHaveText('A whole number from 1 to 64.');
    await expect(width).toHaveValue(refused);
  }
  await width.selectText();
  await page.keyboard.type('14\n');
  await expect(page.getByRole('heading', { name: /^Kiln 14 × 11/ })).toBeVisible();
});
