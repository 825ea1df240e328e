import { memo, type ReactElement, type ReactNode } from 'react';
import { ArenaArt, CELL } from '../../art/slagpit/index.ts';
import { emptyArena, ROCK } from '../../games/slagpit/arena/index.ts';
import { FIRST_BRUSH, isEdgeTool } from './model/brush.ts';
import type { Tool } from './model/brush.ts';
import { paint } from './model/paint.ts';

const OUTLINES: Partial<Record<Tool, string>> = {
  select: 'M14 24V14h10M40 14h10v10M50 40v10H40M24 50H14V40M30 14h4M30 50h4M14 30v4M50 30v4',
  erase: 'M26 50L12 36l24-24 16 16-22 22zM22 26l16 16M26 50h26',
  look: 'M8 32c12-20 36-20 48 0-12 20-36 20-48 0zM32 25a7 7 0 100 14 7 7 0 000-14',
};

const PATCH = emptyArena({ width: 3, height: 3 });
const MIDDLE = 4;

/** What a tool draws, shown by letting it draw in the middle of a patch of floor. */
function Picture({ tool }: { tool: Tool }): ReactElement {
  const outline = OUTLINES[tool];
  if (outline) {
    return (
      <svg aria-hidden viewBox="0 0 64 64" fill="none" stroke="currentColor" strokeWidth={4} strokeLinejoin="round">
        <path d={outline} strokeLinecap="round" />
      </svg>
    );
  }
  const stroke = { squares: [MIDDLE], sides: [{ square: MIDDLE, side: 'north' } as const], onLine: false };
  const arena =
    tool === 'rock'
      ? { ...PATCH, squares: PATCH.squares.map(() => ROCK) }
      : paint(PATCH, { ...FIRST_BRUSH, tool }, stroke);
  return (
    <svg aria-hidden viewBox={`${CELL} ${isEdgeTool(tool) ? CELL / 2 : CELL} ${CELL} ${CELL}`}>
      <ArenaArt arena={arena} />
    </svg>
  );
}

export const ToolPicture: (props: { tool: Tool }) => ReactNode = memo(Picture);
