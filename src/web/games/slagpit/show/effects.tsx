import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { Icon } from '../../../../art/icon.tsx';
import { deathSkull } from '../../../../art/slagpit/icons.generated.ts';
import { CELL, centreOf, lookOf, PALETTE } from '../../../../art/slagpit/index.ts';
import type { Square } from '../../../../games/slagpit/arena/index.ts';
import { t } from '../../../app/language.ts';
import type { BoutEvent, BoutView } from '../types.ts';
import { cardName } from '../words.ts';
import styles from './effects.module.css';

const { arc, acid, bone, hazard, laser, molten, white } = PALETTE;
const SPARKS = [0, 50, 95, 140, 185, 230, 275, 320];

/** A ragged star of radius 1. */
const FIREBALL = `M${Array.from({ length: 22 }, (_, point) => {
  const [angle, radius] = [(point * Math.PI) / 11, point % 2 ? 0.68 : 1 - (point % 3) * 0.09];
  return `${Math.cos(angle) * radius} ${Math.sin(angle) * radius}`;
}).join('L')}z`;

/** What flashes over the arena for a cue. Each effect fades out by itself. */
export function Effect({ cue: { type, data }, world }: { cue: BoutEvent; world: BoutView }): ReactNode {
  const at = (square: Square | null | undefined, effect: ReactNode) => {
    if (typeof square !== 'number') return null;
    const { x, y } = centreOf(world.arena, square);
    return <g transform={`translate(${x} ${y})`}>{effect}</g>;
  };
  const over = (seat: number, effect: ReactNode) => at(world.fighters[seat]?.square, effect);
  const gained = (card: string) => (
    <Float colour={hazard} icon={lookOf(world, card).icon}>
      {cardName(world, card)}
    </Float>
  );

  switch (type) {
    case 'moved':
      if (!['spawn', 'teleport', 'blink'].includes(data.how)) return null;
      return [data.from, data.to].map((square) => (
        <g key={square}>{at(square, <circle className={styles.ring} r={44} stroke={arc} />)}</g>
      ));
    case 'shot-landed': {
      const [from, to] = [centreOf(world.arena, data.from), centreOf(world.arena, data.reached)];
      const d = `M${from.x} ${from.y}L${to.x} ${to.y}`;
      return (
        <>
          <path className={styles.trail} d={d} />
          <path className={styles.tracer} d={d} pathLength={1} />
          {at(data.from, <Sparks reach={26} colour={white} />)}
          {data.hit
            ? at(data.target, <Sparks reach={44} colour={hazard} />)
            : at(data.target, <Float colour={bone}>{t('Miss')}</Float>)}
        </>
      );
    }
    case 'burst': {
      const reach = (data.radius + 0.5) * CELL;
      return at(
        data.square,
        <>
          {['#c2300c', molten, white].map((fill, index) => (
            <g key={fill} transform={`rotate(${index * 15}) scale(${reach * (1.15 - index * 0.32)})`}>
              <path className={styles.fire} d={FIREBALL} fill={fill} />
            </g>
          ))}
          <circle className={styles.ring} r={reach * 1.2} stroke={white} />
          <Sparks reach={reach * 1.4} colour={hazard} />
        </>,
      );
    }
    case 'struck':
      return data.wounds === 0 && at(data.square, <Float colour={bone}>{t('Unhurt')}</Float>);
    case 'cancelled':
      return over(
        data.seat,
        <Float colour={arc} icon={lookOf(world, data.cards[0] ?? '').icon}>
          {t('Blocked {wounds}', { wounds: data.wounds })}
        </Float>,
      );
    case 'wounded':
      return at(
        data.square,
        <Float colour={laser} size={data.slows ? 26 : 44}>
          {data.slows ? t('−{wounds} speed', { wounds: data.wounds }) : `−${data.wounds}`}
        </Float>,
      );
    case 'healed':
      return over(data.seat, <Float colour={acid} size={40}>{`+${data.health + data.speed}`}</Float>);
    case 'fragged':
      return at(
        data.square,
        <>
          <circle className={styles.ring} r={70} stroke={laser} />
          <Sparks reach={80} colour={laser} />
          <g className={styles.skull}>
            <Icon path={deathSkull} x={-32} y={-32} size={64} fill={bone} />
          </g>
        </>,
      );
    case 'vault-failed':
      return over(data.seat, <Float colour={hazard}>{t('Too short')}</Float>);
    case 'overheated':
      return over(data.seat, <Sparks reach={50} colour={molten} />);
    case 'crate-opened':
      return data.kept && at(data.square, gained(data.kept));
    case 'card':
      return (data.deed === 'takes' || data.deed === 'plays') && over(data.seat, gained(data.card));
    case 'lever-pulled':
    case 'mine-laid':
    case 'flag':
      return at(data.square, <circle className={styles.ring} r={60} stroke={hazard} />);
    default:
      return null;
  }
}

function Float({
  children,
  colour,
  size = 26,
  icon,
}: {
  children: string;
  colour: string;
  size?: number;
  icon?: string;
}): ReactElement {
  return (
    <g className={styles.float} fill={colour}>
      {icon && <Icon path={icon} x={-16} y={-56} size={32} fill={colour} />}
      <text fontSize={size}>{children}</text>
    </g>
  );
}

function Sparks({ reach, colour }: { reach: number; colour: string }): ReactElement {
  return (
    <g className={styles.sparks} stroke={colour} style={{ '--reach': `${reach}px` } as CSSProperties}>
      {SPARKS.map((degrees) => (
        <g key={degrees} transform={`rotate(${degrees})`}>
          <path d="M0 0h12" />
        </g>
      ))}
    </g>
  );
}
