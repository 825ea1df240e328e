// Plays Slagpit through its board, as a person would.
import type { Locator, Page } from '@playwright/test';
import { squareName } from '../../src/games/slagpit/arena/index.ts';
import { actionsOf, handOf, isImmediate, isOnBoard, offersBySquare } from '../../src/web/games/slagpit/offers.ts';
import type { SlagpitView, BoutOffer } from '../../src/web/games/slagpit/types.ts';
import { expect, pressKey } from './helpers.ts';

export const arenaOf = (page: Page): Locator => page.getByRole('application', { name: /^Arena/ });
export const readoutOf = (page: Page): Locator => page.getByRole('group', { name: 'Readout' });

/** The mark on a square that has an offer. */
export const markOn = (page: Page, square: string): Locator =>
  arenaOf(page).getByRole('button', { name: new RegExp(`^${square}:`) });

/** With a finger if the device has touch, and otherwise with the mouse. */
export async function press(target: Locator): Promise<void> {
  const touch = await target.page().evaluate(() => navigator.maxTouchPoints > 0);
  await (touch ? target.tap() : target.click());
}

export async function pressTwice(target: Locator): Promise<void> {
  await press(target);
  await press(target);
}

/** Makes decisions with `decide` until the bout is over or `limit` are made, and returns how many were. */
export async function playOn(page: Page, decide: (page: Page) => Promise<void>, limit = Infinity): Promise<number> {
  const open = page.locator('[data-decision]');
  const over = page.getByRole('dialog', { name: 'Game over' });
  let made = 0;
  for (; made < limit; made++) {
    await open.or(over).waitFor();
    if (await over.isVisible()) break;
    const id = await open.getAttribute('data-decision');
    await decide(page);
    await page.locator(`[data-decision="${id}"]`).waitFor({ state: 'detached' });
  }
  return made;
}

const answersOf = (page: Page) => page.locator('[data-question]').getByRole('button');
const marked = (page: Page, kinds: string[]) => page.locator(kinds.map((kind) => `button[data-mark=${kind}]`).join());

/** What to press, in order, to make one of the offers of a view's decision. */
export function pressesFor(page: Page, { world, decisions }: SlagpitView, offer: BoutOffer): Locator[] {
  const decision = decisions[0]!;
  const inDock = (name: string) => page.locator('section[aria-label="Actions"]').locator(`button:text-is("${name}")`);
  if (decision.kind !== 'turn' && !decision.offers.some(isOnBoard)) {
    return [answersOf(page).nth(decision.offers.indexOf(offer))];
  }
  const hand = handOf(world, decision.seat, decision);
  const tool = [...hand, ...actionsOf(decision, hand)].find(({ offers }) => offers.includes(offer));
  const pickUp = tool?.card
    ? page.locator('[aria-label="Cards"] > button').nth(hand.indexOf(tool))
    : inDock(tool?.label ?? '');
  const { at, label } = offer.preview;
  if (at !== undefined) {
    const obvious = offersBySquare(world, decision).get(at)?.[0] === offer;
    return [...(obvious ? [] : [pickUp]), markOn(page, squareName(world.arena, at)), inDock('Do it')];
  }
  if (isImmediate(tool!)) return [pickUp];
  return [pickUp, inDock(tool!.card || tool!.offers.length > 1 ? label : 'Do it')];
}

/** Answers any question, attacks whoever can be attacked, walks as far as it may, and ends the turn. */
export async function decideByPointer(page: Page): Promise<void> {
  const urgent = marked(page, ['target', 'place']).first();
  const moves = marked(page, ['go']);
  if (await answersOf(page).count()) await press(answersOf(page).first());
  else if (await urgent.count()) await pressTwice(urgent);
  else if (await moves.count()) await pressTwice(moves.last());
  else await press(page.getByRole('button', { name: 'End turn' }));
}

/** Stands and fights, without a pointer and without ever being given the focus. */
export async function decideByKeyboard(page: Page): Promise<void> {
  let keys = ['e'];
  if (await answersOf(page).count()) keys = ['ArrowRight', 'Enter'];
  else if (await marked(page, ['target', 'place']).count()) keys = ['n', 'Enter'];
  await expect(page.locator('[data-decision] :focus')).toBeAttached();
  for (const key of keys) await pressKey(page, key);
}
