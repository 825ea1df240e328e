import { defineConfig } from '@playwright/test';
import { findChromium, findFirefox } from './scripts/setup/browser.js';

const port = Number(process.env.TEST_PORT ?? 4780);
// Each run has a database of its own.
const data = `.cache/rooms/${Date.now()}`;

const FIREFOX_SPEC = '**/firefox.spec.ts';
const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--in-process-gpu',
  // A page lives too briefly to repay the optimising compiler.
  '--js-flags=--no-turbofan',
  '--disable-quic',
  '--no-proxy-server',
  // table.test is loopback by another name, and so, like a home network, no secure context.
  '--host-resolver-rules=MAP table.test 127.0.0.1',
];

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '**/*.spec.ts',
  // Nothing is timed here; the limits only end a test that hangs.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  // A test spends part of its time waiting, as for the input guard, so three keep two cores busy.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    actionTimeout: 30_000,
    reducedMotion: 'reduce',
  },
  projects: [
    // Its one long test begins first, so that it is not left running alone at the end.
    {
      name: 'firefox',
      testMatch: FIREFOX_SPEC,
      use: { browserName: 'firefox', channel: 'moz-firefox', launchOptions: { executablePath: findFirefox() } },
    },
    {
      name: 'chromium',
      testIgnore: FIREFOX_SPEC,
      use: { launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS } },
    },
  ],
  webServer: {
    command: `node dist/cli.js serve --port ${port} --data ${data} --log-level warn --push-service none`,
    url: `http://127.0.0.1:${port}/healthz`,
  },
});
