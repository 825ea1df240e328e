// What every browser test shares. Import `test` and `expect` from here, not from Playwright.
import { test as base, expect, type BrowserContext, type BrowserContextOptions, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { hasRules } from '../built-in-rules.ts';

export { expect };

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
/** For `for (const [name, size] of SIZES) test.describe(name, () => { test.use(size); … })`. */
export const SIZES = Object.entries({ desktop: DESKTOP, phone: PHONE });

interface Fixtures {
  /** How fast bots and animations go, until the page changes it. */
  speed: 'slow' | 'normal' | 'fast' | 'instant';
  /** Whether the app makes its sounds, which keeps two more threads busy. */
  sound: boolean;
  /** Console errors that the test provokes on purpose: `expectedErrors.push(/offline/)`. Any other fails it. */
  expectedErrors: RegExp[];
  /** Sets a context up as `context` is. */
  prepare: (context: BrowserContext) => Promise<void>;
  /** Opens another device, with storage of its own. It is closed when the test ends. */
  newDevice: (options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  viewport: DESKTOP.viewport,
  // A service worker would fetch the whole app in every test. Those that need one say `serviceWorkers: 'allow'`.
  serviceWorkers: 'block',
  speed: ['instant', { option: true }],
  sound: [false, { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  expectedErrors: ({}, use) => use([]),

  async prepare({ speed, sound, expectedErrors }, use) {
    const errors: string[] = [];
    await use(async (context) => {
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
      });
      await context.addInitScript(
        (state) => {
          if (!location.protocol.startsWith('http') || localStorage.getItem('overrule-settings')) return;
          localStorage.setItem('overrule-settings', JSON.stringify({ version: 1, state }));
        },
        { muted: !sound, speed },
      );
    });
    expect(errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)))).toEqual([]);
  },

  async context({ context, prepare }, use) {
    await prepare(context);
    await use(context);
  },

  async newDevice({ browser, prepare }, use) {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await prepare(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
declare const axe: typeof Axe;

/** Fails on any serious or critical axe finding, and on a page that scrolls sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(`${await readFile(AXE, 'utf8')}; true`);
  const findings = await page.evaluate(async () => {
    // A room or a card is a picture, and its name says in words what its marks and figures mean.
    const rules = { 'label-content-name-mismatch': { enabled: false } };
    const { violations } = await axe.run({ resultTypes: ['violations'], selectors: false, rules });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  });
  expect(findings).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Makes a check at both sizes, and then gives the page its own again. It costs less than coming all the way twice. */
export async function atBothSizes(page: Page, check: (page: Page) => Promise<void>): Promise<void> {
  const own = page.viewportSize()!;
  for (const viewport of [...SIZES.map(([, size]) => size.viewport).filter(({ width }) => width !== own.width), own]) {
    await page.setViewportSize(viewport);
    await check(page);
  }
}

/** Presses a key on purpose. The same key twice across a change of screen counts once, unless another comes between. */
export async function pressKey(page: Page, key: string): Promise<void> {
  await page.keyboard.press('Shift');
  await page.keyboard.press(key);
}

/** Presses a button that asks for a file, and gives it this one. */
export async function pickFile(page: Page, button: string, name: string, content: string | Buffer): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

/** Presses a button that downloads a file, and returns the file. */
export async function downloadFile(page: Page, button: string): Promise<Buffer> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return readFile(await download.path());
}

/** The route that starts a game on this device from a set-up request, such as `{ seed: 1, seats: ['human', 'random'] }`. */
export function startRoute(game: string, request: object): string {
  return `#/start/${game}?setup=${encodeURIComponent(JSON.stringify(request))}`;
}

/** Skips a test, or a whole file, once one of these built-in rules has been deleted. */
export function needsRules(...ids: string[]): void {
  test.skip(!hasRules(...ids), 'It needs a rule that has been deleted.');
}
