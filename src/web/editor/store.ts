import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { emptyArena, pointOf } from '../../games/slagpit/arena/index.ts';
import type { Arena, Square, Symmetry } from '../../games/slagpit/arena/index.ts';
import { equal, InputError } from '../../kernel/index.ts';
import { report } from '../ui/index.ts';
import { FIRST_BRUSH } from './model/brush.ts';
import type { Brush } from './model/brush.ts';
import type { Overlay } from './model/overlay.ts';
import { paint } from './model/paint.ts';
import { erased, holds, moved, pasted, regionAt, regionBetween } from './model/region.ts';
import type { Clip, Region } from './model/region.ts';
import type { Stroke } from './model/stroke.ts';
import { lastOpen, namedApart, newId, onShelvedElsewhere, shelve } from './shelf.ts';
import type { Shelved } from './shelf.ts';

export interface EditorState extends Omit<Shelved, 'changed'> {
  readonly past: readonly Arena[];
  readonly future: readonly Arena[];
  readonly brush: Brush;
  readonly symmetry: Symmetry;
  readonly overlay: Overlay;
  /** Where the keyboard draws and what overlays look from. It follows the pointer. */
  readonly cursor: Square;
  /** A new value asks the board to bring a square into view. */
  readonly shown: { readonly square: Square } | undefined;
  /** The gesture under way. It shows at once, and becomes one step of the history when it ends. */
  readonly stroke: Stroke | undefined;
  readonly selection: Region | undefined;
  readonly clip: Clip | undefined;
  readonly storageFailed: boolean;
}

const MOST_UNDONE = 200;
const NO_GESTURE = { stroke: undefined, selection: undefined };

export const blankArena = (): Arena => emptyArena({ width: 11, height: 11 });

export const useEditor: UseBoundStore<StoreApi<EditorState>> = create<EditorState>(() => ({
  ...(lastOpen() ?? { id: newId(), arena: namedApart(blankArena()) }),
  ...NO_GESTURE,
  past: [],
  future: [],
  brush: FIRST_BRUSH,
  symmetry: 'none',
  overlay: 'none',
  cursor: 0,
  shown: undefined,
  clip: undefined,
  storageFailed: false,
}));

const { getState: get, setState: set } = useEditor;

// Every tab opens the last arena. Once another has changed it, this one goes on with a copy, so neither loses work.
onShelvedElsewhere((id) => {
  if (id === get().id) set({ id: newId(), arena: namedApart(get().arena) });
});

export function save(): void {
  try {
    shelve(get());
    set({ storageFailed: false });
  } catch {
    set({ storageFailed: true });
  }
}

/** The arena that was open stays on the shelf. One with no id is new, and joins it with its first change. */
export function open(arena: Arena, id?: string): void {
  set({ id: id ?? newId(), arena: id ? arena : namedApart(arena), past: [], future: [], cursor: 0, ...NO_GESTURE });
}

function show(arena: Arena, past: readonly Arena[], future: readonly Arena[]): void {
  set({ arena, past, future, cursor: Math.min(get().cursor, arena.squares.length - 1), ...NO_GESTURE });
  save();
}

export function change(next: Arena): void {
  const { arena, past } = get();
  if (!equal(next, arena)) show(next, [...past, arena].slice(-MOST_UNDONE), []);
}

export function undo(): void {
  const { arena, past, future } = get();
  const previous = past.at(-1);
  if (previous) show(previous, past.slice(0, -1), [arena, ...future]);
}

export function redo(): void {
  const { arena, past, future } = get();
  if (future[0]) show(future[0], [...past, arena], future.slice(1));
}

export function setBrush(settings: Partial<Brush>): void {
  set({ brush: { ...get().brush, ...settings }, ...(settings.tool && NO_GESTURE) });
}

type Gesture = Pick<EditorState, 'arena' | 'brush' | 'symmetry' | 'stroke' | 'selection'>;

type Outcome = Pick<EditorState, 'arena' | 'selection'> & { readonly refusal?: InputError };

/** An edit that would pass one of an arena's limits changes nothing. */
function attempt({ arena, selection }: Outcome, edit: () => Outcome): Outcome {
  try {
    return edit();
  } catch (error) {
    if (error instanceof InputError) return { arena, selection, refusal: error };
    throw error;
  }
}

function apply({ arena, selection, refusal }: Outcome): void {
  if (refusal) report(refusal);
  change(arena);
  set({ stroke: undefined, selection });
}

/** How things would stand if the gesture under way ended now. */
export const outcomeOf = (gesture: Gesture): Outcome => attempt(gesture, () => finished(gesture));

function finished({ arena, brush, symmetry, stroke, selection }: Gesture): Outcome {
  const [from, to] = [stroke?.squares[0], stroke?.squares.at(-1)];
  if (!stroke || from === undefined || to === undefined) return { arena, selection };
  if (brush.tool !== 'select') return { arena: paint(arena, brush, stroke, symmetry), selection };
  if (!selection || from === to || !holds(arena, selection, from))
    return { arena, selection: regionBetween(arena, from, to) };
  const [a, b] = [pointOf(arena, from), pointOf(arena, to)];
  const target = regionAt(arena, selection, { x: selection.x + b.x - a.x, y: selection.y + b.y - a.y });
  return { arena: moved(arena, selection, target), selection: target };
}

export function endStroke(): void {
  apply(outcomeOf(get()));
}

export function copy(): void {
  const { arena, selection } = get();
  if (selection) set({ clip: { arena, region: selection }, selection: undefined });
}

export function remove(): void {
  const { arena, selection } = get();
  if (selection) change(erased(arena, selection));
}

export function cut(): void {
  const { arena, selection } = get();
  copy();
  if (selection) change(erased(arena, selection));
}

/** Pastes at the selection, or else at the cursor, and selects what it pasted. */
export function paste(): void {
  const { arena, clip, selection, cursor } = get();
  if (!clip) return;
  const target = regionAt(arena, clip.region, selection ?? pointOf(arena, cursor));
  setBrush({ tool: 'select' });
  apply(attempt({ arena, selection }, () => ({ arena: pasted(arena, clip, target), selection: target })));
}
