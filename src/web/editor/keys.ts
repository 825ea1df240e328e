import type { KeyboardEvent as ReactKeyboardEvent } from 'react';
import { neighbour } from '../../games/slagpit/arena/index.ts';
import type { Direction } from '../../games/slagpit/arena/index.ts';
import { msg, type Text } from '../../kernel/index.ts';
import { ARROWS } from '../games/slagpit/arrows.ts';
import { isEdgeTool } from './model/brush.ts';
import { copy, cut, endStroke, paste, redo, remove, undo, useEditor } from './store.ts';
import type { Zoom } from './use-zoom.ts';

export const ZOOM_STEP = 1.5;

export const KEY_HELP: readonly (readonly [keys: Text, action: Text])[] = [
  [msg('Arrows'), msg('Move the cursor')],
  [msg('Enter key'), msg('Tap its square')],
  [msg('Shift + arrows'), msg('Drag; with a wall, door, window, cliff or the eraser, draw on that side')],
  [msg('Delete key'), msg('Clear the selection')],
  [msg('Ctrl + C, X, V'), msg('Copy, cut, paste')],
  [msg('Ctrl + Z, Y'), msg('Undo, redo')],
  [msg('+ and −'), msg('Zoom')],
  [msg('Escape key'), msg('Drop the stroke or the selection')],
];

/** The keys that work while the board has the focus. A drag lasts for as long as Shift is held. */
export function onBoardKey(event: ReactKeyboardEvent, zoom: Zoom): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const direction = ARROWS[event.key];
  if (direction) {
    if (event.shiftKey) drag(direction);
    else move(direction);
    zoom.show(useEditor.getState().cursor);
  } else if (event.key === 'Enter' || event.key === ' ') tap();
  else if (event.key === 'Delete' || event.key === 'Backspace') remove();
  else if (event.key === 'Escape') useEditor.setState({ stroke: undefined, selection: undefined });
  else if (event.key === '+' || event.key === '=') zoom.by(ZOOM_STEP);
  else if (event.key === '-') zoom.by(1 / ZOOM_STEP);
  else return;
  event.preventDefault();
}

function move(direction: Direction): void {
  const { arena, cursor } = useEditor.getState();
  useEditor.setState({ cursor: neighbour(arena, cursor, direction) ?? cursor });
}

function tap(): void {
  const { cursor } = useEditor.getState();
  useEditor.setState({ stroke: { squares: [cursor], sides: [{ square: cursor, side: 'north' }], onLine: false } });
  endStroke();
}

function drag(side: Direction): void {
  const { brush, cursor: from, stroke } = useEditor.getState();
  const onLine = isEdgeTool(brush.tool) || brush.tool === 'erase';
  if (!onLine) move(side);
  const { cursor: to } = useEditor.getState();
  const squares = [...(stroke?.squares ?? [from]), ...(to === from ? [] : [to])];
  useEditor.setState({ stroke: { squares, sides: [...(stroke?.sides ?? []), { square: from, side }], onLine } });
}

/** The shortcuts that work anywhere on the page, but for text fields, which have their own. */
export function onPageKey(event: KeyboardEvent): void {
  const isTyping =
    event.target instanceof HTMLInputElement && event.target.type !== 'radio' && event.target.type !== 'checkbox';
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping) return;
  const { selection, clip } = useEditor.getState();
  const shortcuts: Record<string, (() => void) | undefined> = {
    z: event.shiftKey ? redo : undo,
    y: redo,
    c: selection && copy,
    x: selection && cut,
    v: clip && paste,
  };
  const run = shortcuts[event.key.toLowerCase()];
  if (!run) return;
  event.preventDefault();
  run();
}
