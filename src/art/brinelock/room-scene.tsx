import type { ReactElement } from 'react';
import { FITTINGS } from './fittings.ts';
import { PALETTE } from './palette.ts';

export const ROOM_BOX = '0 0 180 100';

const { abyss, pale, rust, shadow, steel } = PALETTE;

/** The inside of a room, drawn in `ROOM_BOX`. A narrow screen crops the sides, so fittings keep to the middle. */
export function RoomScene({ kind }: { kind: keyof typeof FITTINGS }): ReactElement {
  const { wall, light, shapes } = FITTINGS[kind];
  return (
    <g strokeLinejoin="round" strokeLinecap="round">
      <rect width={180} height={100} fill={wall} />
      <path d="M30 0v90M70 0v90M110 0v90M150 0v90M0 56h180" stroke={abyss} opacity={0.3} />
      <path d="M33 4v84M73 4v84M113 4v84M153 4v84" stroke={pale} strokeDasharray="0 8" opacity={0.3} />
      <path d="M0 20h16q5 0 5 5v65M180 27h-12q-5 0-5 5v58" stroke={shadow} strokeWidth={5} fill="none" />
      <path d="M18 42h6M18 70h6M160 50h6" stroke={rust} strokeWidth={2.5} />
      <path d="M80 0h20l62 90H18z" fill={light} opacity={0.07} />
      <path d="M84 0h12l36 90H48z" fill={light} opacity={0.08} />
      {shapes.map(([colour, path, width]) =>
        width ? (
          <path key={path} d={path} fill="none" stroke={colour} strokeWidth={width} />
        ) : (
          <path key={path} d={path} fill={colour} />
        ),
      )}
      <rect y={90} width={180} height={10} fill={shadow} />
      <path d="M0 90.5h180" stroke={steel} />
      <path d="M0 95h180" stroke={steel} strokeWidth={4} strokeDasharray="1 5" strokeLinecap="butt" />
    </g>
  );
}

/** A face-down room: a shut bulkhead in the dark. */
export function SealedRoom(): ReactElement {
  return (
    <g fill="none" stroke="#16303a" strokeWidth={2}>
      <rect width={180} height={100} fill="#08141b" stroke="none" />
      <path d="M36 0v100M144 0v100M0 90h180" strokeWidth={1} />
      <rect x={66} y={26} width={48} height={64} rx={16} fill="#0b1b23" />
      <rect x={71} y={31} width={38} height={54} rx={12} strokeDasharray="0 8" strokeLinecap="round" />
      <circle cx={90} cy={58} r={10} />
      <path d="M77 58h26M90 45v26" />
    </g>
  );
}
