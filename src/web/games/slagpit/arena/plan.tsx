import type { ReactElement } from 'react';
import { CELL, centreOf, facing, onSquare, PALETTE, Stencil } from '../../../../art/slagpit/index.ts';
import { yOf } from '../../../../games/slagpit/arena/index.ts';
import { t } from '../../../app/language.ts';
import { percent } from '../../words.ts';
import { isAttack } from '../offers.ts';
import type { Exposure } from '../threats/use-threats.ts';
import type { BoutPreview, BoutView } from '../types.ts';
import type { Controls } from '../use-controls.ts';
import styles from './arena.module.css';
import { markOf } from './marks.tsx';

interface PlanProps {
  readonly world: BoutView;
  readonly controls: Controls;
}

/** What the offer in question would do: its path and hazards, or its line of fire and blast. */
export function Plan({ world, controls: { offer, seat } }: PlanProps): ReactElement | null {
  if (!offer) return null;
  const { arena, fighters } = world;
  const { at, side, path = [], area = [], risks = [] } = offer.preview;
  const kind = markOf(world, seat, offer.preview);
  const attack = isAttack(offer.preview);
  const route = [fighters[seat]?.square, ...(attack || kind === 'target' || path.length === 0 ? [at] : []), ...path];
  const points = route.flatMap((square) => (typeof square === 'number' ? [centreOf(arena, square)] : []));
  const d = `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
  const end = points.at(-1);
  return (
    <g className={styles.plan} data-mark={kind} data-attack={attack}>
      {area.map((square) => (
        <rect key={square} className={styles.blast} width={CELL} height={CELL} transform={onSquare(arena, square)} />
      ))}
      <path d={d} className={styles.casing} />
      <path d={d} className={styles.route} />
      {end && !attack && <circle cx={end.x} cy={end.y} r={10} />}
      {side && at !== undefined && (
        <path d="M32-14l16 20H16z" transform={`${onSquare(arena, at)} ${facing(side)}`} fill="currentColor" />
      )}
      {risks.map(({ square }, index) => (
        <g key={index} transform={onSquare(arena, square)}>
          <path
            d="M32 14l19 33H13z"
            fill={PALETTE.hazard}
            stroke={PALETTE.soot}
            strokeWidth={3}
            strokeLinejoin="round"
          />
          <Stencil y={35} size={24} fill={PALETTE.soot}>
            !
          </Stencil>
        </g>
      ))}
    </g>
  );
}

/** A smaller chance of wounding oneself is left to the readout. */
const WORTH_A_WARNING = 0.1;

function figureOf(preview: BoutPreview, seat: number): string | undefined {
  if (preview.victims?.some((victim) => victim.seat === seat && victim.wound >= WORTH_A_WARNING))
    return t('May hurt you!');
  if (isAttack(preview) && preview.chance !== undefined)
    return t('{percent} hit', { percent: percent(preview.chance) });
  if (preview.risks?.some(({ dice }) => dice === 0) && preview.chance === undefined) return t('Fatal!');
  return preview.points ? t('{points, plural, one {# pt} other {# pts}}', { points: preview.points }) : undefined;
}

/** The cursor, with the one figure that matters and what another tap does. */
export function Tag({
  world: { arena },
  controls,
  exposure,
}: PlanProps & { exposure?: Exposure }): ReactElement | null {
  const { square, offer, picked, seat } = controls;
  if (square === undefined) return null;
  const isExposed = exposure?.square === square && !(offer && isAttack(offer.preview));
  const text = [
    offer && figureOf(offer.preview, seat),
    isExposed && t('{percent} risk', { percent: percent(exposure.frag) }),
    offer && picked && t('tap again'),
  ]
    .filter(Boolean)
    .join(' · ');
  const width = text.length * 9.5 + 20;
  const { x } = centreOf(arena, square);
  const shift = Math.min(Math.max(x, width / 2), arena.width * CELL - width / 2) - x;
  return (
    <g transform={onSquare(arena, square)}>
      <rect className={styles.cursor} data-picked={picked} x={1} y={1} width={62} height={62} rx={8} />
      {text && (
        <g transform={`translate(${32 + shift} ${yOf(arena, square) === 0 ? 86 : -22})`}>
          <rect
            x={-width / 2}
            y={-16}
            width={width}
            height={32}
            rx={7}
            fill={PALETTE.bone}
            stroke={PALETTE.soot}
            strokeWidth={2}
          />
          <Stencil x={0} y={0} size={23} fill={PALETTE.soot}>
            {text}
          </Stencil>
        </g>
      )}
    </g>
  );
}
