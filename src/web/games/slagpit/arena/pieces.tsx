import type { CSSProperties, ReactElement } from 'react';
import {
  Blood,
  CELL,
  FighterArt,
  Flag,
  lookOf,
  Loot,
  Mine,
  onSquare,
  PALETTE,
  sideColour,
} from '../../../../art/slagpit/index.ts';
import { pointOf } from '../../../../games/slagpit/arena/index.ts';
import { lengthOf } from '../show/cues.ts';
import type { FighterView, BoutEvent, BoutView } from '../types.ts';
import styles from './arena.module.css';
import { placeInHeap } from './heap.ts';

interface PiecesProps {
  readonly world: BoutView;
  readonly playing: BoutEvent | undefined;
}

/** Everything that comes, goes or moves. */
export function Pieces({ world, playing }: PiecesProps): ReactElement {
  const { arena, mines, loot, flags, fighters, gear } = world;
  return (
    <>
      {mines.map(({ square }) => (
        <g key={square} transform={onSquare(arena, square)}>
          <Mine />
        </g>
      ))}
      {loot.map((item, index) => {
        const { square, card } = item;
        const heap = loot.filter((other) => other.square === square);
        const place = placeInHeap(arena, square, heap.indexOf(item), heap.length);
        return (
          <g key={index} transform={`${onSquare(arena, square)} ${place}`}>
            {gear[card]?.effect === 'blood' ? <Blood /> : <Loot {...lookOf(world, card)} />}
          </g>
        );
      })}
      {flags.map(
        ({ team, square, carrier }) =>
          carrier === null && (
            <g key={team} transform={onSquare(arena, square)}>
              <Flag team={team} />
            </g>
          ),
      )}
      {fighters.map((fighter, seat) => (
        <Token key={seat} {...{ world, playing, fighter, seat }} />
      ))}
    </>
  );
}

function Token({
  world,
  playing,
  fighter,
  seat,
}: PiecesProps & { fighter: FighterView; seat: number }): ReactElement | null {
  const { square, frame, team, side, health, build } = fighter;
  if (square === null) return null;
  const { x, y } = pointOf(world.arena, square);
  const own = playing && 'seat' in playing.data && playing.data.seat === seat ? playing : undefined;
  const motion = own?.type === 'moved' ? own.data.how : own?.type;
  const pip = Math.min(10, 46 / build.health);
  return (
    <g
      className={styles.token}
      data-motion={motion}
      style={{ translate: `${x * CELL}px ${y * CELL}px`, '--length': `${own ? lengthOf(own) : 0}ms` } as CSSProperties}
    >
      <circle cx={32} cy={34} r={33} fill={PALETTE.soot} opacity={0.55} />
      {seat === world.turn.seat && (
        <circle className={styles.active} cx={32} cy={34} r={35} stroke={sideColour(side)} />
      )}
      <g className={styles.figure}>
        {world.flags.map(
          (flag) =>
            flag.carrier === seat && (
              <g
                key={flag.team}
                transform={flag.team === team ? 'translate(26 -22) scale(-0.85 0.85)' : 'translate(38 -22) scale(0.85)'}
              >
                <Flag team={flag.team} />
              </g>
            ),
        )}
        <g transform="translate(-2 -6) scale(1.06)">
          <FighterArt frame={frame} seat={seat} team={team} />
        </g>
      </g>
      <g transform={`translate(${32 - (build.health * pip) / 2} 56)`} stroke={PALETTE.soot} strokeWidth={2}>
        {Array.from({ length: build.health }, (_, index) => (
          <rect
            key={index}
            x={index * pip}
            width={pip}
            height={9}
            fill={index >= health ? PALETTE.coal : health === 1 ? PALETTE.laser : '#6fdc9b'}
          />
        ))}
      </g>
    </g>
  );
}
