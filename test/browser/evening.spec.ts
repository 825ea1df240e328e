import type { Locator, Page } from '@playwright/test';
import { readPdf } from '../pdf.ts';
import { choose, fromMenu, gather, namePlayers, row, setUp, sheet, tap, turnTo } from './companion.ts';
import { downloadFile, expect, expectAccessible, needsRules, test } from './helpers.ts';

const SMALL = { viewport: { width: 375, height: 553 }, hasTouch: true };

test.use(SMALL);

const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole('button', { name, exact: typeof name === 'string' });

/** From the main page with nothing open, these taps and no others lead to these words in the log. */
async function inTaps(page: Page, taps: readonly Locator[], words: string): Promise<void> {
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page.getByRole('navigation'), 'In play')).toHaveAttribute('aria-current', 'page');
  for (const each of taps) {
    await each.tap();
  }
  await expect(page.locator('footer [aria-live]').last()).toContainText(words);
}

test('at the survival table a common act takes two taps, and a trap’s whole ruling four', async ({ page }) => {
  needsRules('booby-traps', 'skull-tokens', 'double-slimed', 'item-limit');
  await page.goto('');
  await expect(page.getByRole('link', { name: 'At a real table' })).toBeInViewport({ ratio: 1 });
  await setUp(page, 'survival', 'Semi co-op');
  await tap(page, 'Start on this device');
  await inTaps(page, [button(row(page, 'Ben'), 'More: Light item cards')], 'Ben. Light item cards: 1.');
  await inTaps(page, [button(row(page, 'Cy'), 'Slimed')], 'Cy is slimed.');
  await inTaps(page, [button(page, 'Record a kill'), button(page, 'Ben: Queen')], 'Ben earns 2 skulls');

  await expect(row(page, 'Grey trap')).toBeHidden();
  await turnTo(page, 'Traps');
  for (const [trap, status] of [
    ['Grey trap', /^Yellow/],
    ['Black trap', /^Red/],
  ] as const) {
    await choose(page, row(page, trap), 'Craft', 'Ana');
    await choose(page, row(page, trap), 'Place', status);
  }
  await turnTo(page, 'In play');
  const enter = (trap: string): Locator[] => [button(row(page, trap), 'Enter'), button(page, 'Ben: Enter')];
  await inTaps(page, enter('Grey trap'), 'The trap is yellow. Ben is safe.');
  await inTaps(page, [...enter('Black trap'), button(page, /^1 hit/), button(page, /^No figure/)], 'takes 2 wounds');

  await test.step('a tracker is hidden, a rule is found, and Back closes one sheet at a time', async () => {
    await tap(page, 'Pin or hide');
    await sheet(page).getByRole('group', { name: 'Item limit' }).getByRole('radio', { name: 'Hidden' }).click();
    await page.goBack();
    await expect(button(page, 'More: Skulls')).toHaveCount(3);
    await expect(button(page, 'More: Light item cards')).toHaveCount(0);
    await tap(page, 'Find a rule');
    await expect(page.getByRole('searchbox')).toBeFocused();
    await page.keyboard.type('hazard token');
    await expect(sheet(page).getByRole('listitem')).toHaveCount(1);
    await tap(sheet(page), 'Double-slimed');
    await expect(page.getByText('A third sliming adds nothing.')).toBeVisible();
    for (const open of [1, 0]) {
      await page.goBack();
      await expect(page.locator('[role=dialog]')).toHaveCount(open);
    }
    await page.goBack();
    await expect(page.getByRole('heading', { name: 'New survival table' })).toBeVisible();
  });
});

test('at the arena table a turn ends in one tap, a total is given in one, and a referee rules in four', async ({
  page,
}) => {
  needsRules('automatic-weapons', 'blowback', 'lasers');
  await page.goto('');
  await setUp(page, 'arena', 'Teams');
  await tap(page, 'Start on this device');
  await inTaps(page, [button(row(page, 'Blue'), 'More: Points')], 'Blue. Points: 1.');
  await inTaps(page, [button(page, 'End turn')], 'Turn 1 ends');
  const chip = (name: string): Locator => page.getByRole('radio', { name, exact: true });
  await inTaps(
    page,
    [button(page, /^Blowback/), chip('Barrel'), chip('5'), button(page, 'Log it')],
    'Pushed 3 squares',
  );
  await inTaps(page, [button(page, /^Lasers/), button(page, 'Log and roll'), button(page, '17')], 'A total of 17');
});

test('an evening with a book goes from one phone to three and back, and the book remembers it', async ({
  page: ana,
  newDevice,
  baseURL,
}) => {
  const [ben, cy, tablet] = [
    await newDevice(SMALL),
    await newDevice(SMALL),
    await newDevice({ ...SMALL, viewport: { width: 1024, height: 768 } }),
  ];
  const startTable = async (): Promise<void> => {
    await ana.getByRole('link', { name: 'Start a table' }).tap();
    await ana.getByRole('textbox', { name: 'Player 1' }).fill('Ana');
  };
  await ana.goto('#/books');
  await ana.getByRole('listitem').filter({ hasText: 'Kitchen-table Hearts' }).getByRole('link', { name: 'Read' }).tap();
  await tap(ana, /^Keep/);
  await startTable();
  await namePlayers(ana);
  await tap(ana, 'Start on this device');
  await tap(row(ana, 'Ben'), 'More: Points');
  await fromMenu(ana, 'Go on with a phone each');
  const link = await gather(ana, { Ben: ben });
  await ana.goBack();
  await expect(button(ana, 'Start on this device')).toBeVisible();
  await ana.goForward();

  await test.step('Cy’s phone, on plain http, is kept awake by a film', async () => {
    await cy.addInitScript(() => {
      HTMLMediaElement.prototype.play = new Proxy(HTMLMediaElement.prototype.play, {
        apply: (play, film) => play.call(film).then(() => document.body.setAttribute('data-film', 'playing')),
      });
    });
    await cy.goto(link.replace(new URL(baseURL!).hostname, 'table.test'));
    await tap(cy, 'Cy');
    await expect(row(cy, 'Ben').getByRole('status').first()).toHaveText('1');
    await tap(row(cy, 'Cy'), 'More: Points');
    await expect(cy.locator('body')).toHaveAttribute('data-film', 'playing');
  });

  await test.step('the phones vote a rule out, and a fourth player joins', async () => {
    for (const phone of [ana, ben]) await fromMenu(phone, 'Tonight’s rules');
    await tap(row(ben, 'The misdeal'), 'Against 0');
    await expect(button(row(ana, 'The misdeal'), 'Against 1')).toBeVisible();
    await expectAccessible(ana);
    await tap(ana, 'Drop those voted down (1)');
    await expect(row(ben, 'The misdeal')).toBeHidden();
    await tap(ben, 'Done');
    await fromMenu(ana, 'Players and rules');
    await tap(ana, 'Add a player');
    await ana.getByRole('textbox', { name: 'Player 4' }).fill('Żaneta');
    await tap(ana, 'Save');
    await expect(row(cy, 'Żaneta')).toBeVisible();
  });

  await test.step('a tablet shows the score, and nobody’s secret', async () => {
    await tablet.goto(link);
    await tap(tablet, 'Only show the table');
    await choose(ben, row(ben, 'Ben'), 'Promise: Choose', 'No points');
    await expect(ben.getByRole('button', { name: 'Hold to peek' })).toBeVisible();
    await choose(cy, cy, /^Shoot the moon/, 'Cy');
    await expect(row(tablet, 'Ben').getByRole('status')).toHaveText('27');
    await expect(row(tablet, 'Ben')).toContainText('Face down');
    await expect(tablet.getByRole('list', { name: 'Players' }).getByRole('button')).toHaveCount(0);
  });

  await test.step('the table is printed under its own game’s name', async () => {
    const pdf = await downloadFile(ana, 'Print this table');
    const aid = (await readPdf(pdf)).at(-1)!.text;
    expect(aid).toMatch(/Our house rules: Hearts\s*Unofficial.*Ana, Ben, Cy and\s+Ż\s*aneta.*The weather/s);
    expect(aid).not.toMatch(/Slagpit|Brinelock|misdeal/);
  });

  await test.step('the result and the thumbs come back to one phone, and into its book', async () => {
    await fromMenu(ana, 'Who won?');
    await tap(sheet(ana), 'Cy');
    await tap(row(sheet(ana), 'The weather'), 'For 0');
    await fromMenu(ben, 'Who won?');
    await tap(row(sheet(ben), 'The weather'), 'For 1');
    await expect(button(sheet(ana), 'For 2')).toBeVisible();
    await tap(ana, 'Done');
    await fromMenu(ana, 'Go on with this device alone');
    await tap(ana, 'Move it here');
    await expect(cy.getByRole('heading', { name: /has moved/ })).toBeVisible();
    await expect(ana.getByLabel('Who has this device')).toBeVisible();
    await fromMenu(ana, 'Who won?');
    await ana.getByRole('link', { name: 'Open the book' }).tap();
    await expect(ana.getByText('Won by Cy.')).toBeVisible();
    await startTable();
    await tap(ana, 'Start on this device');
    await fromMenu(ana, 'Tonight’s rules');
    await expect(row(sheet(ana), 'The misdeal')).toContainText('New');
    await expect(row(sheet(ana), 'The weather')).toContainText('So far 2 for, 0 against');
  });
});
