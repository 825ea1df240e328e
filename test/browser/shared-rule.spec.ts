import { AWKWARD, LAST_BELL } from '../own-rules.ts';
import { button, liveBoard } from './frame.ts';
import { expect, expectAccessible, PHONE, pickFile, test } from './helpers.ts';
import { sitAndAgree, takeTurn } from './rooms.ts';

/** Whoever first starts a second turn wins. The seed is random, so nobody is fragged, and has to spawn first. */
const RULE = {
  ...LAST_BELL,
  title: AWKWARD,
  options: LAST_BELL.options?.map((option) => ({ ...option, value: 2 })),
  clauses: [
    ...LAST_BELL.clauses.map((clause) => (clause.moment ? { ...clause, moment: 'turn-starts' } : clause)),
    { word: 'instead', threat: 'would-die' },
  ],
};
const VERDICT = `wins by “${AWKWARD}”.`;

test.beforeEach(async ({ page }) => {
  await page.goto('#/workshop');
  await pickFile(page, 'Import', 'bell.json', JSON.stringify(RULE));
});

test('a link is all that a friend needs to read a rule, keep it and play it', async ({ page, newDevice }) => {
  await button(page.getByRole('region', { name: 'Your rules' }), 'Share').click();
  const friend = await newDevice(PHONE);
  await friend.goto(await page.getByRole('textbox', { name: 'Link to this rule' }).inputValue());
  await expect(friend.getByRole('article', { name: AWKWARD })).toContainText('When a turn starts');
  await expectAccessible(friend);
  await button(friend, 'Keep on my shelf').click();
  await friend.getByRole('link', { name: 'Play now' }).click();

  await takeTurn(friend);
  await expect(friend.getByRole('dialog', { name: 'Game over' })).toContainText(VERDICT);
  await friend.goto(friend.url().replace(/#.*/, '#/workshop'));
  await expect(friend.getByRole('region', { name: 'Your rules' }).getByRole('listitem')).toHaveCount(1);
});

test('a room shows its host’s own rule to a guest, and plays it', async ({ page: ada, newDevice }) => {
  await ada.goto('#/online/new/slagpit?rules=none');
  const own = ada.getByRole('switch', { name: AWKWARD });
  await expect(own).not.toBeChecked();
  await own.check();
  await button(ada, 'Create the room').click();
  await button(ada, /^Add a bot.*3/).click();
  await button(ada, /^Add a bot.*4/).click();

  const bo = await newDevice();
  await bo.goto(ada.url());
  await expect(bo.getByRole('article', { name: AWKWARD })).toContainText('When a turn starts');
  await sitAndAgree(bo, 'Bo');
  await button(ada, 'Start game').click();
  await expect(liveBoard(ada)).toBeVisible();
  await takeTurn(ada);
  await takeTurn(bo);
  await expect(bo.getByRole('dialog', { name: 'Game over' })).toContainText(VERDICT);
});
