import { useId, type ReactElement } from 'react';
import { columnName, DIRECTIONS, listEdges, neighbour, tileAt } from '../../games/slagpit/arena/index.ts';
import type { Arena, Square } from '../../games/slagpit/arena/index.ts';
import { EdgeArt } from './edges.tsx';
import { Floor } from './floor.tsx';
import { arenaViewBox, CELL, centreOf, facing, HALF, onSquare, RIM, wearOf } from './geometry.ts';
import { Stencil } from './marks.tsx';
import { PALETTE, type Surface } from './palette.ts';
import { Patch } from './patch.tsx';
import type { Pour } from './pools.tsx';
import { RULE_ART } from './rule-art.ts';
import { TileArt } from './squares.tsx';

interface ArenaProps {
  readonly arena: Arena;
  readonly surface?: Surface;
  readonly pour?: Pour;
  /** The crates that are empty and the barrels that have burst. */
  readonly spent?: readonly Square[];
  /** Letters the columns and numbers the rows, in the rim. */
  readonly coordinates?: boolean;
  /** Leaves out the marks that are painted on it, which in play are their rules' to show. */
  readonly unmarked?: boolean;
}

const MARK_COLOURS = [PALETTE.hazard, PALETTE.arc, PALETTE.violet, PALETTE.laser, PALETTE.acid];

/** A whole arena, for an `<svg>` whose view box is `arenaViewBox(arena)`. */
export function ArenaArt(props: ArenaProps): ReactElement {
  const { arena, surface = 'screen', pour, spent = [], coordinates, unmarked } = props;
  const edges = listEdges(arena);
  return (
    <g>
      <Floor arena={arena} surface={surface} />
      {surface === 'screen' && <Glow arena={arena} pour={pour} />}
      {arena.squares.map(
        (tile, square) =>
          tile.kind !== 'floor' && (
            <g key={square} transform={onSquare(arena, square)}>
              <TileArt
                tile={tile}
                joins={DIRECTIONS.filter((side) => tileAt(arena, neighbour(arena, square, side)).kind === tile.kind)}
                turns={wearOf(square, 4)}
                pour={pour}
                spent={spent.includes(square)}
              />
            </g>
          ),
      )}
      {!unmarked &&
        arena.marks?.map(({ name, squares }, index) => (
          <Patch
            key={name}
            {...{ arena, squares }}
            colour={MARK_COLOURS[index % MARK_COLOURS.length] ?? PALETTE.bone}
            letters={[...name].slice(0, 6).join('')}
          />
        ))}
      {RULE_ART.map((art, index) => art.paint && <g key={index}>{art.paint(arena)}</g>)}
      {RULE_ART.map((art, index) => art.pieces && <g key={index}>{art.pieces(arena)}</g>)}
      <g transform="translate(3 5)" opacity={surface === 'screen' ? 0.35 : 0}>
        {edges.map(
          ({ square, side, edge }) =>
            edge.kind === 'wall' && (
              <path key={square + side} d="M-4-5h72V5H-4z" transform={`${onSquare(arena, square)} ${facing(side)}`} />
            ),
        )}
      </g>
      {edges
        .toSorted((a, b) => Number(a.edge.kind === 'door') - Number(b.edge.kind === 'door'))
        .map(({ square, side, edge }) => (
          <g key={square + side} transform={onSquare(arena, square)}>
            <EdgeArt edge={edge} side={side} />
          </g>
        ))}
      {coordinates && <Coordinates arena={arena} fill={surface === 'screen' ? PALETTE.steel : PALETTE.coal} />}
    </g>
  );
}

/** An arena as a picture of its own, such as a thumbnail. */
export function ArenaPicture({ className, ...art }: ArenaProps & { className?: string }): ReactElement {
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox={arenaViewBox(art.arena)} className={className} aria-hidden>
      <ArenaArt {...art} />
    </svg>
  );
}

/** The light that molten metal throws on the plates round it. */
function Glow({ arena, pour = 'cold' }: Pick<ArenaProps, 'arena' | 'pour'>): ReactElement {
  const id = useId();
  const heat = { lava: 1, channel: { cold: 0.2, glowing: 0.6, pouring: 1 }[pour] };
  return (
    <g fill={`url(#${id})`}>
      <radialGradient id={id}>
        <stop offset={0} stopColor={PALETTE.molten} stopOpacity={0.3} />
        <stop offset={1} stopColor={PALETTE.molten} stopOpacity={0} />
      </radialGradient>
      {arena.squares.map(({ kind }, square) => {
        if (kind !== 'lava' && kind !== 'channel') return null;
        const { x, y } = centreOf(arena, square);
        return <circle key={square} cx={x} cy={y} r={CELL * 1.6} opacity={heat[kind]} />;
      })}
    </g>
  );
}

function Coordinates({ arena, fill }: { arena: Arena; fill: string }): ReactElement {
  const inRim = -RIM / 2 - 3;
  return (
    <g>
      {Array.from({ length: arena.width }, (_, x) => (
        <Stencil key={x} x={x * CELL + HALF} y={inRim} size={16} fill={fill}>
          {columnName(x)}
        </Stencil>
      ))}
      {Array.from({ length: arena.height }, (_, y) => (
        <Stencil key={y} x={inRim} y={y * CELL + HALF} size={16} fill={fill}>
          {y + 1}
        </Stencil>
      ))}
    </g>
  );
}
