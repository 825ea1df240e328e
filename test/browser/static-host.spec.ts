// The built app on a plain file server, under a sub-path.
import type { Page } from '@playwright/test';
import files from '@fastify/static';
import Fastify from 'fastify';
import { readFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { button, endTurn, exportSave, liveBoard, spawn, startDuel } from './frame.ts';
import { test as base, downloadFile, expect } from './helpers.ts';

const PREFIX = '/games/overrule/';
const ROOT = resolve('dist/web');

interface Site {
  readonly address: string;
  /** Publishes a release whose page carries this number. */
  release(number: number): void;
  stop(): Promise<void>;
}

const test = base.extend<{ site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async site({}, use) {
    let release = 1;
    const server = Fastify({ forceCloseConnections: true });
    await server.register(files, { root: ROOT, prefix: PREFIX, index: false });
    const serveEdited = (path: string, file: string, type: string, edit: (text: string) => string) =>
      server.get(PREFIX + path, async (_request, reply) =>
        reply.type(type).send(edit(await readFile(`${ROOT}/${file}`, 'utf8'))),
      );
    for (const path of ['', 'index.html']) {
      serveEdited(path, 'index.html', 'text/html', (page) => page.replace('<body', `<body data-release="${release}"`));
    }
    serveEdited('sw.js', 'sw.js', 'text/javascript', (worker) =>
      worker.replace(/url:"index.html",revision:"/, `$&${release}-`),
    );
    await server.listen({ host: '127.0.0.1', port: 0 });
    const { port } = server.server.address() as AddressInfo;
    await use({
      address: `http://127.0.0.1:${port}${PREFIX}`,
      release: (number) => (release = number),
      stop: () => server.close(),
    });
    await server.close();
  },
});

test('the front page needs at most 102 KB of gzipped script', async ({ page, site }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto(site.address);
  await expect(page.getByRole('link', { name: 'Play Slagpit now' })).toBeVisible();
  await page.waitForLoadState('networkidle');
  await page
    .locator('article img')
    .evaluateAll((covers: HTMLImageElement[]) => Promise.all(covers.map((cover) => cover.decode())));

  const bytes = (await Promise.all(scripts)).reduce((total, script) => total + gzipSync(script).length, 0);
  console.log(`The front page loads ${bytes} bytes of gzipped script.`);
  expect(scripts.length).toBeGreaterThan(1);
  expect(bytes).toBeLessThanOrEqual(102_000);
});

test('a game is played and saved over plain http, which is no secure context', async ({ page, site }) => {
  await startDuel(page, site.address.replace('127.0.0.1', 'table.test'));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await spawn(page);
  await page.reload();
  await endTurn(page);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const expectRelease = (page: Page, number: number) =>
    expect(page.locator('body')).toHaveAttribute('data-release', String(number));

  test('the app can be installed, loses nothing in an update, and works with its server gone', async ({
    page,
    site,
    expectedErrors,
  }) => {
    await startDuel(page, site.address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devTools = await page.context().newCDPSession(page);
    const { errors, data } = await devTools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(JSON.parse(data!)).toMatchObject({ name: 'Overrule', display: 'standalone', start_url: './' });
    await spawn(page);
    const save = await exportSave(page);
    const comeBackToTheTab = () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

    site.release(2);
    await comeBackToTheTab();
    await expect(button(page, 'Update')).toBeVisible();
    await expectRelease(page, 1);
    await button(page, 'Update').click();
    await expectRelease(page, 2);
    await expect(liveBoard(page)).toBeVisible();
    expect(await exportSave(page)).toBe(save);

    // A load that takes an update unasked starts again at once, which cuts off whatever it was fetching.
    expectedErrors.push(/It could not be fetched/);
    site.release(3);
    await comeBackToTheTab();
    await expect(button(page, 'Update')).toBeVisible();
    await page.reload({ waitUntil: 'commit' });
    await expectRelease(page, 3);
    await expect(liveBoard(page)).toBeVisible();

    await site.stop();
    await page.reload();
    await endTurn(page);

    await test.step('a text becomes a book, and is played and printed', async () => {
      expectedErrors.push(/ERR_CONNECTION_REFUSED.*api\/server/);
      await page.goto(`${site.address}#/books/import`);
      await page.getByLabel('Paste your rules here').fill('# Sixes\nRoll again.\n# Ones\nMiss a turn.');
      await button(page, 'Split into rules').click();
      await button(page, 'Keep these rules').click();
      await page.getByRole('link', { name: 'Start a table' }).click();
      await button(page, 'Start on this device').click();
      expect(String(await downloadFile(page, 'Print this table'))).toMatch(/^%PDF/);
    });
  });
});
