// What every browser test shares. Import `test` and `expect` from here, not from Playwright.
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type BrowserContext, type BrowserContextOptions, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { hasRules } from '../built-in-rules.ts';

export { expect };

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
/** For `for (const [name, size] of SIZES) test.describe(name, () => { test.use(size); … })`. */
export const SIZES = Object.entries({ desktop: DESKTOP, phone: PHONE });

interface Fixtures {
  /** How fast bots and animations go, until the page changes it. */
  speed: 'slow' | 'normal' | 'fast' | 'instant';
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
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  expectedErrors: ({}, use) => use([]),

  async prepare({ speed, expectedErrors }, use) {
    const errors: string[] = [];
    await use(async (context) => {
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
      });
      await context.addInitScript((speed) => {
        if (!location.protocol.startsWith('http') || localStorage.getItem('overrule-settings')) return;
        localStorage.setItem('overrule-settings', JSON.stringify({ version: 1, state: { muted: false, speed } }));
      }, speed);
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

/** Fails on any serious or critical axe finding, and on a page that scrolls sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const findings = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(findings).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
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
