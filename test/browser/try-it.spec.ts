import { trialRoute } from '../../src/web/workshop/trial/route.ts';
import { expect, expectAccessible, test } from './helpers.ts';

test.use({ viewport: { width: 375, height: 553 }, hasTouch: true });

const count = { word: 'player-count', counter: 'tokens', of: 'player' };
const rule = {
  format: 'overrule-rule',
  version: 1,
  game: 'slagpit',
  id: 'savings',
  title: 'Savings',
  clauses: [
    { word: 'player-counter', name: 'tokens', start: 0 },
    {
      word: 'when',
      moment: 'turn-ends',
      if: { word: 'compare', a: count, is: 'at-most', b: 2 },
      then: [{ word: 'change-player-count', how: 'raise', counter: 'tokens', of: 'player', amount: 2 }],
    },
  ],
};

test('an author is shown a rule at work, inspects it, switches it off and goes back', async ({ page }) => {
  await page.goto(`#${trialRoute('slagpit', rule, { back: '/workshop' })}`);
  const [guide, counters] = [
    page.getByRole('region', { name: 'Guide' }),
    page.getByRole('button', { name: /^Counters/ }),
  ];
  await expect(guide).toContainText('Round 1, Ash to play. Try “End turn”. With the rule: The tokens of Ash: 2.');
  await expect(counters).toContainText('Ash: 0');
  await expect(page.getByRole('button', { name: 'End turn' })).toBeInViewport({ ratio: 1 });

  await page.getByRole('button', { name: 'Show me' }).click();
  await expect(counters).toContainText('Ash: 2');
  await page.getByRole('button', { name: 'Inspect' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Applied' })).toContainText(
    'The tokens count of the fighter is at most 2? Yes.→ Raise the tokens of Ash by 2.',
  );
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Close' }).click();

  await guide.getByText('Rule on').click();
  await expect(guide).toContainText('Without it:');
  await expect(counters).toBeHidden();
  await page.getByRole('button', { name: 'Edit' }).click();
  await expect(page).toHaveURL(/#\/workshop$/);
});
