// Works a dive out beforehand with the engine and its bot, and then makes the same choices on the screen.
import type { Locator, Page } from '@playwright/test';
import { think } from '../../src/bots/play.ts';
import { brinelockGame } from '../../src/games/brinelock/index.ts';
import {
  createSetup,
  equal,
  Match,
  Rng,
  writeSave,
  type MatchRecord,
  type SetupRequest,
} from '../../src/kernel/index.ts';
import { isPass, type Focus, type Situation } from '../../src/web/games/brinelock/offers.ts';
import type { DiveOffer, SeatView } from '../../src/web/games/brinelock/types.ts';
import { tapsTo } from '../dive-taps.ts';
import { importSave } from './frame.ts';
import { pressKey, startRoute } from './helpers.ts';

export interface Step {
  view: SeatView;
  offer: DiveOffer;
}

export interface Plan {
  request: SetupRequest;
  steps: Step[];
  /** The match before each step, and after the last. */
  records: MatchRecord[];
  last: SeatView;
}

export type Press = (target: Locator) => Promise<void>;

const SEEDS = 40;
/** The smallest phone shows this many choices at once, and any others after More. */
const ALWAYS_SHOWN = 4;

interface Manner {
  /** A type of choice to take whenever it is offered. */
  prefer?: string;
  /** The most steps to plan. */
  limit?: number;
}

/** It stops at a puzzle, and otherwise at the end. */
export function plan(request: SetupRequest, { prefer, limit = Infinity }: Manner = {}): Plan {
  const match = Match.start(brinelockGame, createSetup(brinelockGame, request));
  const rng = Rng.from(request.seed);
  const steps: Step[] = [];
  const records: MatchRecord[] = [];
  let owed: string[] = [];
  for (let [open] = match.game.decisions; open && open.kind !== 'hack'; [open] = match.game.decisions) {
    if (steps.length === limit && open.kind !== 'pay') break;
    const view = match.view(open.seat);
    const { offers } = view.decisions[0]!;
    const card = open.kind === 'pay' ? owed.shift() : undefined;
    const fixed = offers.find(({ choice, preview }) => (card ? preview.card === card : choice.type === prefer));
    const choice = fixed?.choice ?? think(match.game, open, rng);
    const offer = offers.find((each) => equal(each.choice, choice))!;
    if (!card) {
      steps.push({ view, offer });
      records.push(match.record);
      owed = [...(offer.preview.suggested ?? [])];
    }
    match.submit({ type: 'choose', seat: open.seat, decision: open.id, choice });
  }
  return { request, steps, records: [...records, match.record], last: match.view('all') };
}

/** The first dive that suits. Seeds are searched, so that retuning the game breaks no test. */
export function firstPlan(request: Omit<SetupRequest, 'seed'>, suits: (plan: Plan) => boolean, manner?: Manner): Plan {
  for (let seed = 0; seed < SEEDS; seed++) {
    const found = plan({ ...request, seed }, manner);
    if (suits(found)) return found;
  }
  throw new Error(`None of ${SEEDS} dives suits.`);
}

/** The shortest whole dive among the first seeds. */
export function shortestPlan(request: Omit<SetupRequest, 'seed'>): Plan {
  let best = plan({ ...request, seed: 0 });
  for (let seed = 1; seed < SEEDS; seed++) {
    const rival = plan({ ...request, seed }, { limit: best.steps.length - 1 });
    if (rival.last.outcome) best = rival;
  }
  return best;
}

/** Only the last steps of a plan, which `follow` then reaches through a save. */
export function endOf(whole: Plan, count: number): Plan {
  return { ...whole, steps: whole.steps.slice(-count), records: whole.records.slice(-count - 1) };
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
  if (index >= ALWAYS_SHOWN) {
    // More comes only once the dock has measured its list.
    await listed.evaluate(async () => {
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    });
    if (await more.count()) await press(more);
  }
  if (!piece || !onTurn || (await listed.getAttribute('aria-pressed')) !== 'true') await press(listed);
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
  { request, steps, records: [record] }: Plan,
  press: Press,
  before?: (step: Step) => Promise<void>,
): Promise<void> {
  if (record!.history.length > 1) await importSave(page, writeSave(record!));
  else await page.goto(startRoute('brinelock', request));
  let holder: unknown;
  for (const step of steps) {
    const { mode, viewer, seats, decisions } = step.view;
    const isPublic = viewer !== holder && ['aboard', 'steer'].includes(decisions[0]!.kind);
    if (mode === 'semi-co-op' && viewer !== holder && !isPublic) {
      await press(page.locator(`button:text-is("I am ${seats[viewer as number]!.name}")`));
    }
    holder = isPublic ? undefined : viewer;
    await reach(page, step);
    await before?.(step);
    await take(page, step, press);
  }
}

/** Runs in the page. It gives the keys that lead towards a control: Tab, or among rooms the arrows. */
function keysTowards(goal: Element): string[] {
  const here = document.activeElement!;
  if (here === goal) return [];
  const station = goal.closest('[aria-label="Station"]');
  if (station?.contains(here)) {
    const [from, to] = [here, goal].map((room) => [...station.children].indexOf(room)) as [number, number];
    if (from % 4 !== to % 4) return [from % 4 < to % 4 ? 'ArrowRight' : 'ArrowLeft'];
    return [from < to ? 'ArrowDown' : 'ArrowUp'];
  }
  const precedes = (a: Element, b: Element) => Boolean(a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING);
  const [first, last] = precedes(here, goal) ? [here, goal] : [goal, here];
  const stopsBetween = [...document.querySelectorAll<HTMLElement>('button:enabled')].filter(
    (stop) => stop.tabIndex === 0 && stop.checkVisibility() && precedes(first, stop) && precedes(stop, last),
  );
  return Array(Math.max(1, stopsBetween.length)).fill(first === here ? 'Tab' : 'Shift+Tab');
}

/** Moves the focus to the target, and presses Enter. */
export const byKeyboard: Press = async (target) => {
  for (let looks = 0; looks < 30; looks++) {
    const keys = await target.evaluate(keysTowards);
    if (keys.length === 0) return pressKey(target.page(), 'Enter');
    for (const key of keys) await target.page().keyboard.press(key);
  }
  throw new Error(`The keyboard cannot reach ${String(target)}.`);
};
