import type { Page } from '@playwright/test';
import { brinelockGame } from '../../src/games/brinelock/index.ts';
import { anyGame, Match, writeSave, type Choice, type Decision, type MatchRecord } from '../../src/kernel/index.ts';
import { endOf, firstPlan, follow, group, panel, type Plan } from './dive.ts';
import { exportSave, gameLog, importSave } from './frame.ts';
import { expect, expectAccessible, needsRules, PHONE, test } from './helpers.ts';
import { answer, deduce, expectVerdict, findWord, press, readCard, terminal } from './terminal.ts';

needsRules('deep-hack');

const isHack = ({ type }: Choice): boolean => type === 'hack';

/** What is asked once the hack that is about to start has been given up. */
function afterGivingUp(record: MatchRecord): Decision | undefined {
  const match = new Match(anyGame(brinelockGame), record);
  for (const type of ['start', 'give-up']) {
    const { seat, id } = match.game.decisions[0]!;
    match.submit({ type: 'choose', seat, decision: id, choice: { type } });
  }
  return match.game.decisions[0];
}

/** Opens a terminal in a solo dive that allows a second try at once. */
async function reachTerminal(page: Page, options: Record<string, string>): Promise<void> {
  const plan = firstPlan(
    { mode: 'solo', seats: ['human'], rules: ['deep-hack'], options: { 'deep-hack': options } },
    ({ last, records }) => !last.outcome && Boolean(afterGivingUp(records.at(-1)!)?.choices?.some(isHack)),
    { prefer: 'hack' },
  );
  await follow(page, endOf(plan, 1), (target) => target.click());
  await press(page, 'Start');
}

async function tryAgain(page: Page): Promise<void> {
  await press(page, 'Continue');
  await panel(page)
    .getByRole('button', { name: /^Deep-hack/ })
    .click();
  await panel(page)
    .getByRole('button', { name: /^Confirm/ })
    .click();
  await press(page, 'Start');
}

async function expectToken(page: Page): Promise<void> {
  await expectVerdict(page, /Access granted/);
  await press(page, 'Continue');
  await expect(group(page, 'Crew')).toHaveAccessibleName(/1 hack token/);
}

test('in a dive, a word search is lost and then won on a new card', async ({ page }) => {
  await reachTerminal(page, { timing: 'untimed' });
  const card = await readCard(page);
  const { row, column } = await findWord(page);
  await answer(page, { row, column: (column % 16) + 1 });
  await expectVerdict(page, /Access refused/);
  await expectAccessible(page);

  await tryAgain(page);
  expect(await readCard(page)).not.toBe(card);
  await answer(page, await findWord(page));
  await expectToken(page);
});

test('neither an undo nor a reload resets the clock or deals a new card', async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 340 });
  await reachTerminal(page, { puzzle: 'deduction' });
  const words = terminal(page).getByRole('radiogroup');
  const card = await words.textContent();
  const timer = terminal(page).getByRole('timer');
  await expect(timer).toHaveText(/^1:/);
  await expect(timer).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('alert')).toContainText('cannot be taken back');

  // A clock that began again on loading would end after this moment plus its limit, and so would not yet be at zero.
  await page.clock.setFixedTime(Date.now() + 119_000);
  await page.reload();
  await expect(words).toHaveText(card!);
  await expect(timer).toHaveText('0:00');
});

function hacksWithSecondAction({ steps, last }: Plan): boolean {
  const actors = steps.filter(({ view }) => view.decisions[0]!.kind === 'turn').map(({ view }) => view.viewer);
  const [before, first, second] = actors.slice(-3);
  return !last.outcome && first === second && before !== first;
}

test('on a shared screen, a hacker whose turn is over reads the verdict before the hand-over', async ({ page }) => {
  const plan = firstPlan(
    { mode: 'semi-co-op', seats: ['human', 'human'], rules: ['deep-hack'] },
    hacksWithSecondAction,
    { prefer: 'hack' },
  );
  await follow(page, endOf(plan, 1), (target) => target.click());
  await press(page, 'Start');
  await press(page, 'Give up');
  await expect(page.getByRole('dialog')).toContainText('Access refused');
  await expect(page.getByRole('button', { name: 'Continue' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^I am/ }).click();
  await expect(terminal(page)).toBeHidden();
});

test('bots wait until the hacker has closed the verdict', async ({ page }) => {
  const { records } = firstPlan(
    { mode: 'co-op', seats: ['human', 'heuristic'], rules: ['deep-hack'] },
    ({ last, steps, records }) =>
      !last.outcome && steps.at(-1)!.view.viewer === 0 && afterGivingUp(records.at(-1)!)?.seat === 1,
    { prefer: 'hack' },
  );
  const record = records.at(-1)!;
  await page.clock.install();
  await importSave(page, writeSave(record));
  await press(page, 'Start');
  await press(page, 'Give up');
  await expectVerdict(page, /Access refused/);
  await page.clock.runFor(1000);
  expect(JSON.parse(await exportSave(page)).history).toHaveLength(record.history.length + 2);
  const told = await gameLog(page).textContent();
  await press(page, 'Continue');
  await expect(gameLog(page)).not.toHaveText(told!);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('in a dive, deduction is lost and then won', async ({ page }) => {
    await reachTerminal(page, { puzzle: 'deduction', timing: 'untimed' });
    await press(page, 'Give up');
    await expectVerdict(page, /Access refused.*The password was/);
    await tryAgain(page);
    await deduce(page);
    await expectToken(page);
  });
});
