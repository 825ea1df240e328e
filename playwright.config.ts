import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/setup/browser.js';

const port = Number(process.env.TEST_PORT ?? 4780);
// Each run has a database of its own.
const data = `.cache/rooms/${Date.now()}`;

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '**/*.spec.ts',
  // Nothing is timed here; the limits only end a test that hangs.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    actionTimeout: 30_000,
    reducedMotion: 'reduce',
    launchOptions: {
      executablePath: findChromium(),
      // table.test is loopback by another name, and so, like a home network, no secure context.
      args: ['--disable-gpu', '--disable-quic', '--no-proxy-server', '--host-resolver-rules=MAP table.test 127.0.0.1'],
    },
  },
  webServer: {
    command: `node dist/cli.js serve --port ${port} --data ${data} --log-level warn`,
    url: `http://127.0.0.1:${port}/healthz`,
  },
});
