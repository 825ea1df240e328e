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
}

/** The squares that bear a house rule's mark, tinted, with one line round each group of them. */
export function Patch({ arena, squares, colour, icon, letters }: PatchProps): ReactElement {
  const all = new Set(squares);
  return (
    <g>
      {squares.map((square) => (
        <g key={square} transform={onSquare(arena, square)}>
          <rect width={CELL} height={CELL} fill={colour} opacity={0.3} />
          <g opacity={0.8}>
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
