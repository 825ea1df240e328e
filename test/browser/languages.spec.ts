import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { hasRules } from '../built-in-rules.ts';
import { button, decide, liveBoard, spawn, startDuel } from './frame.ts';
import { downloadFile, expect, pickFile, test } from './helpers.ts';
import { wordsIn, type Say } from './languages.ts';
import { startBout } from './rooms.ts';

const [de, pl] = [wordsIn('de'), wordsIn('pl')];
const logIn = (page: Page, say: Say) => page.getByRole('region', { name: say('Log') });
const turnOf = (name: string, say: Say): string => say('{name}’s turn.', { name });

/** From English, by the menu of a game. */
async function changeTo(page: Page, language: string): Promise<void> {
  await button(page, 'Menu').click();
  await button(page, language).click();
}

test('the language is changed in the middle of a game, which goes on', async ({ page }) => {
  await startDuel(page);
  await spawn(page);
  const decision = (await liveBoard(page).getAttribute('data-decision'))!;
  await changeTo(page, 'Polski');
  await expect(logIn(page, pl)).toContainText(turnOf('Ada', pl));
  await expect(liveBoard(page)).toHaveAttribute('data-decision', decision);
  await decide(page, () => page.getByRole('button', { name: pl('End turn') }).click());
  await page.reload();
  await expect(logIn(page, pl)).toContainText(turnOf('Bo', pl));
});

test('two people in one room read the same log, each in their own language', async ({
  page: ada,
  newDevice,
  baseURL,
}) => {
  const bo = await newDevice();
  await startBout(ada, bo, baseURL!);
  await Promise.all([changeTo(ada, 'Deutsch'), changeTo(bo, 'Polski')]);
  await expect(logIn(ada, de)).toBeVisible();
  await spawn(ada);
  await ada.getByRole('button', { name: de('End turn') }).click();
  await expect(logIn(ada, de)).toContainText(turnOf('Bo', de));
  await expect(logIn(bo, pl)).toContainText(turnOf('Bo', pl));
  await expect(liveBoard(bo)).toBeVisible();
});

test('the language is changed at a table, which keeps what has happened', async ({ page }) => {
  await page.goto('#/companion/arena-table');
  await button(page, 'Start on this device').click();
  await button(page, 'End turn').click();
  await expect(page.getByText('Player 2 is playing')).toBeVisible();
  await button(page, 'Menu').click();
  await button(page, 'Language').click();
  await button(page, 'Deutsch').click();
  await expect(page.getByText(de('{name} is playing', { name: 'Player 2' }))).toBeVisible();
  await button(page, de('End turn')).click();
  await expect(page.getByText(de('{name} is playing', { name: 'Player 3' }))).toBeVisible();
});

test.describe('in an Austrian browser', () => {
  // Bots play the old save on, and must not be done with it before it can be read.
  test.use({ locale: 'de-AT', speed: 'fast' });

  test('a save of the first release keeps its English history, and plays on in German', async ({ page }) => {
    const save = readFileSync('test/fixtures/save/v1-slagpit-domination.json', 'utf8');
    const { setup, history } = JSON.parse(save);
    test.skip(!hasRules(...Object.keys(setup.rules)), 'It needs a rule that has been deleted.');
    const { text } = history.flatMap(({ events }) => events).findLast(({ text }) => text);
    await page.goto('');
    await pickFile(page, de('Import a save'), 'game.json', save);
    await expect(logIn(page, de)).toContainText(text);
    await expect(logIn(page, de)).toContainText(turnOf('Player 2', de));
  });

  test('a length is typed with a decimal comma', async ({ page }) => {
    await page.goto('#/print/map');
    const printWith = async (square: string) => {
      await page.getByLabel(de('Square size, mm')).fill(square);
      return downloadFile(page, de('Make the PDF'));
    };
    const withComma = await printWith('15,5');
    expect(withComma.equals(await printWith('15.5'))).toBe(true);
    expect(withComma.equals(await printWith('15'))).toBe(false);
  });

  test.describe('with a service worker', () => {
    test.use({ serviceWorkers: 'allow' });

    test('the app is in German, fetches no other language, and plays offline after one visit', async ({
      page,
      context,
      expectedErrors,
    }) => {
      expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
      const fetched = new Set<string>();
      context.on('request', (request) => fetched.add(/locales\/([a-z]+)/.exec(request.url())?.[1] ?? 'de'));
      await page.goto('');
      await expect(page.getByRole('link', { name: de('Table companion') })).toBeVisible();
      await expect(page.locator('html')).toHaveAttribute('lang', 'de');
      await expect.poll(() => page.evaluate(async () => Boolean(await caches.match('locales/de.js')))).toBe(true);

      await context.setOffline(true);
      await page.reload();
      await startDuel(page);
      await expect(logIn(page, de)).toContainText(turnOf('Ada', de));
      expect([...fetched]).toEqual(['de']);
    });
  });
});
