import { fits, SYMMETRIES, transformDirection, transformSquare } from '../../../games/slagpit/arena/index.ts';
import type { Direction, Size, Square, Symmetry, Team } from '../../../games/slagpit/arena/index.ts';

/** Where one copy of a stroke goes. The first copy is the stroke itself. */
export interface Mirror {
  square(square: Square): Square;
  direction(direction: Direction): Direction;
  /** The far half of a map is the other team's: red and blue trade places there, as do green and yellow. */
  team(team: Team): Team;
}

export const fitsSymmetry = (size: Size, symmetry: Symmetry): boolean =>
  SYMMETRIES[symmetry].every((transform) => fits(size, transform));

export function mirrorsOf(size: Size, symmetry: Symmetry): Mirror[] {
  return SYMMETRIES[fitsSymmetry(size, symmetry) ? symmetry : 'none'].map((transform) => {
    const isFar = symmetry === 'left-right' ? transform.flipX : transform.flipY;
    return {
      square: (square) => transformSquare(size, square, transform),
      direction: (direction) => transformDirection(direction, transform),
      team: (team) => (isFar ? team ^ 1 : team),
    };
  });
}

/** The mirrors whose copy of `squares` lies clear of every copy before it. */
export function apart(mirrors: readonly Mirror[], squares: readonly Square[]): Mirror[] {
  const taken = new Set<Square>();
  return mirrors.filter((mirror) => {
    const copy = squares.map((square) => mirror.square(square));
    if (copy.some((square) => taken.has(square))) return false;
    for (const square of copy) taken.add(square);
    return true;
  });
}
