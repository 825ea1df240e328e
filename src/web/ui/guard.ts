// An input counts only for the screen that the person could see when they began it. So when the screen changes, a
// press that is still down is void, and the place or key last pressed is dead for a moment. Any other works at once.
import { useLayoutEffect, type RefObject } from 'react';
import styles from './guard.module.css';

/** Longer than the gap in a double tap, and about as short as anyone takes to see a new screen and answer it. */
const ECHO_MILLISECONDS = 350;
/** How far, in pixels, the second half of a double press may stray from the first. */
const STRAY = { mouse: 10, finger: 24 };
/** These move or let go, and choose nothing. */
const MOVING_KEY = /^(Tab$|Arrow|Page|Home$|End$)/;
const TEXT_ENTRY = 'textarea, input:not([type=checkbox], [type=radio], [type=range])';

interface Press {
  readonly event: PointerEvent | KeyboardEvent;
  /** The elements that it began in, which may since have left the page. */
  readonly path: readonly EventTarget[];
  /** Whether the screen has changed since it began. */
  stale: boolean;
  /** Whether a pointer has yet to make its click. */
  pending: boolean;
}

let last: Press | undefined;
/** Present while the last press is dead. It lies over a pointer's place, so that nothing beneath is focused or opened. */
let shield: HTMLElement | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function lowerShield(): void {
  clearTimeout(timer);
  shield?.remove();
  shield = undefined;
}

function raiseShield({ event }: Press): void {
  lowerShield();
  timer = setTimeout(lowerShield, ECHO_MILLISECONDS);
  shield = document.createElement('div');
  if (!(event instanceof PointerEvent)) return;
  const stray = STRAY[event.pointerType === 'mouse' ? 'mouse' : 'finger'];
  shield.className = styles.shield ?? '';
  shield.style.cssText = `left: ${event.clientX}px; top: ${event.clientY}px; padding: ${stray}px`;
  // A phone moves a tap from something that takes no clicks to the nearest thing that does.
  shield.onclick = drop;
  // An open dialog makes everything else inert.
  shield.dataset.reactAriaTopLayer = 'true';
  document.body.append(shield);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function begin(event: Press['event']): void {
  lowerShield();
  last = { event, path: event.composedPath(), stale: false, pending: event instanceof PointerEvent };
}

function onPointerDown(event: PointerEvent): void {
  if (!last || event.target !== shield) return begin(event);
  last.pending = true;
  drop(event);
}

function onClick(event: MouseEvent): void {
  // A click that a key or a script makes has no count.
  if (!last?.pending || event.detail === 0) return;
  last.pending = false;
  if (last.stale) drop(event);
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, repeat, target } = event;
  const typing = target instanceof Element && target.matches(TEXT_ENTRY) && key !== 'Enter' && key !== 'Escape';
  const again = last?.event instanceof KeyboardEvent && last.event.code === event.code;
  if (typing || MOVING_KEY.test(key)) begin(event);
  else if (repeat && (!again || last?.stale || key === 'Enter')) drop(event);
  else if (again && shield && key !== 'Escape') drop(event);
  else if (!repeat) begin(event);
}

/** Starts the guard. It listens ahead of everything else on the page. */
export function guardInput(): void {
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('mousedown', (event) => event.target === shield && drop(event), true);
  addEventListener('pointercancel', () => last && (last.pending = false), true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
  // The space bar presses a button as it comes up.
  addEventListener('keyup', (event) => event.key === ' ' && last?.stale && event.preventDefault(), true);
}

/** Whether the person is typing or in a dialog, so that nothing unasked may take the focus. */
export function isOccupied(): boolean {
  return document.querySelector(`[role=dialog], :is(${TEXT_ENTRY}):focus`) !== null;
}

/** Says that the press being handled has done its work, so that its double does nothing, even if nothing shows yet. */
export function spendInput(): void {
  if (!last) return;
  last.stale = true;
  raiseShield(last);
}

/**
 * Declares a screen: what inputs mean changes when the component comes or goes, and whenever `key` changes. With an
 * `area`, a press that began elsewhere on the page is left alone.
 */
export function useScreen(key?: string | number, area?: RefObject<Element | null>): void {
  useLayoutEffect(() => {
    const within = area?.current;
    const changed = (): void => {
      if (!within || last?.path[0] === document.body || last?.path.includes(within)) spendInput();
    };
    changed();
    return changed;
  }, [key, area]);
}
