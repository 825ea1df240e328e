// The main screens on a narrow phone, in a language that is longer than English and has none of its letters.
import type { Locator, Page } from '@playwright/test';
import { hasEnglish, inPseudo, PSEUDO_CODE } from '../pseudo-language.ts';
import { decide, liveBoard, spawn } from './frame.ts';
import { expect, PHONE, startRoute, test } from './helpers.ts';
import { servePseudoLanguage } from './languages.ts';

test.use({ ...PHONE, viewport: { width: 360, height: 700 }, locale: PSEUDO_CODE });

const PAGES = [
  ...['', 'new/slagpit', 'new/brinelock', 'learn', 'learn/slagpit', 'learn/brinelock', 'rules/brinelock', 'online'],
  ...['companion', 'books', 'print/map', 'workshop', 'workshop/slagpit/new', 'editor', 'lab/slagpit', 'hack'],
];
const SEATS = ['Ия', 'Лев'].map((name) => ({ name, player: 'human' }));

/** Text that gives way on purpose: a hint that is left out whole, and the lines and cards that a tap shows in full. */
const SHORTENED = [
  '[class*=ifRoom]',
  '[class*=ticker]',
  '[class*=hand] > button > span',
  '[role=menu] [slot=description]',
  '[role=listbox] [slot=description]',
].join();
/** The name of the editor's first mark, which rules look for, and React Aria's own German for a dialog's way out. */
const KEPT = ['hill', 'Schließen'];

/** Runs in the page. It gives all that is shown or spoken, and what does not fit. */
function survey(shortened: string): { texts: string[]; misfits: string[] } {
  const texts = [document.title];
  for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt']) {
    for (const element of document.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name)!);
  }
  const misfits = document.documentElement.scrollWidth > innerWidth ? ['The page scrolls sideways.'] : [];

  /** The box that a line of text runs out of. What can be scrolled to is not lost. */
  const overrun = (line: DOMRect, parent: Element, box = parent): Element | undefined => {
    const { display, overflowX, overflowY } = getComputedStyle(box);
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const isTooWide = line.left < left - 1 || line.right > right + 1;
    // A line is taller than its letters.
    const isTooTall = line.top + line.height / 3 < top || line.bottom - line.height / 3 > bottom;
    if (/auto|scroll/.test(overflowX + overflowY))
      return isTooWide && box.scrollHeight > box.clientHeight ? box : undefined;
    if (
      isTooWide &&
      (overflowX !== 'visible' ||
        (display !== 'inline' && display !== 'contents' && (box === parent || box.matches('button, body'))))
    )
      return box;
    if (box === document.body) return undefined;
    return isTooTall && (overflowY !== 'visible' || box.matches('header'))
      ? box
      : overrun(line, parent, box.parentElement!);
  };

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const [parent, text] = [walker.currentNode.parentElement!, walker.currentNode.textContent!.trim()];
    if (!text || parent.closest('script, style, noscript, [lang]:not(html)')) continue;
    texts.push(text);
    if (!parent.checkVisibility({ visibilityProperty: true }) || parent.closest(`.unseen, svg, ${shortened}`)) continue;
    range.selectNode(walker.currentNode);
    const box = [...range.getClientRects()].map((line) => overrun(line, parent)).find(Boolean);
    if (box && box.clientWidth > 1) misfits.push(`Cut off by <${box.localName} class="${box.className}">: ${text}`);
  }
  return { texts, misfits };
}

async function look(page: Page, screen: string): Promise<void> {
  await page.evaluate(() => document.fonts.ready);
  const { texts, misfits } = await page.evaluate(survey, SHORTENED);
  const faults = [
    ...texts.filter((text) => hasEnglish(text) && !KEPT.includes(text)).map((text) => `English: ${text}`),
    ...misfits,
  ];
  expect.soft([...new Set(faults)], screen).toEqual([]);
}

const control = (page: Page, english: string): Locator =>
  page.getByRole('button', { name: inPseudo(english), exact: true });

async function lookInDialog(page: Page, opener: string, screen: string): Promise<void> {
  await control(page, opener).first().click();
  await page.getByRole('dialog').waitFor();
  await look(page, `${screen}: ${opener}`);
  await page.keyboard.press('Escape');
}

test('no text is left in English, is cut off, or pushes a page sideways', async ({ page, context }) => {
  await servePseudoLanguage(context);
  const go = async (route: string): Promise<void> => {
    const before = await page.locator('h1').elementHandles();
    await page.goto(route);
    await before[0]?.waitForElementState('hidden');
    await page.locator('h1').waitFor({ state: 'attached' });
    await expect(page.getByText(inPseudo('Loading…'))).toHaveCount(0);
  };
  for (const route of PAGES) {
    await go(`#/${route}`);
    await look(page, `/${route}`);
  }

  await go(startRoute('slagpit', { seed: 1, seats: SEATS, rules: 'all' }));
  await liveBoard(page).waitFor();
  await spawn(page);
  await page.locator('button[data-mark=go]').last().click();
  await look(page, 'a bout');
  await lookInDialog(page, 'Menu', 'a bout');
  await lookInDialog(page, 'Rules', 'a bout');

  await go(startRoute('brinelock', { seed: 1, mode: 'co-op', seats: SEATS, rules: 'all' }));
  await liveBoard(page).waitFor();
  while (!(await control(page, 'Pass').count()))
    await decide(page, () => page.locator('[data-choice]').first().click());
  await look(page, 'a dive');
  await page
    .getByRole('group', { name: inPseudo('Station') })
    .getByRole('button')
    .first()
    .click();
  await look(page, 'a room of a dive');
  await page
    .getByRole('group', { name: inPseudo('Crew') })
    .getByRole('button')
    .first()
    .click();
  await look(page, 'a diver');

  await go(
    startRoute('slagpit', { seed: 1, seats: ['random', 'random'], rules: 'all' }).replace('start', 'watch') +
      '&step=20',
  );
  await control(page, 'Step forward').waitFor();
  await look(page, 'a replay');

  for (const table of ['survival-table', 'arena-table']) {
    await go(`#/companion/${table}`);
    await look(page, `setting up the ${table}`);
    await control(page, 'Start on this device').click();
    await control(page, 'Menu').waitFor();
    await look(page, table);
    await lookInDialog(page, 'Menu', table);
  }
});
