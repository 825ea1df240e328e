// Makes and joins online rooms through the app, as people would.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { RoomApi, type NewRoom } from '../../src/protocol/index.ts';
import { freePort } from '../free-port.ts';
import { builtServer, type ServerProcess } from '../online/process.ts';
import { button, liveBoard } from './frame.ts';
import { expect, test as base } from './helpers.ts';
import { playOn, press, pressTwice } from './slagpit.ts';

interface Fixtures {
  /** Starts a server that the test may kill, and returns it with its port. */
  ownServer: (...flags: string[]) => Promise<{ server: ServerProcess; port: number }>;
}

export const test = base.extend<Fixtures>({
  async ownServer({ expectedErrors }, use) {
    const data = mkdtempSync(join(tmpdir(), 'overrule-'));
    let server: ServerProcess | undefined;
    expectedErrors.push(/WebSocket connection to .* failed/);
    await use(async (...flags) => {
      const port = await freePort();
      server = await builtServer(port, ['--data', data, '--log-level', 'warn', ...flags]).start();
      return { server, port };
    });
    await server?.stop('SIGKILL');
    rmSync(data, { recursive: true, force: true });
  },
});

export async function sitAndAgree(page: Page, name: string): Promise<void> {
  await page.getByLabel('Your name').fill(name);
  await button(page, /^Sit here/)
    .first()
    .click();
  await button(page, 'Agree to these rules').click();
}

/** A started game of Slagpit in which Ada, the host, is to choose where to spawn. Returns the room's link. */
export async function startBout(ada: Page, bo: Page, address: string, room: Partial<NewRoom> = {}): Promise<string> {
  const proposal = { seats: ['human', 'human'], rules: 'none', settings: { map: 'tap-hole' } } as const;
  const { code, token } = await new RoomApi(address).create({ game: 'slagpit', name: 'Ada', proposal, ...room });
  const link = `${address}#/room/${code}`;
  await Promise.all([ada.goto(`${link}?token=${token}`), bo.goto(link)]);
  await sitAndAgree(bo, 'Bo');
  await button(ada, 'Start game').click();
  await expect(liveBoard(ada)).toBeVisible();
  return link;
}

/** Makes a decision in Slagpit that every deal allows, and says whether it ended the turn. */
export async function standGround(page: Page): Promise<boolean> {
  const answer = page.locator('[data-question]').getByRole('button').first();
  const spawn = page.locator('button[data-mark=place]').first();
  const isAsked = (await answer.or(spawn).count()) > 0;
  if (!isAsked) await press(page.getByRole('button', { name: 'End turn' }));
  else await ((await answer.count()) ? press(answer) : pressTwice(spawn));
  return !isAsked;
}

export async function takeTurn(page: Page): Promise<void> {
  let ended = false;
  while (!ended) await playOn(page, async () => void (ended = await standGround(page)), 1);
}

/** On a wide screen the chat is beside the board, and needs no opening. */
export async function openRoomTab(page: Page, tab: 'Chat' | 'Players'): Promise<void> {
  if (tab === 'Chat' && (page.viewportSize()?.width ?? 0) >= 1100) return;
  await button(page, /^Chat and players/).click();
  await page.getByRole('radio', { name: tab }).check();
}

export async function seatOption(page: Page, name: string, option: string): Promise<void> {
  await openRoomTab(page, 'Players');
  await button(page, `Options for ${name}`).click();
  await button(page, option).click();
}

export async function closeDialogs(page: Page): Promise<void> {
  while (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
}
