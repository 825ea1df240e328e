import type { ReactElement } from 'react';
import { DIRECTIONS, type Direction, type Team } from '../../games/slagpit/arena/index.ts';
import { CELL, disc, facing, HALF } from './geometry.ts';
import { PALETTE, sideColour } from './palette.ts';

interface StencilProps {
  readonly children: string | number;
  readonly size: number;
  readonly fill: string;
  readonly x?: number;
  readonly y?: number;
}

/** Painted lettering, centred on `x`, `y`. */
export function Stencil({ children, size, fill, x = HALF, y = HALF }: StencilProps): ReactElement {
  return (
    <text
      x={x}
      y={y + size * 0.35}
      fill={fill}
      stroke="none"
      fontFamily="Barlow Condensed, sans-serif"
      fontSize={size}
      fontWeight={700}
      textAnchor="middle"
    >
      {children}
    </text>
  );
}

const EMBLEMS = ['M0-1.1 1.1.85h-2.2z', 'M-.85-.85h1.7v1.7h-1.7z', disc(0, 0, 0.95), 'M0-1.15 1 0 0 1.15-1 0z'];

interface EmblemProps {
  readonly team: Team;
  readonly radius: number;
  readonly x?: number;
  readonly y?: number;
  readonly fill?: string;
}

/** A team's shape, which tells it from the others without its colour. */
export function Emblem({ team, radius, x = HALF, y = HALF, fill = sideColour(team) }: EmblemProps): ReactElement {
  return <path d={EMBLEMS[team]} fill={fill} stroke="none" transform={`translate(${x} ${y}) scale(${radius})`} />;
}

/** A strip of hazard tape, from `x`, `y` to the right. */
export function Tape({ x = 0, y = 0, length = CELL, depth = 6 }: Partial<TapeBox>): ReactElement {
  const stripes = Math.round(length / 11);
  const pitch = length / stripes;
  const slant = pitch / 2;
  const stripe = (index: number) =>
    `M${x + index * pitch} ${y + depth}l${slant} ${-depth}h${slant}l${-slant} ${depth}z`;
  return (
    <g stroke="none">
      <rect x={x} y={y} width={length} height={depth} fill={PALETTE.hazard} />
      <path d={Array.from({ length: stripes }, (_, index) => stripe(index)).join('')} fill={PALETTE.soot} />
    </g>
  );
}

type TapeBox = Record<'x' | 'y' | 'length' | 'depth', number>;

/** Repeats a drawing of a square's north side on each side where a pool or a pit ends. */
export function Shore({ joins, children }: { joins: readonly Direction[]; children: ReactElement }): ReactElement {
  return (
    <>
      {DIRECTIONS.filter((side) => !joins.includes(side)).map((side) => (
        <g key={side} transform={facing(side)}>
          {children}
        </g>
      ))}
    </>
  );
}
