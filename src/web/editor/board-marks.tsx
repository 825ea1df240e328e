import { useMemo, type ReactElement } from 'react';
import { CELL, centreOf, onSquare, PALETTE } from '../../art/slagpit/index.ts';
import { pointOf } from '../../games/slagpit/arena/index.ts';
import type { Arena, Problem, Review, Size, Square } from '../../games/slagpit/arena/index.ts';
import styles from './editor.module.css';
import { overlayOf } from './model/overlay.ts';
import { useEditor } from './store.ts';

/** One path over many squares, each drawn by `shape` from its top left corner. */
function pathOver(size: Size, squares: Iterable<Square>, shape: string): string {
  return [...squares]
    .map((square) => pointOf(size, square))
    .map(({ x, y }) => `M${x * CELL} ${y * CELL}${shape}`)
    .join('');
}

export function OverlayMarks({ arena }: { arena: Arena }): ReactElement {
  const overlay = useEditor((editor) => editor.overlay);
  const cursor = useEditor((editor) => (editor.overlay === 'none' ? 0 : editor.cursor));
  const lit = useMemo(() => overlayOf(arena, overlay, cursor), [arena, overlay, cursor]);
  const dark = overlay === 'none' ? [] : [...arena.squares.keys()].filter((square) => !lit.has(square));
  const box = `h${CELL}v${CELL}h${-CELL}z`;
  return (
    <g data-testid="overlay" className={styles.figures}>
      <path d={pathOver(arena, lit.keys(), box)} fill={PALETTE.arc} opacity={0.16} stroke="none" />
      <path d={pathOver(arena, dark, box)} fill={PALETTE.soot} opacity={0.6} stroke="none" />
      {[...lit].map(
        ([square, figure]) =>
          figure !== undefined && (
            <text key={square} {...centreOf(arena, square)}>
              {figure}
            </text>
          ),
      )}
    </g>
  );
}

/** A crossed corner marks a problem, and a dashed frame a warning. */
export function FaultMarks({ arena, review }: { arena: Arena; review: Review }): ReactElement {
  const squaresOf = (problems: readonly Problem[]) =>
    new Set(problems.flatMap(({ squares }) => squares).filter((square) => square < arena.squares.length));
  const frame = `m5 5h${CELL - 10}v${CELL - 10}h${10 - CELL}z`;
  return (
    <g fill="none" strokeWidth={4}>
      <path d={pathOver(arena, squaresOf(review.warnings), frame)} stroke="var(--warn)" strokeDasharray="7 6" />
      <path d={pathOver(arena, squaresOf(review.problems), `${frame}m4 4l14 14m0-14l-14 14`)} stroke="var(--bad)" />
    </g>
  );
}

export function Cursor({ size }: { size: Size }): ReactElement {
  const cursor = useEditor((editor) => editor.cursor);
  return <rect className={styles.cursor} transform={onSquare(size, cursor)} width={CELL} height={CELL} rx={5} />;
}
