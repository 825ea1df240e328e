import { spawn as run } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../free-port.ts';
import { button, DUEL, exportSave, gameLog, importSave, liveBoard, spawn, startDuel } from './frame.ts';
import { test as base, expect } from './helpers.ts';

const test = base.extend<object, { plugged: string }>({
  /** The address of a server that has a plug-in. */
  plugged: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const [port, data] = [await freePort(), await mkdtemp(join(tmpdir(), 'overrule-'))];
      const flags = ['--port', String(port), '--data', data, '--plugin', 'test/fixtures/plugin/chalk.ts'];
      const server = run(process.execPath, ['dist/cli.js', 'serve', ...flags], { stdio: 'ignore' });
      const ended = once(server, 'close');
      const address = `http://127.0.0.1:${port}/`;
      try {
        await expect(() => fetch(`${address}healthz`)).toPass({ timeout: 120_000 });
        await use(address);
      } finally {
        server.kill();
        await ended;
        await rm(data, { recursive: true });
      }
    },
    { scope: 'worker' },
  ],
});

test('a rule from a plug-in is a switch, and shows its marker and its log line', async ({ page, plugged }) => {
  await page.goto(`${plugged}#/new/slagpit?rules=none`);
  await page.getByRole('switch', { name: 'Chalk marks' }).check();
  await page.getByLabel('Seed').fill(String(DUEL.seed));
  await button(page, 'Start game').click();
  await spawn(page);

  await expect(liveBoard(page).locator('[data-marker="Chalk mark"]')).toHaveText('X');
  const line = gameLog(page).getByText('Player 1 chalks the floor.');
  await button(line, 'Chalk marks').click();
  await expect(page.getByRole('dialog', { name: 'Chalk marks' })).toContainText('chalks the square');
  await page.keyboard.press('Escape');

  await importSave(page, await exportSave(page));
  await expect(page.getByRole('alert')).toContainText(/chalk-marks.*plug/);
});

test('export and undo work when the board cannot be drawn', async ({ page, plugged, expectedErrors }) => {
  expectedErrors.push(/Minified React error #31/, /<rect> attribute .*NaN/);
  await startDuel(page, plugged, { rules: ['smudge'], seats: ['human', 'random'] });
  await spawn(page);
  await expect(page.getByRole('alert')).toContainText('The board cannot be drawn');
  expect(JSON.parse(await exportSave(page)).history).toHaveLength(2);

  await button(page, 'Undo').click();
  await expect(page.locator('[data-mark]').first()).toBeVisible();
});
