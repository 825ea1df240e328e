// Playwright scrolls to what it presses, which a person would have to think of. These look first, and never scroll.
import type { Locator } from '@playwright/test';

/** The least that the arena or the station may be given, in pixels. */
const LEAST_FIELD = 170;

/** Runs in the page. It waits for the control to be whole on the screen and uncovered, and gives its centre. */
async function sight(control: Element, leastField: number): Promise<{ x: number; y: number }> {
  const isShown = (element: Element): boolean => {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const points = [
      [x, y],
      [x, top + 2],
      [x, bottom - 2],
      [left + 2, y],
      [right - 2, y],
    ] as const;
    return points.every((point) => element.contains(document.elementFromPoint(...point)));
  };
  const fault = (): string | undefined => {
    const field = document.querySelector('[data-field]')!.clientHeight;
    if (field < leastField) return `The board is ${field} pixels high`;
    const dock = document.querySelector('section[aria-label="Actions"]')!;
    const needed = [control, ...dock.querySelectorAll('[aria-label="Readout"] h2, [aria-label="Back"]')];
    const hidden = needed.find((element) => !isShown(element));
    return hidden && `“${hidden.ariaLabel ?? hidden.textContent}” is not in view`;
  };
  // The place last tapped is covered for a moment.
  for (let frames = 0; fault() && frames < 300; frames++) await new Promise(requestAnimationFrame);
  if (fault()) throw new Error(`${fault()} at ${location.hash}.`);
  const { left, top, width, height } = control.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** Taps a control, provided that it, the question, Back and a readable board are all in view. */
export async function tapInView(control: Locator): Promise<void> {
  const { x, y } = await control.evaluate(sight, LEAST_FIELD);
  await control.page().touchscreen.tap(x, y);
}
