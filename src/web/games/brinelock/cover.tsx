import type { ReactElement } from 'react';
import { Bell, CrewFigure, INTRUDER_ICONS, PALETTE, Roof, ROOM_BOX, RoomScene } from '../../../art/brinelock/index.ts';
import { Icon } from '../../../art/icon.tsx';

const ROOMS = ['sonar-shack', 'moon-pool', 'spawning-ground', 'pump-room', 'laboratory', 'stores'] as const;
const WAVE = `M0 182q15-9 30 0${'t30 0'.repeat(20)}`;

export function Cover(): ReactElement {
  return (
    <svg viewBox="0 0 620 310" width="100%" height="100%" preserveAspectRatio="xMidYMid slice" fontFamily="sans-serif">
      <rect width={620} height={310} fill="#06202b" />
      <path d="M180 0h70l-60 90H90zM420 0h40l50 90h-70z" fill={PALETTE.teal} opacity={0.06} />
      <path d="M310 0v24" stroke={PALETTE.pale} strokeWidth={2} />
      <g transform="translate(-4 24) scale(0.9 1)">
        <Roof />
      </g>
      <g transform="translate(280 18)">
        <Bell lit />
      </g>
      <rect x={20} y={80} width={580} height={250} rx={18} fill="#2f312b" stroke="#5b4130" strokeWidth={3} />
      {ROOMS.map((kind, index) => (
        <svg key={kind} x={30 + (index % 3) * 190} y={index < 3 ? 90 : 200} width={180} height={100} viewBox={ROOM_BOX}>
          <RoomScene kind={kind} />
        </svg>
      ))}
      <g transform="translate(130 106) scale(1.3)">
        <CrewFigure seat={1} />
      </g>
      <g transform="translate(256 100) scale(1.4)">
        <CrewFigure seat={0} />
      </g>
      <path d={`${WAVE}V310H0z`} fill={PALETTE.water} opacity={0.42} />
      <path d={WAVE} fill="none" stroke={PALETTE.teal} strokeWidth={2} />
      <g transform="translate(528 62) scale(-1 1)">
        <Icon path={INTRUDER_ICONS.adult} size={156} fill={PALETTE.brood} />
      </g>
    </svg>
  );
}
