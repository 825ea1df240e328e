import type { ReactElement } from 'react';
import type { Team } from '../../games/slagpit/arena/index.ts';
import { Icon } from '../icon.tsx';
import { disc, HALF } from './geometry.ts';
import { flame } from './icons.generated.ts';
import { Emblem, Stencil, Tape } from './marks.tsx';
import { PALETTE, sideColour } from './palette.ts';

const { arc, blood, bone, bright, coal, hazard, iron, molten, soot, steel } = PALETTE;

const colourOf = (team: Team | undefined) => (team === undefined ? steel : sideColour(team));

export function Spawn({ team }: { team?: Team }): ReactElement {
  return (
    <g>
      <rect x={7} y={7} width={50} height={50} rx={8} fill={coal} />
      <path
        d="M11 23v-7l5-5h7M41 11h7l5 5v7M53 41v7l-5 5h-7M23 53h-7l-5-5v-7"
        fill="none"
        stroke={colourOf(team)}
        strokeWidth={3}
      />
      {team === undefined ? (
        <path d="M22 22l10 9 10-9M22 33l10 9 10-9" fill="none" stroke={steel} strokeWidth={4} />
      ) : (
        <Emblem team={team} radius={10} />
      )}
    </g>
  );
}

export function Crate({ empty = false }: { empty?: boolean }): ReactElement {
  return (
    <g stroke={soot} strokeWidth={2} strokeLinejoin="round">
      <rect x={13} y={17} width={43} height={40} rx={3} fill={soot} stroke="none" opacity={0.45} />
      <rect x={10} y={11} width={44} height={42} rx={3} fill={empty ? '#5a4630' : '#c98f3c'} />
      <rect x={16} y={17} width={32} height={30} fill={empty ? coal : '#9c6826'} strokeWidth={1.2} />
      {!empty && (
        <>
          <path d="M10 22V11h11zM54 22V11H43zM10 42v11h11zM54 42v11H43z" fill={bright} strokeWidth={1.5} />
          <Stencil size={28} fill="#ffe9a8">
            ?
          </Stencil>
        </>
      )}
    </g>
  );
}

export function Barrel(): ReactElement {
  return (
    <g stroke={soot} strokeWidth={2}>
      <ellipse cx={35} cy={53} rx={20} ry={7} fill={soot} stroke="none" opacity={0.45} />
      <path d="M15 15v34a17 7 0 0 0 34 0V15z" fill="#c8321c" />
      <path d="M41 20v34l7-4V16z" fill={soot} stroke="none" opacity={0.25} />
      <path d="M15 21a17 7 0 0 0 34 0M15 44a17 7 0 0 0 34 0" fill="none" strokeWidth={1.3} />
      <ellipse cx={HALF} cy={15} rx={17} ry={7} fill="#e8583a" />
      <ellipse cx={39} cy={15} rx={3} ry={1.6} fill={soot} stroke="none" />
      <g stroke="none">
        <Icon path={flame} x={22} y={29} size={20} fill={hazard} />
      </g>
    </g>
  );
}

export function Lever(): ReactElement {
  return (
    <g stroke={soot} strokeWidth={2} strokeLinecap="round">
      <rect x={11} y={34} width={42} height={20} rx={2} fill={iron} />
      <Tape x={12} y={47} length={40} />
      <path d="M32 40l11-23" strokeWidth={7} />
      <path d="M32 40l11-23" stroke={bright} strokeWidth={3.5} />
      <path d="M22 42a10 10 0 0 1 20 0z" fill={steel} />
      <circle cx={43} cy={16} r={6.5} fill={molten} />
    </g>
  );
}

/** The pad that every kind of teleporter stands on. Without children it shows a swirl. */
export function Teleporter({ colour = arc, children }: { colour?: string; children?: ReactElement }): ReactElement {
  return (
    <g>
      <circle cx={HALF} cy={HALF} r={26} fill={soot} stroke={iron} strokeWidth={2} />
      <circle cx={HALF} cy={HALF} r={21.5} fill="none" stroke={colour} strokeWidth={3.5} strokeDasharray="16.5 6" />
      <circle cx={HALF} cy={HALF} r={16} fill={colour} opacity={0.2} />
      {children ?? (
        <path
          d="M32 32a2 2 0 0 1 4 0 5 5 0 0 1-10 0 8 8 0 0 1 16 0 11 11 0 0 1-14 10"
          fill="none"
          stroke={colour}
          strokeWidth={2.5}
          strokeLinecap="round"
        />
      )}
    </g>
  );
}

export function ControlPoint(): ReactElement {
  return (
    <g>
      <path d="M21 4h22l17 17v22L43 60H21L4 43V21z" fill={coal} stroke={hazard} strokeWidth={3} />
      <circle cx={HALF} cy={HALF} r={19} fill="none" stroke={hazard} strokeWidth={1.5} strokeDasharray="3 3.6" />
      <path d="M32 19l3.8 8.6 9.2.9-7 6.2 2 9.3-8-4.8-8 4.8 2-9.3-7-6.2 9.2-.9z" fill={hazard} />
    </g>
  );
}

export function FlagBase({ team }: { team: Team }): ReactElement {
  return (
    <g>
      <rect x={4} y={4} width={56} height={56} rx={6} fill={coal} stroke={sideColour(team)} strokeWidth={3} />
      <circle cx={HALF} cy={HALF} r={20} fill={sideColour(team)} opacity={0.25} />
      <Emblem team={team} radius={9} />
    </g>
  );
}

export function Flag({ team }: { team: Team }): ReactElement {
  return (
    <g stroke={soot} strokeWidth={2} strokeLinejoin="round">
      <ellipse cx={22} cy={55} rx={9} ry={3.5} fill={steel} />
      <rect x={19.5} y={4} width={5} height={51} rx={2} fill={bone} />
      <path d="M24 7q9-4 17 0t17 0l-5 13 5 12q-9 4-17 0t-17 0z" fill={sideColour(team)} />
      <Emblem team={team} radius={6} x={39} y={19} fill={soot} />
    </g>
  );
}

export function Mine(): ReactElement {
  return (
    <g stroke={soot} strokeWidth={2}>
      <path d="M32 12v40M12 32h40M18 18l28 28M46 18L18 46" stroke={hazard} strokeWidth={4} strokeLinecap="round" />
      <circle cx={HALF} cy={HALF} r={14} fill={iron} />
      <circle cx={HALF} cy={HALF} r={6} fill={PALETTE.laser} />
    </g>
  );
}

export function Blood(): ReactElement {
  return (
    <g>
      <path
        d={`M17 34q-5-12 8-12 5-10 13-2 13-2 10 10 7 10-6 13-5 9-13 2-14 3-12-11z${disc(11, 45, 3)}${disc(53, 18, 2.5)}`}
        fill={blood}
        stroke="#5c0a12"
        strokeWidth={1.5}
      />
      <path d="M32 26v14m-7-7h14" stroke={bone} strokeWidth={4} />
    </g>
  );
}

/** Something lying on the floor, shown by its icon. */
export function Loot({ icon, colour }: { icon: string; colour?: string }): ReactElement {
  return (
    <g>
      <rect x={13} y={13} width={38} height={38} rx={7} fill={soot} stroke={colour ?? hazard} strokeWidth={2} />
      <Icon path={icon} x={17} y={17} size={30} fill={colour ?? bone} />
    </g>
  );
}
