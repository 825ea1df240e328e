import type { Arena, PaintedMark, Square } from './arena.ts';

export const MAX_MARKS = 24;
export const MAX_MARK_NAME = 30;

const keyOf = (name: string): string => name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();

/** The squares that are painted with a mark, whatever the letter case of its name. Rock bears none. */
export function paintedWith({ marks = [], squares }: Arena, name: string): Square[] {
  const painted = marks.flatMap((mark) => (keyOf(mark.name) === keyOf(name) ? mark.squares : []));
  return painted.filter((square) => squares[square]?.kind !== 'rock');
}

/** The arena with these marks: one for each name, and none that is empty. With none at all, it has no such field. */
export function withMarks({ marks: _before, ...arena }: Arena, marks: readonly PaintedMark[]): Arena {
  const byName = new Map<string, PaintedMark>();
  for (const { name, squares } of marks) {
    const known = byName.get(keyOf(name));
    const all = [...new Set([...(known?.squares ?? []), ...squares])].sort((a, b) => a - b);
    if (all.length > 0) byName.set(keyOf(name), { name: known?.name ?? name.trim(), squares: all });
  }
  return byName.size > 0 ? { ...arena, marks: [...byName.values()] } : arena;
}
