import type { ReactElement } from 'react';
import { DIRECTIONS, neighbour, type Size, type Square } from '../../games/slagpit/arena/index.ts';
import { Icon } from '../icon.tsx';
import { CELL, onSquare } from './geometry.ts';
import { Shore, Stencil } from './marks.tsx';

interface PatchProps {
  readonly arena: Size;
  readonly squares: readonly Square[];
  readonly colour: string;
  /** What each square shows: a picture, or else a few letters. */
  readonly icon?: string;
  readonly letters: string;
  /** The squares whose middle is taken, by another mark or by what is printed there. Its sign goes in their corner. */
  readonly isTaken?: (square: Square) => boolean;
}

/** The squares that bear a house rule's mark, tinted, with one line round each group of them. */
export function Patch({ arena, squares, colour, icon, letters, isTaken }: PatchProps): ReactElement {
  const all = new Set(squares);
  return (
    <g>
      {squares.map((square) => (
        <g key={square} transform={onSquare(arena, square)}>
          <rect width={CELL} height={CELL} fill={colour} opacity={0.26} />
          <g opacity={0.85} transform={isTaken?.(square) ? 'translate(-4 -4) scale(0.6)' : undefined}>
            {icon ? (
              <Icon path={icon} x={17} y={17} size={30} fill={colour} />
            ) : (
              <Stencil size={letters.length > 2 ? 17 : 28} fill={colour}>
                {letters}
              </Stencil>
            )}
          </g>
          <Shore joins={DIRECTIONS.filter((side) => all.has(neighbour(arena, square, side) ?? -1))}>
            <rect width={CELL} height={3} fill={colour} />
          </Shore>
        </g>
      ))}
    </g>
  );
}
