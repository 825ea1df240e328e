import type { CSSProperties } from 'react';
import type { DiveView, RoomView } from '../../../../games/brinelock/types.ts';

/** The station is as many rooms wide as it is deep. */
export const SIDE = 4;

/** Measured in rooms from the station's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function within({ column, level }: RoomView, across = 0.5, down = 0.5): Point {
  return { x: column + across, y: level - 1 + down };
}

/** Where the passage between two neighbours is. */
export function passageBetween(a: RoomView, b: RoomView): Point {
  const point = { x: (a.column + b.column + 1) / 2, y: (a.level + b.level - 1) / 2 };
  return a.level === b.level ? { ...point, y: point.y + 0.2 } : { ...point, x: point.x + 0.3 };
}

export function placeAt({ x, y }: Point): CSSProperties {
  return { left: `${(100 * x) / SIDE}%`, top: `${(100 * y) / SIDE}%` };
}

export function bellColumn({ rooms }: DiveView): number {
  return rooms.find(({ face }) => face?.kind === 'moon-pool')?.column ?? 0;
}
