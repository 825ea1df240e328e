import type { WebSocketRoute } from '@playwright/test';
import { button, gameLog, liveBoard, spawn } from './frame.ts';
import { expect, expectAccessible, needsRules, PHONE } from './helpers.ts';
import { closeDialogs, openRoomTab, seatOption, sitAndAgree, startBout, takeTurn, test } from './rooms.ts';

test('a lobby: names and chat stay text, picks are one’s own, and new rules need a new agreement', async ({
  page: ada,
  newDevice,
}) => {
  needsRules('blowback');
  await ada.goto('#/');
  await ada.getByRole('link', { name: /Play online/ }).click();
  await ada.getByRole('link', { name: 'Slagpit', exact: true }).click();
  await ada.getByRole('radio', { name: /^Teams/ }).check();
  await button(ada, 'Create the room').click();
  await button(ada, /^Add a bot.*3/).click();
  await button(ada, /^Add a bot.*4/).click();

  const bo = await newDevice(PHONE);
  await bo.goto(ada.url());
  await sitAndAgree(bo, '<i>Bo</i>');
  await expect(bo.getByRole('combobox', { name: 'Team of seat 1' })).toBeDisabled();
  await bo.getByRole('combobox', { name: 'Team of seat 2' }).selectOption('Blue');
  await expect(ada.getByRole('combobox', { name: 'Team of seat 2' }).locator(':checked')).toHaveText('Blue');
  await bo.getByLabel('Message').fill('<img src=x onerror=alert(1)>');
  await bo.keyboard.press('Enter');
  await expect(ada.getByRole('log', { name: 'Chat' })).toHaveText('<i>Bo</i>: <img src=x onerror=alert(1)>');
  await expect(button(ada, 'Start game')).toBeEnabled();
  await expectAccessible(ada);

  await button(ada, 'Change the set-up').click();
  await ada.getByRole('switch', { name: 'Blowback' }).uncheck();
  await button(ada, 'Propose this').click();
  await expect(button(ada, 'Start game')).toBeDisabled();
  await expect(bo.getByRole('region', { name: 'What you will play' })).not.toContainText('Blowback');
  await button(bo, 'Agree to these rules').click();
  await expect(button(ada, 'Start game')).toBeEnabled();
});

test('the host’s form outlasts Back and a reload, and people and their picks move with their seats', async ({
  page: ada,
  newDevice,
}) => {
  await ada.goto('#/online/new/slagpit');
  await ada.getByLabel('Your name').fill('Ada');
  await ada.keyboard.press('Enter');
  const link = await ada.getByRole('textbox', { name: 'Link to this room' }).inputValue();
  await button(ada, 'Change the set-up').click();
  await button(ada, 'Remove player 2').click();

  const bo = await newDevice(PHONE);
  await bo.goto(link);
  await bo.getByLabel('Your name').fill('ada');
  await button(bo, /^Sit here.*3/).click();
  await expect(bo.getByText('Someone here is already called ada, so you are ada 2.')).toBeVisible();
  await bo.getByLabel('Your name').fill('Bo');
  await bo.keyboard.press('Enter');
  await button(bo, /frame of seat 3/).click();
  await bo.getByRole('radio', { name: /^Own build/ }).click();
  await button(bo, 'Done').click();

  await ada.goBack();
  await button(ada, 'Back to your changes').click();
  await ada.reload();
  await expect(ada.getByLabel('Player 2: name')).toHaveValue('Bo');
  await expect(button(ada, 'Own build: frame of seat 2')).toBeVisible();
  await button(ada, 'Propose this').click();
  await expect(bo.getByRole('list', { name: 'Seats' }).getByRole('listitem').nth(1)).toContainText('BoYou');
  await expect(button(bo, 'Own build: frame of seat 2')).toBeEnabled();
  await expect(button(ada, 'Change the set-up')).toBeVisible();
  await expect(ada).toHaveURL(link);
});

test('on a small phone, the clock, the missed moves and a long chat line leave the board alone', async ({
  page: ada,
  newDevice,
  baseURL,
}) => {
  const bo = await newDevice({ ...PHONE, viewport: { width: 360, height: 640 } });
  const link = await startBout(ada, bo, baseURL!, { pace: { turnSeconds: 259_200, botPauseMs: 0 } });
  await expect(bo.getByRole('timer')).toBeVisible();
  await bo.goto('about:blank');
  await takeTurn(ada);
  await bo.goto(link);
  await expect(button(bo, 'See what happened')).toBeVisible();
  await openRoomTab(ada, 'Chat');
  await ada.getByLabel('Message').fill('A long story. '.repeat(30));
  await ada.keyboard.press('Enter');

  const line = (await bo.getByRole('status', { name: 'New in the chat' }).getByRole('button').boundingBox())!;
  const [board, tools] = [(await liveBoard(bo).boundingBox())!, (await button(bo, /^Chat and players/).boundingBox())!];
  expect(board.y).toBeLessThan(100);
  expect(line.y + line.height).toBeLessThan(board.y);
  expect(line.x + line.width).toBeLessThanOrEqual(tools.x);
});

test('a phone that sleeps is back in step, is alerted once, and agrees to an undo', async ({
  page: ada,
  newDevice,
  baseURL,
}) => {
  const bo = await newDevice(PHONE);
  await bo.addInitScript(() => {
    localStorage.setItem('overrule-profile', '{"state":{"name":"","notify":true},"version":1}');
    const shown = (window.shown = []);
    window.Notification = Object.assign(
      function (title) {
        shown.push(title);
        this.close = () => shown.push('closed');
      },
      { permission: 'granted' },
    );
    Object.defineProperty(document, 'hidden', { get: () => window.asleep === true });
  });
  const sockets: WebSocketRoute[] = [];
  await bo.routeWebSocket(/socket$/, (socket) => {
    sockets.push(socket);
    socket.connectToServer();
  });
  async function reconnect(): Promise<void> {
    const count = sockets.length;
    await sockets[count - 1].close({ code: 1001 });
    await expect.poll(() => sockets.length).toBe(count + 1);
    await expect(bo.getByText('Reconnecting')).toBeHidden();
  }
  await startBout(ada, bo, baseURL!);
  await expect(ada).toHaveTitle(/^Your turn/);
  await expect(bo).toHaveTitle(/^Slagpit/);

  await bo.evaluate(() => (window.asleep = true));
  await Promise.all([reconnect(), takeTurn(ada)]);
  await expect(bo).toHaveTitle(/^Your turn/);
  await expect(ada).toHaveTitle(/^Slagpit/);
  await reconnect();
  expect(await bo.evaluate(() => window.shown)).toEqual(['Your turn']);

  await spawn(bo);
  await button(bo, /^Chat and players/).click();
  await bo.getByLabel('Message').fill('one');
  await button(ada, 'Undo').click();
  await expect(bo.getByText('Ada asks to undo.')).toBeAttached();
  await bo.keyboard.type(' moment');
  await expect(bo.getByLabel('Message')).toHaveValue('one moment');
  await bo.keyboard.press('Escape');
  await button(bo, 'Put aside').click();
  await expect(button(bo, 'Answer')).toBeHidden();
  await button(bo, 'Ada asks to undo').click();
  await expect(bo.getByRole('dialog')).toContainText('Bo’s turn');
  await button(bo.getByRole('dialog', { name: 'Ada asks to undo' }), 'Agree').click();
  await expect(liveBoard(ada)).toBeVisible();
  await expect(gameLog(ada)).toContainText('Ada’s turn');
  await expect(gameLog(ada)).not.toContainText('Bo’s turn');
  await expect.poll(() => bo.evaluate(() => window.shown.at(-1))).toBe('closed');
});

test('a seat moves to another device, a lost link is replaced, and the clock runs through it all', async ({
  page: ada,
  newDevice,
  baseURL,
}) => {
  const [bo, tablet] = [await newDevice(PHONE), await newDevice(PHONE)];
  await tablet.clock.install({ time: new Date('2001-01-01') });
  await startBout(ada, bo, baseURL!, { pace: { turnSeconds: 259_200, botPauseMs: 0 } });
  const seatLink = async (page) => {
    const link = await page.getByRole('textbox', { name: 'Link to this seat' }).inputValue();
    await closeDialogs(page);
    return link;
  };

  await seatOption(bo, 'Bo', 'Move to another device');
  await expect(bo.getByRole('img', { name: /QR code/ })).toBeVisible();
  await expectAccessible(bo);
  await tablet.goto(await seatLink(bo));
  await expect(button(bo, 'Play here instead')).toBeVisible();
  expect(tablet.url()).not.toContain('token');
  await expect(tablet.getByRole('timer')).toHaveText(/^Ada has (3 days|2 days 23 hours) left/);
  await tablet.clock.setSystemTime(new Date('2001-01-02T12:00'));
  await expect(tablet.getByRole('timer')).toHaveText(/^Ada has 1 day 1[12] hours left/);

  await seatOption(ada, 'Bo', 'Replace their lost link');
  const reissued = await seatLink(ada);
  await expect(button(tablet, 'Watch the game')).toBeVisible();
  await ada.goto(reissued);
  await button(ada, 'Stay as Ada').click();
  await bo.goto(reissued);
  await openRoomTab(bo, 'Chat');
  await expect(bo.getByRole('log', { name: 'Chat' })).toContainText('Ada issued a new link for the seat of Bo');
  await closeDialogs(bo);
  await takeTurn(ada);
  await expect(liveBoard(bo)).toBeVisible();
});

test('a wrong code, and an app with no server behind it, each say what is wrong', async ({ page, expectedErrors }) => {
  await page.goto('#/room/BBBBBB');
  await expect(page.getByText('There is no room with this code.')).toBeVisible();
  expectedErrors.push(/404/);
  await page.route('**/api/server', (route) => route.fulfill({ status: 404 }));
  await page.goto('#/online');
  await expect(page.getByText('Online rooms need a server')).toBeVisible();
});

test('a host copies the link, fills the free seats with bots and starts', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => (document.execCommand = () => false));
  await page.goto('#/online/new/slagpit');
  await expect(page.getByLabel('Your name')).toBeInViewport();
  await button(page, 'Create the room').click();
  await button(page, 'Copy: Link to this room').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  await button(page, 'Fill with bots').click();
  await button(page, 'Start game').click();
  await expect(liveBoard(page)).toBeVisible();
});
