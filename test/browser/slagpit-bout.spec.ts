import { botStream, playRecorded } from '../../src/bots/play.ts';
import { squareName } from '../../src/games/slagpit/arena/index.ts';
import { slagpitGame } from '../../src/games/slagpit/index.ts';
import { createSetup, Match, writeSave } from '../../src/kernel/index.ts';
import { importSave } from './frame.ts';
import { expect, expectAccessible, pickFile, PHONE, startRoute, test } from './helpers.ts';
import { arenaOf, decideByKeyboard, decideByPointer, markOn, playOn } from './slagpit.ts';

const DUEL = { seed: 7, seats: [{ player: 'human', name: 'Ada' }, 'heuristic'], settings: { map: 'tap-hole' } };

test.describe('on a phone', () => {
  test.use({ ...PHONE, sound: true });

  test('a bout is played to its end screen, with a reload in the middle', async ({ page }) => {
    await page.goto(startRoute('slagpit', DUEL));
    expect(await playOn(page, decideByPointer, 6)).toBe(6);

    const shown = page
      .getByRole('region', { name: 'Scores and turn order' })
      .or(arenaOf(page))
      .or(page.getByRole('group', { name: 'Cards' }));
    const pieces = () =>
      shown.getByRole('button').evaluateAll((buttons) => buttons.map((each) => each.ariaLabel ?? each.textContent));
    await page.locator('[data-decision]').waitFor();
    const before = await pieces();
    await page.reload();
    await expect.poll(pieces).toEqual(before);
    await expectAccessible(page);

    await playOn(page, decideByPointer);
    await expect(page.getByRole('dialog', { name: 'Game over' }).getByRole('row')).toHaveCount(3);
    await expectAccessible(page);
  });
});

test('a bout is played to its end by keyboard alone', async ({ page }) => {
  await page.goto(startRoute('slagpit', DUEL));
  expect(await playOn(page, decideByKeyboard, 6)).toBe(6);
  await expectAccessible(page);
  await playOn(page, decideByKeyboard);
  await expect(page.getByRole('dialog', { name: 'Game over' })).toBeVisible();
});

test('set-up picks an arena, a build and a team, and refuses a broken arena file', async ({ page }) => {
  await page.goto('#/new/slagpit');
  await page.getByRole('radio', { name: /^Teams/ }).check();
  await page.getByRole('radio', { name: /^Slag Heap/ }).check();
  await page.getByRole('combobox', { name: 'Team of seat 1' }).selectOption('Blue');

  await page.getByRole('button', { name: /frame of seat 1/ }).click();
  await page.getByRole('radio', { name: /^Own build/ }).check();
  await expect(page.getByRole('button', { name: 'More: Speed' })).toBeDisabled();
  await page.getByRole('button', { name: 'Less: Health' }).click();
  await page.getByRole('button', { name: 'More: Speed' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Done' }).click();

  await pickFile(page, 'Open an arena file', 'torn.arena.json', '{ "format": ');
  await expect(page.getByRole('alert').filter({ hasText: 'torn.arena.json' })).toBeVisible();

  await page.getByRole('button', { name: 'Start game' }).click();
  await expect(arenaOf(page)).toHaveAccessibleName('Arena: Slag Heap');
  await expect(page.getByRole('group', { name: 'Cards' })).toContainText('speed 3 · accuracy 2');
});

test('set-up plays an arena from a file', async ({ page }) => {
  const plan = ['+---+---+---+', '| S   .   S |', '+           +', '| S   C   S |', '+---+---+---+'];
  await page.goto('#/new/slagpit');
  await pickFile(
    page,
    'Open an arena file',
    'cupboard.arena.json',
    JSON.stringify({ format: 'overrule-arena', version: 1, name: 'Cupboard', plan }),
  );
  await expect(page.getByRole('radio', { name: /^Cupboard/ })).toBeChecked();
  await page.getByRole('button', { name: 'Start game' }).click();
  await expect(arenaOf(page)).toHaveAccessibleName('Arena: Cupboard');
});

/** A save in which a person in the middle row can fire only at someone four rows off, and that square's name. */
function longShot(): { save: string; target: string } {
  for (let seed = 0; ; seed++) {
    const match = Match.start(slagpitGame, createSetup(slagpitGame, { seed, rules: 'none' }));
    for (const rng = botStream(seed); !match.game.outcome; playRecorded(match, rng, 1)) {
      const { seat, choices = [] } = match.game.decisions[0]!;
      const { arena, fighters } = match.view('public').world;
      const offMiddle = (square: number) => Math.abs(Math.floor(square / arena.width) - (arena.height - 1) / 2);
      const shots = choices.filter(
        ({ type, target }) => type === 'fire' && fighters.some(({ square }) => square === target),
      );
      const [shot] = shots;
      if (!shot || offMiddle(shot.target) !== 4 || shots.some(({ target }) => target !== shot.target)) continue;
      if (offMiddle(fighters[seat]!.square!) > 0) continue;
      match.submit({ type: 'control', seat, player: 'human' });
      return { save: writeSave(match.record), target: squareName(arena, shot.target) };
    }
  }
}

test.describe('on the smallest phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('the arena pans to a fighter who is out of view', async ({ page }) => {
    await page.goto(startRoute('slagpit', { seed: 1, mode: 'capture-the-flag', seats: ['heuristic', 'human'] }));
    await page.locator('[data-decision]').waitFor();
    await expect(page.locator('button[data-mark=place]').first()).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('button', { name: /^Enter at/ }).last()).toBeInViewport({ ratio: 1 });
  });

  test('the arena pans to a target as well as to the one who aims', async ({ page }) => {
    const { save, target } = longShot();
    await page.setViewportSize({ width: 320, height: 568 });
    await importSave(page, save);
    await expect(markOn(page, target)).toBeInViewport({ ratio: 0.9 });
  });
});
