// A player in a hurry, whose slips come from a seed. The page's clock stands still unless the player moves it on, so a
// double press is one however busy the machine is.
import type { Locator, Page } from '@playwright/test';
import { Rng } from '../../src/kernel/index.ts';
import { button } from './frame.ts';
import { expect } from './helpers.ts';

const A_FRAME = 20;
const A_MOMENT = 1000;
const A_DAY = 86_400_000;

/** Names the screen that is asking for input. It is empty while none is. */
type Sign = () => Promise<string>;

export class Clumsy {
  readonly #rng: Rng;
  readonly #decks = new Map<string, string[]>();
  #days = 0;

  constructor(
    readonly page: Page,
    seed: number,
    readonly sign: Sign,
  ) {
    this.#rng = Rng.from(seed);
  }

  /** Loading needs timers, so the clock runs until there is a screen to use. */
  async load(go: () => Promise<unknown>): Promise<void> {
    await (this.#days === 0 ? this.page.clock.install() : this.page.clock.resume());
    await go();
    await this.#leave('');
    await this.page.clock.pauseAt(Date.now() + ++this.#days * A_DAY);
  }

  /** Takes long enough over the screen for the next press to be meant. */
  look(): Promise<void> {
    return this.page.clock.fastForward(A_MOMENT);
  }

  /** Presses a control that moves the game on, and then again, once the next screen is there to be hit. */
  async commit(target: Locator, key = 'Enter'): Promise<void> {
    const { mouse, keyboard, touchscreen } = this.page;
    const way = this.#draw('ways', ['tap', 'click', 'key twice', 'key held']);
    await this.look();
    await target.focus();
    const before = await this.sign();
    const { x, y, width, height } = (await target.boundingBox())!;
    const once = {
      tap: (stray: number) => touchscreen.tap(x + width / 2 + stray, y + height / 2),
      click: (stray: number) => mouse.click(x + width / 2 + stray, y + height / 2),
      'key twice': () => keyboard.press('Enter'),
      'key held': () => keyboard.down(key),
    }[way];

    await once(0);
    await this.#leave(before);
    await this.page.clock.runFor(A_FRAME);
    await this.#expectNoEffect(way, async () => {
      if (way === 'key held') await this.look();
      await once(4);
      if (way === 'key held') await keyboard.up(key);
    });
    await this.look();
  }

  /** Now and then reloads, leaves and comes Back, or types over an open dialog. Says whether the page was opened anew. */
  async stumble(): Promise<boolean> {
    const { page } = this;
    const slip = this.#draw('slips', ['reload', 'back', 'type', 'none', 'none', 'none']);
    if (slip === 'reload') await this.load(() => page.reload());
    if (slip === 'back') {
      await this.load(async () => {
        await page.getByRole('link', { name: /front page/ }).click();
        await expect(page.getByRole('region', { name: 'Your games' })).toBeVisible();
        await page.goBack();
      });
    }
    if (slip === 'type') {
      await this.#expectNoEffect('typing in a dialog', async () => {
        await button(page, 'Menu').click();
        await this.look();
        await expect(page.locator('[role=dialog]:focus')).toBeVisible();
        await page.keyboard.type('e 1n\n');
        await page.keyboard.press('Escape');
        await expect(page.getByRole('dialog')).toBeHidden();
      });
      await this.look();
    }
    return slip === 'reload' || slip === 'back';
  }

  /** Draws as from a deck, so that a short game meets every card. */
  #draw<Card extends string>(name: string, cards: readonly Card[]): Card {
    if (!this.#decks.get(name)?.length) this.#decks.set(name, this.#rng.shuffle([...cards]));
    return this.#decks.get(name)!.pop() as Card;
  }

  async #leave(screen: string): Promise<void> {
    await expect.poll(async () => [screen, ''].includes(await this.sign()), { intervals: [20] }).toBe(false);
  }

  async #expectNoEffect(slip: string, act: () => Promise<void>): Promise<void> {
    const state = async () => [await this.sign(), await this.page.locator('main').textContent()];
    const before = await state();
    await act();
    expect(await state(), `what "${slip}" changed`).toEqual(before);
  }
}
