import type { ReactElement } from 'react';
import { PALETTE } from './palette.ts';

/** The masts, tanks and domes on top of the station, in a box 700 wide and 56 high. */
export function Roof(): ReactElement {
  return (
    <g fill="#06171e" stroke="#06171e" strokeWidth={2} strokeLinecap="round">
      <path d="M140 56a34 26 0 0 1 68 0zM322 56V40h20v16M348 56V32h26v24M496 56V44a8 8 0 0 1 8-8h42a8 8 0 0 1 8 8v12z" />
      <path d="M361 32V6m-9 9h18m-15 8h12M514 36V20m-9-9a13 13 0 0 0 20 6zM24 48h652" fill="none" />
      <path d="M24 52h652" strokeWidth={8} strokeDasharray="1.5 24" strokeLinecap="butt" />
      <path d="M160 46h0m14-2h0m14 2h0M512 45h0m13 0h0m13 0h0" stroke={PALETTE.amber} strokeWidth={4} />
      <circle cx={361} cy={6} r={2.5} fill={PALETTE.red} stroke="none" />
    </g>
  );
}
