import type { Point } from '../games/slagpit/arena/index.ts';
import type { Segment } from './sketch.ts';

/** The way from the loose end of a wall to the next wall or door ahead of it. */
export interface Gap {
  readonly from: Point;
  readonly to: Point;
  readonly width: number;
  /** It ends on another loose end, as an archway does. */
  readonly isArch: boolean;
}

/** Ends this close are one point. */
const TOUCHING = 0.01;
/** A wall that ends this near the side of another is joined to it. */
const OVERSHOOT = 0.25;
/** A gap any wider is open on the grid, wherever it lies and however it slants. */
const WIDEST = 1.5;
/** The cosine of the widest angle that counts as ahead. */
const AHEAD = 0.7;
/** Each loose end is tried against each wall. */
const MOST_TRIES = 20_000_000;

const keyOf = ({ x, y }: Point) => `${Math.round(x / TOUCHING)} ${Math.round(y / TOUCHING)}`;

/** The narrow gaps in a map's walls, or nothing if there are too many walls to search. */
export function gapsIn(walls: readonly Segment[], doors: readonly Segment[]): Gap[] | undefined {
  const all = [...walls, ...doors];
  const meeting = new Map<string, number>();
  for (const key of all.flat().map(keyOf)) meeting.set(key, (meeting.get(key) ?? 0) + 1);
  const isLoose = (point: Point) => meeting.get(keyOf(point)) === 1;
  const ends = walls
    .flatMap((wall) => [
      { wall, back: wall[0], from: wall[1] },
      { wall, back: wall[1], from: wall[0] },
    ])
    .filter(({ from }) => isLoose(from));
  if (ends.length * all.length > MOST_TRIES) return undefined;
  // An archway is found from both of its ends, and counts once.
  const reached = new Map<string, string>();
  return ends.flatMap(({ wall, back, from }) => {
    const heading = { x: from.x - back.x, y: from.y - back.y };
    const length = Math.hypot(heading.x, heading.y);
    let gap = { to: from, width: WIDEST };
    for (const other of all) {
      const to = nearestOn(other, from);
      const [x, y] = [to.x - from.x, to.y - from.y];
      const width = Math.sqrt(x * x + y * y);
      if (other === wall || width >= gap.width) continue;
      if (x * heading.x + y * heading.y > AHEAD * width * length) gap = { to, width };
      else if (width < (other.includes(to) ? TOUCHING : OVERSHOOT)) return [];
    }
    if (gap.width < TOUCHING || gap.width >= WIDEST || reached.get(keyOf(from)) === keyOf(gap.to)) return [];
    reached.set(keyOf(gap.to), keyOf(from));
    return { ...gap, from, isArch: isLoose(gap.to) };
  });
}

function nearestOn([from, to]: Segment, point: Point): Point {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const share = ((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y);
  return share >= 1 ? to : share > 0 ? { x: from.x + share * x, y: from.y + share * y } : from;
}
