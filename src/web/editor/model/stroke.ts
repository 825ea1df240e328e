import { squareAt } from '../../../games/slagpit/arena/index.ts';
import type { Direction, Point, Size, Square } from '../../../games/slagpit/arena/index.ts';

export interface Side {
  readonly square: Square;
  readonly side: Direction;
}

/** One gesture, read both ways: a tool takes the squares that it ran through, or the sides that it ran along. */
export interface Stroke {
  /** Each is next to the one before. */
  readonly squares: readonly Square[];
  readonly sides: readonly Side[];
  /** Whether it began on a line of the grid, and not well inside a square. */
  readonly onLine: boolean;
}

/** How near a pointer must come, in squares, to catch a corner or a line. */
const CORNER_REACH = 0.35;
const LINE_REACH = 0.18;

const clamp = (value: number, most: number) => Math.max(0, Math.min(most, value));
const offGrid = (value: number) => Math.abs(value - Math.round(value));
const isAtCorner = ({ x, y }: Point) => Math.max(offGrid(x), offGrid(y)) < CORNER_REACH;
const cellOf = (size: Size, { x, y }: Point) => ({
  x: clamp(Math.floor(x), size.width - 1),
  y: clamp(Math.floor(y), size.height - 1),
});

/** The square under a point, or the nearest if the point is off the map. */
export function nearestSquare(size: Size, point: Point): Square {
  const { x, y } = cellOf(size, point);
  return y * size.width + x;
}

/** Reads the path of a pointer, measured in squares. */
export function strokeAlong(size: Size, points: readonly [Point, ...Point[]]): Stroke {
  const [first] = points;
  const corners = joined(
    points
      .filter(isAtCorner)
      .map(({ x, y }) => ({ x: clamp(Math.round(x), size.width), y: clamp(Math.round(y), size.height) })),
  );
  const run = corners.slice(1).flatMap((to, index) => sideBetween(size, corners[index] ?? to, to));
  const ends = [points.at(-1) ?? first, first].filter((point) => run.length === 0 || !isAtCorner(point));
  return {
    squares: joined(points.map((point) => cellOf(size, point))).map((cell) => nearestSquare(size, cell)),
    sides: [...ends.map((point) => nearestSide(size, point)), ...run],
    onLine: Math.min(offGrid(first.x), offGrid(first.y)) < LINE_REACH,
  };
}

/** Fills the gaps that a quick pointer leaves with orthogonal steps, and drops the repeats that a slow one makes. */
function joined(points: readonly Point[]): Point[] {
  const path = points.slice(0, 1);
  for (const to of points) {
    for (let at = path.at(-1); at && (at.x !== to.x || at.y !== to.y); at = path.at(-1)) {
      const [x, y] = [to.x - at.x, to.y - at.y];
      path.push(Math.abs(x) >= Math.abs(y) ? { x: at.x + Math.sign(x), y: at.y } : { x: at.x, y: at.y + Math.sign(y) });
    }
  }
  return path;
}

function nearestSide(size: Size, point: Point): Side {
  const cell = cellOf(size, point);
  const [x, y] = [point.x - cell.x - 0.5, point.y - cell.y - 0.5];
  const side = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'west' : 'east') : y < 0 ? 'north' : 'south';
  return { square: nearestSquare(size, point), side };
}

/** The edge between two neighbouring corners, as a side of the square on the pointer's right if there is one. */
function sideBetween(size: Size, from: Point, to: Point): Side[] {
  const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  const choices: [Square | undefined, Direction][] =
    from.y === to.y
      ? [
          [squareAt(size, x, y), 'north'],
          [squareAt(size, x, y - 1), 'south'],
        ]
      : [
          [squareAt(size, x, y), 'west'],
          [squareAt(size, x - 1, y), 'east'],
        ];
  if (to.x < from.x || to.y > from.y) choices.reverse();
  return choices.flatMap(([square, side]) => (square === undefined ? [] : { square, side })).slice(0, 1);
}
