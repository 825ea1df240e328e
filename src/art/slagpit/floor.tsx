import type { ReactElement } from 'react';
import { xOf, yOf, type Arena, type Square } from '../../games/slagpit/arena/index.ts';
import { CELL, disc, wearOf } from './geometry.ts';
import { PALETTE, SURFACES, type Surface } from './palette.ts';

type Drawing = (x: number, y: number) => string;

const plate: Drawing = (x, y) => `M${x + 1} ${y + 1}h62v62h-62z`;
const bevel: Drawing = (x, y) => `M${x + 1.5} ${y + 62}v-60.5h60.5`;
const rivets: Drawing = (x, y) => [7, 57].map((dx) => disc(x + dx, y + 7, 1.5) + disc(x + dx, y + 57, 1.5)).join('');
const tread: Drawing = (x, y) => [16, 29, 42].map((dy) => `M${x + 16} ${y + dy}l6 6m7 0l6-6m7 0l6 6`).join('');
const scratches: Drawing = (x, y) => `M${x + 14} ${y + 44}l17-9m-11 12l10-5`;
const grate: Drawing = (x, y) => [20, 28, 36, 44].map((dy) => `M${x + 19} ${y + dy}h26`).join('');
const rubble: Drawing = (x, y) => `M${x + 8} ${y + 30}l9-16 15 3 5 15-13 8zm30 17l6-11 12 4-1 13-12 2z`;

/** Iron plates and rock. It is a handful of paths however large the arena, which keeps panning smooth. */
export function Floor({ arena, surface }: { arena: Arena; surface: Surface }): ReactElement {
  const { plates, seam, detail, rock } = SURFACES[surface];
  const [width, height] = [arena.width * CELL, arena.height * CELL];
  const squares = [...arena.squares.keys()];
  const open = squares.filter((square) => arena.squares[square]?.kind !== 'rock');
  const rocks = squares.filter((square) => arena.squares[square]?.kind === 'rock');
  const worn = (wear: number) => open.filter((square) => wearOf(square, 11) === wear);
  const path = (on: Square[], draw: Drawing) =>
    on.map((square) => draw(xOf(arena, square) * CELL, yOf(arena, square) * CELL)).join('');

  return (
    <g>
      <rect x={-5} y={-5} width={width + 10} height={height + 10} rx={3} fill={PALETTE.iron} />
      <rect width={width} height={height} fill={seam} />
      {plates.map((fill, shade) => (
        <path
          key={fill}
          fill={fill}
          d={path(
            open.filter((square) => wearOf(square, plates.length) === shade),
            plate,
          )}
        />
      ))}
      <path d={path(open, rivets)} fill={detail} />
      <g fill="none" strokeLinecap="round" stroke={detail}>
        <path d={path(open, bevel) + path(worn(0), scratches)} />
        <path d={path([...worn(1), ...worn(2)], tread)} strokeWidth={2} opacity={0.6} />
        <path d={path(worn(3), grate)} stroke={seam} strokeWidth={3} opacity={0.45} />
      </g>
      <path d={path(rocks, (x, y) => `M${x} ${y}h${CELL}v${CELL}h${-CELL}z`)} fill={rock} />
      <path d={path(rocks, rubble)} fill={seam} opacity={0.7} />
    </g>
  );
}
