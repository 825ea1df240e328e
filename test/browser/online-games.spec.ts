import type { Page } from '@playwright/test';
import { button, exportSave, gameLog, liveBoard } from './frame.ts';
import { expect, expectAccessible, needsRules, PHONE } from './helpers.ts';
import { closeDialogs, seatOption, sitAndAgree, standGround, takeTurn, test } from './rooms.ts';
import { playOn, press } from './slagpit.ts';

const gameOver = (page: Page) => page.getByRole('dialog', { name: 'Game over' });

/** The server draws the seed, so this does only what every deal allows. */
async function waitForTheWater(page: Page): Promise<void> {
  const choice = page.getByRole('group', { name: 'Choices' }).getByRole('button').first();
  const pass = page.getByRole('region', { name: 'Actions' }).getByRole('button', { name: 'Pass', exact: true });
  await press((await pass.count()) ? pass : choice);
}

async function createRoom(page: Page, address: string, game: string, query: string): Promise<string> {
  await page.goto(`${address}#/online/new/${game}?${query}`);
  await page.getByLabel('Your name').fill('Ada');
  while (await button(page, 'Remove player 3').count()) await button(page, 'Remove player 3').click();
  await button(page, 'Create the room').click();
  await expect(page.getByRole('img', { name: 'QR code: Link to this room' })).toBeVisible();
  return page.getByRole('textbox', { name: 'Link to this room' }).inputValue();
}

test('Slagpit under a sub-path: one player drops out and returns, a spectator watches, and a rematch follows', async ({
  page: ada,
  newDevice,
  ownServer,
}) => {
  needsRules('blowback', 'windows');
  const { port } = await ownServer('--base-path', '/games/overrule');
  const address = `http://127.0.0.1:${port}/games/overrule/`;
  const link = await createRoom(ada, address, 'slagpit', 'map=tap-hole&rules=blowback,windows');
  expect(link).toContain(address);

  const bo = await newDevice(PHONE);
  await bo.goto(`${address}#/online`);
  await bo.getByLabel('Room code').fill(link.slice(-6).toLowerCase());
  await button(bo, 'Join').click();
  await expect(bo.getByRole('region', { name: 'What you will play' })).toContainText('House rules: 2 of 20');
  await expectAccessible(bo);
  await expect(button(ada, 'Start game')).toBeDisabled();
  await sitAndAgree(bo, 'Bo');
  await button(ada, 'Start game').click();
  await takeTurn(ada);
  await takeTurn(bo);

  await bo.goto('about:blank');
  await takeTurn(ada);
  await bo.goto(`${address}#/online`);
  const listed = bo.getByRole('list', { name: 'Your online games' }).getByRole('link');
  await expect(listed).toContainText(/Your turn.*Ada, Bo/);
  await expectAccessible(bo);
  await listed.click();
  await button(bo, 'See what happened').click();
  await expect(bo.getByRole('dialog', { name: 'While you were away' })).toContainText(/Ada|Bo/);
  await closeDialogs(bo);
  await takeTurn(bo);

  await seatOption(bo, 'Bo', 'Hand this seat to a bot');
  await closeDialogs(bo);
  await expect(button(bo, 'Take it back')).toBeVisible();
  const fan = await newDevice(PHONE);
  await fan.goto(link);
  await expect(fan.getByText('You are watching')).toBeVisible();
  await expect(liveBoard(fan)).toBeHidden();
  await fan.goto('about:blank');

  await playOn(ada, standGround);
  await fan.goto(link);
  for (const page of [ada, bo, fan]) await expect(gameOver(page)).toBeVisible();
  await button(gameOver(ada), 'Rematch').click();
  await expect(button(ada, 'Start game')).toBeVisible();
  await bo.goto(ada.url());
  await button(bo, 'Agree to these rules').click();
  await expect(button(ada, 'Start game')).toBeEnabled();
});

test('Brinelock on a non-secure origin: the server is killed under a choice, and nothing is lost', async ({
  page: ada,
  newDevice,
  ownServer,
  expectedErrors,
}) => {
  // The browser asks for the tab's icon when it likes, which may be while the server is down.
  expectedErrors.push(/net::ERR_.*icon\.svg/);
  const { server, port } = await ownServer();
  const link = await createRoom(ada, `http://table.test:${port}/`, 'brinelock', 'mode=semi-co-op');
  const bo = await newDevice(PHONE);
  await bo.goto(link);
  expect(await bo.evaluate(() => isSecureContext)).toBe(false);
  await sitAndAgree(bo, 'Bo');
  await button(ada, 'Start game').click();
  await expect(liveBoard(ada)).toBeVisible();
  expect(JSON.parse(await exportSave(ada))).toMatchObject({ format: 'overrule-seat-log', view: { viewer: 0 } });

  await server.stop('SIGKILL');
  await waitForTheWater(ada);
  await expect(ada.getByRole('alert')).toContainText('What you just did is kept');
  await ada.goto('about:blank');
  await server.start();
  await ada.goto(link);
  await expect(gameLog(ada).getByText('Ada passes')).toHaveCount(1);

  await Promise.all([playOn(ada, waitForTheWater), playOn(bo, waitForTheWater)]);
  await expect(gameOver(bo).getByRole('region', { name: 'Chance of winning' })).toContainText(/Ada.*Bo/);
  await button(gameOver(bo), 'Replay').click();
  await expect(bo).toHaveURL(/#\/replay\//);
});
