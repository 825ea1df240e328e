// Works a dive out beforehand with the engine and its bot, and then makes the same choices on the screen.
import type { Locator, Page } from '@playwright/test';
import { think } from '../../src/bots/play.ts';
import { brinelockGame } from '../../src/games/brinelock/index.ts';
import { createSetup, equal, Match, Rng, type SetupRequest } from '../../src/kernel/index.ts';
import { isPass, type Focus, type Situation } from '../../src/web/games/brinelock/offers.ts';
import type { DiveOffer, SeatView } from '../../src/web/games/brinelock/types.ts';
import { tapsTo } from '../dive-taps.ts';
import { expect, pressKey, startRoute } from './helpers.ts';

export interface Step {
  view: SeatView;
  offer: DiveOffer;
}

export interface Plan {
  request: SetupRequest;
  steps: Step[];
  last: SeatView;
}

export type Press = (target: Locator) => Promise<void>;

const SEEDS = 40;
/** The smallest phone shows this many choices at once, and any others after More. */
const ALWAYS_SHOWN = 4;

/** It stops at a puzzle, and otherwise at the end. `prefer` names a type of choice to take whenever it is offered. */
export function plan(request: SetupRequest, prefer?: string): Plan {
  const match = Match.start(brinelockGame, createSetup(brinelockGame, request));
  const rng = Rng.from(request.seed);
  const steps: Step[] = [];
  let owed: string[] = [];
  for (let [open] = match.game.decisions; open && open.kind !== 'hack'; [open] = match.game.decisions) {
    const view = match.view(open.seat);
    const { offers } = view.decisions[0]!;
    const card = open.kind === 'pay' ? owed.shift() : undefined;
    const fixed = offers.find(({ choice, preview }) => (card ? preview.card === card : choice.type === prefer));
    const choice = fixed?.choice ?? think(match.game, open, rng);
    const offer = offers.find((each) => equal(each.choice, choice))!;
    if (!card) {
      steps.push({ view, offer });
      owed = [...(offer.preview.suggested ?? [])];
    }
    match.submit({ type: 'choose', seat: open.seat, decision: open.id, choice });
  }
  return { request, steps, last: match.view('all') };
}

/** The shortest dive that suits, among the first seeds, so that retuning the game breaks no test. */
export function shortestPlan(
  request: Omit<SetupRequest, 'seed'>,
  suits: (plan: Plan) => boolean,
  prefer?: string,
): Plan {
  const plans = Array.from({ length: SEEDS }, (_, seed) => plan({ ...request, seed }, prefer)).filter(suits);
  expect(plans.length, 'dives that suit').toBeGreaterThan(0);
  return plans.reduce((best, each) => (each.steps.length < best.steps.length ? each : best));
}

export const group = (page: Page, name: string): Locator => page.locator(`[role=group][aria-label="${name}"] > button`);
export const panel = (page: Page): Locator => page.locator('section[aria-label="Actions"]');
const confirmation = (page: Page): Locator => panel(page).locator('button', { hasText: /^Confirm/ });

export async function reach(page: Page, { view }: Step): Promise<void> {
  await page.locator(`[data-decision="${view.decisions[0]!.id}"]`).waitFor();
}

export async function take(page: Page, { view, offer }: Step, press: Press): Promise<void> {
  const { world, viewer, decisions } = view;
  const situation: Situation = { world, me: world.crew[viewer as number]!, decision: decisions[0] };
  const onTurn = decisions[0]!.kind === 'turn';
  if (onTurn && isPass(offer)) return press(panel(page).locator('button:text-is("Pass")'));

  const { focus, index } = tapsTo(situation, offer)!;
  const piece = pieceOf(page, situation, focus);
  if (piece) await press(piece);
  if (focus.card !== undefined && !onTurn) return press(confirmation(page));
  const listed = group(page, 'Choices').nth(index);
  const more = panel(page).locator('button:text-is("More"):visible');
  if (index >= ALWAYS_SHOWN && (await more.count())) await press(more);
  if (!piece || (await listed.getAttribute('aria-pressed')) !== 'true') await press(listed);
  if (onTurn) await press(confirmation(page));
}

function pieceOf(page: Page, { me }: Situation, { card, item, room, seat }: Focus): Locator | undefined {
  if (card !== undefined) return group(page, 'Hand').nth(card);
  if (room !== undefined) return group(page, 'Station').nth(room);
  if (seat !== undefined) return group(page, 'Crew').nth(seat);
  const title = item && me.items.find(({ id }) => id === item)!.title;
  return title
    ? group(page, 'Items')
        .filter({ hasText: new RegExp(`^${title}`) })
        .first()
    : undefined;
}

/** Starts the dive and makes the plan's choices, lifting the curtain whenever the screen changes hands. */
export async function follow(
  page: Page,
  { request, steps }: Plan,
  press: Press,
  before?: (step: Step) => Promise<void>,
): Promise<void> {
  await page.goto(startRoute('brinelock', request));
  let holder: unknown;
  for (const step of steps) {
    const { mode, viewer, seats } = step.view;
    if (mode === 'semi-co-op' && viewer !== holder) {
      await press(page.locator(`button:text-is("I am ${seats[viewer as number]!.name}")`));
    }
    holder = viewer;
    await reach(page, step);
    await before?.(step);
    await take(page, step, press);
  }
}

/** Moves to the target with Tab, or among rooms with the arrow keys, and presses Enter. */
export const byKeyboard: Press = async (target) => {
  for (let presses = 0; presses < 100; presses++) {
    const key = await target.evaluate((goal) => {
      const here = document.activeElement!;
      if (here === goal) return 'Enter';
      const station = goal.closest('[aria-label="Station"]');
      if (station?.contains(here)) {
        const [from, to] = [here, goal].map((room) => [...station.children].indexOf(room)) as [number, number];
        if (from % 4 !== to % 4) return from % 4 < to % 4 ? 'ArrowRight' : 'ArrowLeft';
        return from < to ? 'ArrowDown' : 'ArrowUp';
      }
      return here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
    });
    if (key === 'Enter') return pressKey(target.page(), key);
    await target.page().keyboard.press(key);
  }
  throw new Error(`The keyboard cannot reach ${String(target)}.`);
};
