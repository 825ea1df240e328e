import type { Side } from '../match/local/chances.ts';

const MOST = 3;
/** Two moments lie at least this share of the game apart, so that one fight is not told three times. */
const APART = 0.04;
/** A smaller change of chance turned nothing. */
const LEAST_SWING = 0.02;

/** An entry of the log, and the side whose chance it changed most. */
export interface TurningPoint {
  readonly step: number;
  readonly side: Side;
  readonly before: number;
  readonly after: number;
}

const swingOf = ({ before, after }: TurningPoint): number => Math.abs(after - before);

/**
 * The entries that moved a side's chance furthest, in the order of play, from among those that can be told. The last is
 * left out: any estimate jumps to the result there, whether or not anything turned.
 */
export function turningPoints(sides: readonly Side[], canBeTold: (step: number) => boolean): TurningPoint[] {
  const length = sides[0]?.chances.length ?? 0;
  const candidates = sides
    .flatMap((side) =>
      side.chances
        .slice(1, -1)
        .map((after, index) => ({ step: index + 1, side, before: side.chances[index] ?? 0, after })),
    )
    .filter((point) => swingOf(point) >= LEAST_SWING && canBeTold(point.step))
    .sort((a, b) => swingOf(b) - swingOf(a));
  const chosen: TurningPoint[] = [];
  for (const point of candidates) {
    if (chosen.length < MOST && chosen.every(({ step }) => Math.abs(step - point.step) > APART * length))
      chosen.push(point);
  }
  return chosen.sort((a, b) => a.step - b.step);
}
