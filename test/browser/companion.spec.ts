import type { Page } from '@playwright/test';
import { makeHackDeck } from '../../src/puzzles/index.ts';
import {
  accept,
  choose,
  fillIn,
  gather,
  pick,
  reminders,
  row,
  ruling,
  setUp,
  sheet,
  tap,
  turnTo,
} from './companion.ts';
import { downloadFile, expect, expectAccessible, needsRules, PHONE, pickFile, test } from './helpers.ts';
import { answer, expectVerdict, findWord, press, terminal } from './terminal.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 700 } };

test.use(PHONE);

/** All that the server sends to a phone from now on. */
function overhear(phone: Page): string[] {
  const frames: string[] = [];
  phone.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(String(payload))));
  return frames;
}

test('a timed hack starts within three taps of the front page', async ({ page }) => {
  needsRules('deep-hack');
  await page.goto('');
  await page.getByRole('link', { name: 'Table companion' }).tap();
  await tap(page, 'Hack a terminal now');
  await tap(page, 'Start');
  await expect(page.getByRole('timer')).toHaveText(/^0:[0-5]\d$/);

  await page.reload();
  await answer(page, await findWord(page));
  await expectVerdict(page, /Access granted/);
  await press(page, 'Accept');
  await turnTo(page, 'Hacking');
  await expect(row(page, 'Terminal 1')).toContainText('Hacked by Hacker');

  await fillIn(page, page, 'Use a printed card', () => sheet(page).getByLabel(/code/).fill('kelp'));
  await expect(sheet(page)).toContainText(makeHackDeck('kelp').cards[0]!.grid[0]!.slice(0, 4));
  await tap(page, 'Yes, it does');
  await page.getByRole('radio', { name: 'Untimed' }).click();
  await expect(terminal(page)).toContainText('Take as long as you need');
  await expectAccessible(page);
  await press(page, 'Start');
  await answer(page, makeHackDeck('kelp').cards[0]!);
  await expectVerdict(page, /Access granted/);

  await page.goto('');
  await expect(page.getByRole('link', { name: /Resume: Hacker/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Carry on/ })).toBeHidden();
});

test('an evening at the survival table, on three phones', async ({ page: ana, newDevice }) => {
  needsRules('booby-traps', 'skull-tokens', 'hack-stash', 'turret-siege', 'turret-repair', 'double-slimed');
  const [ben, cy] = [await newDevice(SMALL_PHONE), await newDevice(SMALL_PHONE)];
  const [toAna, toBen] = [overhear(ana), overhear(ben)];
  await ana.goto('');
  await setUp(ana, 'survival', 'Semi co-op');
  await tap(ana, 'Start with a phone each');
  await gather(ana, { Ben: ben, Cy: cy });

  await test.step('a trap’s status reaches only its owner', async () => {
    for (const phone of [ana, ben]) await turnTo(phone, 'Traps');
    await choose(ana, row(ana, 'Grey trap'), 'Craft', 'Ana');
    await choose(ana, row(ana, 'Grey trap'), 'Place', /^Red/);
    await expect(row(ben, 'Grey trap')).toContainText('Face down · placed by Ana');
    await expect(ben.getByRole('button', { name: 'Hold to peek' })).toBeHidden();
    await expect(row(ana, 'Grey trap')).not.toContainText('Red');
    await ana.getByRole('button', { name: 'Hold to peek' }).press('Enter');
    await expect(row(ana, 'Grey trap')).toContainText('Red');
    const heard = (frames: string[]): boolean => frames.some((frame) => /status"(:|,"value":)"red"/.test(frame));
    expect([heard(toAna), heard(toBen)]).toEqual([true, false]);
    await expectAccessible(ana);
  });

  await test.step('while Ben walks into it, Ana and Cy carry on', async () => {
    await choose(ben, row(ben, 'Grey trap'), 'Enter', 'Ben: Carefully');
    await tap(ben, 'Ben rolls to step past.');
    await expect(reminders(cy)).toContainText('Ben is on “Grey trap: Careful entry”');
    await Promise.all([ana, cy].map((phone) => turnTo(phone, 'Skulls')));
    await Promise.all([ana, cy].map((phone) => row(phone, 'Cy').getByRole('button', { name: /More/ }).dblclick()));
    await expect(row(cy, 'Cy').getByRole('status')).toHaveText('4');

    await ben.reload();
    await expect(ben.locator('h1')).toHaveText('Survival table: Traps');
    await expect(sheet(ben)).toContainText('Creature symbol');
    await expectAccessible(ben);
    await tap(ben, /^1 hit/);
    await expect(ruling(ben)).toContainText('Ben sets the trap off.');
    await tap(ben, /^2 hits/);
    await expect(sheet(ben)).toContainText('takes 3 wounds');
    await tap(ben, 'No figure is left to roll.');
  });

  await test.step('Cy hacks a terminal, and leaves a stash', async () => {
    await turnTo(cy, 'Hacking');
    await tap(cy, 'Hack a terminal');
    await press(cy, 'Start');
    await tap(reminders(ana), 'Watch');
    await answer(cy, await findWord(ana));
    await expectVerdict(ana, /Access granted/);
    await press(cy, 'Accept');
    await turnTo(ben, 'Hacking');
    await fillIn(ben, ben, 'Add a terminal that was found', () => sheet(ben).getByLabel('Room').fill('Lab'));
    await fillIn(cy, reminders(cy), 'Name a room', async () => {
      await pick(cy, 'Lab terminal');
      await tap(sheet(cy), 'Red');
      await tap(sheet(cy), 'Green');
    });
    await expect(row(ben, 'Lab terminal')).toContainText('Stash (red, green) for Cy');
  });

  await test.step('the table overrules a siege', async () => {
    await turnTo(ana, 'Turrets');
    await choose(ana, ana, 'Add a turret', 'Red');
    await tap(row(ana, 'Turret 1'), 'Siege');
    await tap(ana, /^Blank/);
    await expect(ruling(ana)).toContainText('Turret 1 holds.');
    await tap(ruling(ana), 'Overrule');
    await expect(sheet(ana).getByRole('status')).toHaveText('Turret 1 holds.');
    await tap(sheet(ana), 'Overrule');
    await tap(ana, 'Turret 1 is destroyed.');
    await expect(row(ana, 'Turret 1')).toContainText('on its side');
  });

  await test.step('Ben is reminded of his hazard token, and nobody else is', async () => {
    await turnTo(ana, 'Slime');
    await tap(row(ana, 'Ben'), 'Slimed');
    await tap(row(ana, 'Ben'), 'Slimed');
    await expect(row(ana, 'Ben')).toContainText('Hazard token');
    await expect(reminders(ana)).toBeEmpty();
    await tap(reminders(ben), 'Pass');
    await tap(ben, 'Roll for me');
    await accept(ben, /^Ben (is unhurt|takes 1 wound)\.$/);
  });

  await test.step('an undo that would take the taps of others says so first', async () => {
    await expect(ana.getByRole('button', { name: /^Log: Ben (is unhurt|takes)/ })).toBeVisible();
    await tap(ana, 'Undo');
    await expect(sheet(ana)).toContainText('Ben rolls');
    await tap(ana, 'Undo it all');
    await expect(reminders(ben)).toBeEmpty();
    await expect(ben.getByRole('button', { name: /^Log: Ana takes back: Ben is slimed again/ })).toBeVisible();
  });

  await test.step('only the host’s export holds the whole table, and it opens on one device', async () => {
    for (const phone of [ana, ben]) await tap(phone, 'Menu');
    expect(JSON.parse(String(await downloadFile(ben, 'Export what I have seen'))).format).toBe('overrule-seat-log');
    await tap(ana, 'Export');
    await expect(sheet(ana)).toContainText('whatever lies face down');
    const save = await downloadFile(ana, 'Export it all');
    await ana.goto('');
    await pickFile(ana, 'Import a save', 'table.save.json', save);
    await expect(row(ana, 'Lab terminal')).toContainText('Stash (red, green) for Cy');
  });
});

test('an evening at the arena table, on three phones', async ({ page: ana, newDevice }) => {
  needsRules('enhanced-domination', 'automatic-weapons', 'blowback', 'windows');
  const [ben, cy] = [await newDevice(SMALL_PHONE), await newDevice(SMALL_PHONE)];
  await ana.goto('');
  await setUp(ana, 'arena', 'Domination');
  await tap(ana, 'Start with a phone each');
  await gather(ana, { Ben: ben, Cy: cy });

  await tap(ana, 'Add a control point');
  await choose(ben, row(ben, 'Point A'), 'Enter', 'Blue');
  await fillIn(cy, cy, 'Add a gun');
  for (const [turn, phone] of [ana, ben, cy, ana, ben, cy].entries()) {
    await expect(row(phone, 'Point A')).toContainText(`Blue, die on ${turn + 1}`);
    await tap(phone, 'End turn');
  }
  await expect(row(ana, 'Blue').getByRole('status')).toHaveText('1');
  await expect(reminders(ana)).toContainText('Each automatic weapon now shoots');
  await expectAccessible(cy);
  await tap(reminders(ben), 'Done');
  await expect(reminders(ana)).toBeEmpty();

  await turnTo(cy, 'Referees');
  await tap(cy, /^Blowback/);
  await pick(cy, /^3$/);
  await expect(sheet(cy).getByRole('status')).toContainText('Pushed 2 squares');
  await expectAccessible(cy);
  await tap(cy, 'Log it');
  await expect(ben.getByRole('button', { name: /^Log: Pushed 2 squares/ })).toBeVisible();

  await turnTo(ben, 'Terrain');
  await tap(ben, 'Windows');
  await expect(sheet(ben).getByRole('figure')).toContainText('Blue has cover');
});

test('three reminders leave most of a short screen to the table, whose page outlasts Back', async ({ page }) => {
  needsRules('double-slimed');
  await page.goto('');
  await setUp(page, 'survival', 'Semi co-op');
  await tap(page, 'Start on this device');
  await turnTo(page, 'Slime');
  for (const name of ['Ana', 'Ben', 'Cy'].flatMap((each) => [each, each])) await tap(row(page, name), 'Slimed');
  await expect(page.getByRole('button', { name: 'All 3 reminders' })).toBeVisible();
  for (const [width, height] of [
    [375, 553],
    [740, 340],
  ] as const) {
    await page.setViewportSize({ width, height });
    expect((await page.getByRole('main').boundingBox())!.height).toBeGreaterThan(0.6 * height);
    await expect(page.getByRole('navigation')).toBeInViewport({ ratio: 1 });
  }
  await page.getByRole('banner').getByRole('link').first().tap();
  await expect(page.getByRole('link', { name: 'Table companion' })).toBeVisible();
  await page.goBack();
  await expect(page.locator('h1')).toHaveText('Survival table: Slime');
});

test.describe('on one phone', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an evening with the network off', async ({ page, context, expectedErrors }) => {
    needsRules('flag-scoring', 'booby-traps', 'deep-hack');
    expectedErrors.push(/ERR_INTERNET_DISCONNECTED|ERR_FAILED/);
    await page.goto('');
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    await context.setOffline(true);
    await page.reload();

    await setUp(page, 'arena', 'Capture the flag');
    await page.getByRole('radio', { name: 'None' }).check();
    await page.getByRole('switch', { name: 'Flag scoring' }).check();
    await expect(page.getByRole('button', { name: 'Start with a phone each' })).toBeHidden();
    await expectAccessible(page);
    await tap(page, 'Start on this device');
    await tap(page, 'Frag');
    await sheet(page)
      .getByLabel(/carrying/)
      .check();
    await tap(page, 'Ana: Ben');
    await expect(ruling(page)).toContainText('Ana frags Ben, the carrier. Red +3, Blue −1.');

    const red = row(page, 'Red');
    await tap(red, 'More: Points');
    await expect(red.getByRole('status')).toHaveText('4');
    await tap(page, 'Undo');
    await expect(red.getByRole('status')).toHaveText('3');
    await page.reload();
    await tap(page, 'Menu');
    await tap(page, 'Export');
    const save = await downloadFile(page, 'Export it all');
    await page.goto('');
    await pickFile(page, 'Import a save', 'table.save.json', save);
    await expect(red.getByRole('status')).toHaveText('3');

    await page.goto('');
    await setUp(page, 'survival', 'Semi co-op');
    await tap(page, 'Start on this device');
    await turnTo(page, 'Traps');
    await choose(page, row(page, 'Grey trap'), 'Craft', 'Ana');
    await choose(page, row(page, 'Grey trap'), 'Place', /^Yellow/);
    await expect(page.getByRole('button', { name: 'Hold to peek' })).toBeVisible();
    await page.getByLabel('Who has this device').selectOption('Ben');
    await expect(page.getByRole('button', { name: 'Hold to peek' })).toBeHidden();
    await choose(page, row(page, 'Grey trap'), 'Enter', 'Ben: Enter');
    await expect(ruling(page)).toContainText('The trap is yellow. Ben is safe.');

    await turnTo(page, 'Hacking');
    await choose(page, page, 'Hack a terminal', 'Cy');
    await press(page, 'Start');
    await page.reload();
    await answer(page, await findWord(page));
    await press(page, 'Accept');
    await expect(row(page, 'Terminal 1')).toContainText('Hacked by Cy');
  });
});
