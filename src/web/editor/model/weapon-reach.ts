import type { AutomaticKind, MountKind } from '../../../games/slagpit/arena/index.ts';

export interface Reach {
  readonly arcs: number;
  readonly nearest: number;
  readonly farthest: number;
  readonly needsSight: boolean;
}

const UNUSUAL: Partial<Record<MountKind | AutomaticKind, Partial<Reach>>> = {
  catapult: { nearest: 4, needsSight: false },
  'defence-turret': { arcs: 4 },
  mortar: { arcs: 4, nearest: 3, needsSight: false },
  'multi-cannon': { arcs: 2 },
  sentry: { farthest: 8 },
  flamer: { farthest: 3 },
  marksman: { farthest: 14 },
};

/** Where a weapon can fire under its rule's default options. */
export const reachOf = (kind: MountKind | AutomaticKind): Reach => ({
  arcs: 1,
  nearest: 1,
  farthest: Infinity,
  needsSight: true,
  ...UNUSUAL[kind],
});
