import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { downloadFile, expect, expectAccessible, PHONE, pickFile, SIZES, test } from './helpers.ts';

const board = (page: Page) => page.getByRole('application');
const checks = (page: Page) => page.getByRole('region', { name: 'Checks' });
const readout = (page: Page) => page.getByRole('status', { name: 'At the cursor' });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const take = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();

/** Where a place is on screen: the centre of a square such as `C4`, or a point in squares such as `[2, 3.5]`. */
async function pointOf(page: Page, place: string | number[]) {
  const [x, y] = typeof place === 'string' ? [place.charCodeAt(0) - 64.5, Number(place.slice(1)) - 0.5] : place;
  await board(page).scrollIntoViewIfNeeded();
  return board(page).evaluate(
    (svg, [x, y]) => {
      const point = new DOMPoint(x * 64, y * 64).matrixTransform(svg.querySelector('g').getScreenCTM());
      return { x: point.x, y: point.y };
    },
    [x, y],
  );
}

/** Drags through places with a finger on a touch screen, and otherwise with the mouse. */
async function drag(page: Page, ...places: (string | number[])[]) {
  const points = [];
  for (const place of places) points.push(await pointOf(page, place));
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) return touch(page, ...points.map((point) => [point]));
  for (const [index, { x, y }] of points.entries()) {
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function touch(page: Page, ...moments: { x: number; y: number }[][]) {
  const screen = await page.context().newCDPSession(page);
  for (const [index, touchPoints] of moments.entries()) {
    await screen.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function expectSquare(page: Page, name: string, text: string) {
  await take(page, 'Look');
  await drag(page, name);
  await expect(readout(page)).toHaveText(`${name}: ${text}`);
}

for (const [name, size] of SIZES) {
  test.describe(name, () => {
    test.use(size);

    test('an arena with belts, a laser and teleporters is drawn, kept and played on', async ({ page }) => {
      await page.goto('#/editor');
      await expect(checks(page)).toContainText('There is no spawn.');
      await page.getByLabel('Symmetry').selectOption('half-turn');
      await take(page, 'Spawn');
      await drag(page, 'B2');
      await take(page, 'Belt');
      await drag(page, 'C2', 'F2');
      await take(page, 'Wall');
      await drag(page, [1, 3], [4, 3]);
      await page.getByLabel('Symmetry').selectOption('none');
      await take(page, 'Laser');
      await drag(page, 'F4');
      await drag(page, 'D6', 'H6');
      await take(page, 'Teleporter');
      await drag(page, 'A2');
      await expect(checks(page)).toContainText('The teleporter A at A2 has no partner.');
      await drag(page, 'K10');
      await expect(checks(page)).toHaveText('Ready to play');
      await expectAccessible(page);

      await page.reload();
      await expectSquare(page, 'H10', 'belt west');
      await expectSquare(page, 'F6', 'floor, field of laser 1');
      await expectSquare(page, 'I9', 'floor, wall on its north side');

      await button(page, 'Play').click();
      await expect(page.getByRole('application', { name: 'Arena: Untitled arena' })).toBeVisible();
      // The deal is random, so the test takes whatever is offered: a spawn, then a move.
      for (const name of [/: Enter at/, /: Move to/]) {
        const square = page.getByRole('button', { name }).first();
        await square.click();
        await square.click();
      }
      await expect(page.getByRole('log', { name: 'Announcements' })).toContainText('Player 1 heads for');
    });
  });
}

test('a blank arena says how to begin, and both ways lead to one that can be played', async ({ page }) => {
  await page.goto('#/editor');
  await take(page, 'Spawn');
  for (const square of ['B2', 'J10']) await drag(page, square);
  await expect(button(page, 'Play')).toBeEnabled();
  await button(page, 'Undo').click({ clickCount: 2 });
  await button(page, 'Start from a built-in arena').click();
  await page.getByRole('button', { name: /Tap Hole/ }).click();
  await expect(checks(page)).toContainText('Ready to play');
  await expect(button(page, 'Start from a built-in arena')).toBeHidden();
});

test('the keyboard alone draws, selects, copies and undoes', async ({ page }) => {
  const press = async (keys: string) => {
    await board(page).focus();
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  const choose = (name: string) => page.getByRole('radio', { name, exact: true }).press('Space');
  await page.goto('#/editor');
  await press('Shift+ArrowDown');
  await choose('Belt');
  await press('Shift+ArrowRight ArrowLeft');
  await expect(readout(page)).toHaveText('A1: belt east, wall on its south side');
  await choose('Select');
  await press('Shift+ArrowRight Control+x ArrowDown ArrowDown Control+v');
  await expect(readout(page)).toHaveText('B3: belt east, wall on its south side');
  await press('Control+z');
  await expect(readout(page)).toHaveText('B3: floor');
  await press('Control+y');
  await expect(readout(page)).toHaveText('B3: belt east, wall on its south side');
});

test('a selection is moved, an overlay shows distances, and a resize is one step of undo', async ({ page }) => {
  await page.goto('#/editor?map=tap-hole');
  await take(page, 'Select');
  await drag(page, 'H2', 'H3');
  await drag(page, 'H2', 'G2');
  await expectSquare(page, 'G2', 'crate');
  await page.getByLabel('Overlay').selectOption('walking');
  await expect(page.getByTestId('overlay').locator('text').first()).toHaveText('1');
  await button(page, 'Name, size…').click();
  await page.getByLabel('Width', { exact: true }).clear();
  await page.keyboard.type('80');
  await button(page, 'Apply').click();
  await expect(page.getByRole('alert')).toHaveText('A whole number from 1 to 64.');
  await page.getByLabel('Width', { exact: true }).fill('13');
  await button(page, 'Apply').click();
  await expectSquare(page, 'I2', 'crate');
  await button(page, 'Undo').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tap Hole 9 × 9');
});

test('two fingers zoom, and draw nothing', async ({ newDevice }) => {
  const page = await newDevice(PHONE);
  await page.goto('#/editor');
  const [a, b, c, d] = await Promise.all(['E6', 'G6', 'C6', 'I6'].map((name) => pointOf(page, name)));
  await touch(page, [a, b], [c, d]);
  await expect.poll(async () => (await pointOf(page, 'G6')).x).toBeGreaterThan(b.x + 30);
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a bad file leaves the open arena alone, and a good one is mapped by hand', async ({ page }) => {
  const cave = `<map orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="8">
    <layer name="Cave"><data encoding="csv">1,1,1,1,1,2,1,1</data></layer></map>`;
  await page.goto('#/editor?map=tap-hole');
  await pickFile(page, 'Import…', 'cave.tmx', cave.replace('orthogonal', 'isometric'));
  await expect(page.getByRole('alert')).toContainText('cave.tmx: The map is "isometric"');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Tap Hole');

  await pickFile(page, 'Import…', 'cave.tmx', cave);
  await expect(page.getByRole('dialog')).toContainText('The map had no spawn');
  await page.getByLabel('tile #2').selectOption('lava');
  await expectAccessible(page);
  await button(page, 'Open in the editor').click();
  await expectSquare(page, 'B2', 'lava');

  await button(page, 'New, open…').click();
  await expect(page.getByRole('button', { name: /^Delete/ })).toHaveCount(2);
  await expectAccessible(page);
});

test('a zip of two maps imports both, with pictures of tiles and a tap for the ground', async ({ page }) => {
  const sheet =
    '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="8"><path d="M8 0h8v8H8z" fill="red"/></svg>';
  const cave = `<map width="3" height="1" tilewidth="8" tileheight="8">
    <tileset name="set" columns="2"><image source="../art/set.svg"/></tileset>
    <layer name="Cave"><data encoding="csv">1,2,1</data></layer></map>`;
  const wall = [0, 4].map((y) => ({ x: 2, y }));
  const yard = JSON.stringify({ resolution: { map_size: { x: 6, y: 4 } }, line_of_sight: [wall] });
  const zip = zipSync({ 'maps/cave.tmx': strToU8(cave), 'art/set.svg': strToU8(sheet), 'yard.uvtt': strToU8(yard) });
  await page.goto('#/editor');
  await pickFile(page, 'Import…', 'maps.zip', Buffer.from(zip));
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('img').last()).toHaveJSProperty('naturalWidth', 16);
  await button(page, 'Keep, and see the next').click();

  await expect(dialog.getByLabel('Ground')).toHaveValue('C1');
  await dialog.locator('figure svg').click({ position: { x: 60, y: 100 } });
  await expect(dialog.getByLabel('Ground')).toHaveValue('A1');
  await button(page, 'Open in the editor').click();
  await expectSquare(page, 'E2', 'rock');
  await button(page, 'New, open…').click();
  await expect(page.getByRole('button', { name: /^Delete (Cave|Yard)/ })).toHaveCount(2);
});

test('an arena kept by version 1 opens, and is shared as a link, a file and a Tiled map', async ({
  page,
  newDevice,
}) => {
  await page.addInitScript(
    (file) => {
      localStorage.setItem('overrule-arena:1', file);
      localStorage.setItem('overrule-arena-open', '1');
    },
    readFileSync('test/fixtures/map/v1.arena.json', 'utf8'),
  );
  await page.goto('#/editor');
  await button(page, 'Share…').click();
  expect(JSON.parse(String(await downloadFile(page, 'Arena file')))).toMatchObject({ name: 'One of each' });
  const zip = unzipSync(await downloadFile(page, 'Tiled map and tileset'));
  expect(Object.keys(zip)).toEqual(['one-of-each.tmx', 'overrule-tiles.svg']);

  const friend = await newDevice();
  await friend.goto(await page.getByRole('textbox', { name: 'A link' }).inputValue());
  await expectSquare(friend, 'E3', 'floor, catapult facing north, wall on its east side');
});

test('each tab keeps its own arena and tool, and set-up follows an edit and warns of dead terrain', async ({
  page,
  context,
}) => {
  await page.goto('#/editor?map=tap-hole');
  await take(page, 'Belt');
  const other = await context.newPage();
  await other.goto('#/editor?map=slag-heap');
  await expect(other.getByRole('heading', { level: 1 })).toContainText('Slag Heap');
  await other.goto('#/new/slagpit?rules=none');
  await other.getByRole('radio', { name: /Tap Hole.*Yours/ }).check();
  const cautions = other.getByRole('status', { name: 'Cautions' });
  await expect(cautions).toContainText('Tap Hole is for 2 to 3 fighters, not 4.');

  await page.reload();
  await expect(page.getByRole('radio', { name: 'Belt', exact: true })).toBeChecked();
  await button(page, 'Name, size…').click();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Tap Hole');
  await page.getByLabel('Name', { exact: true }).fill('Renamed');
  await button(page, 'Apply').click();
  await expect(cautions).toContainText('Renamed is for 2 to 3 fighters');
  await button(other, 'Switch on').click();
  await expect(cautions).not.toContainText('switched off');
});

test('one tap takes an arena to the set-up page, an online room or the lab', async ({ page }) => {
  await page.goto('#/editor?map=tap-hole');
  await button(page, 'Name, size…').click();
  await page.getByLabel('Name', { exact: true }).fill('My <b>hole</b>');
  await button(page, 'Apply').click();
  for (const use of ['Set up a bout', 'Online room']) {
    await button(page, use).click();
    await expect(page.getByRole('radio', { name: 'My <b>hole</b>' })).toBeChecked();
    await page.goBack();
  }
  await button(page, 'Test in the lab').click();
  await expect(page.getByRole('dialog').getByRole('img', { name: /spawn/i }).first()).toBeVisible();
});
