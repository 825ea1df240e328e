// Which values to play next. It knows nothing of games: only how far each point has been seen to fall from the aim.
import { equal, must, sum } from '../../kernel/index.ts';
import type { Reading } from './aim.ts';
import type { Range } from './knobs.ts';

/** A value for each range. */
export type Point = readonly number[];

/** Each of these points is to have been played on the first `games` seeds. */
export interface Stage {
  readonly points: readonly Point[];
  readonly games: number;
}

type Axis = Pick<Range, 'from' | 'to' | 'now'>;

/** How many values of each range the first grid has, for one range, two and three. */
const GRID = [9, 4, 3];
/** Each round plays this share of the most games, among at most so many points. */
const ROUNDS = [
  { share: 1 / 8, field: Infinity },
  { share: 1 / 4, field: 5 },
  { share: 1 / 2, field: 3 },
  { share: 1, field: 2 },
];
/** Looking about is for the rounds in which a point is cheap. */
const ROUNDS_THAT_LOOK = 2;
const MOST_POINTS = 60;
const FEWEST_GAMES = 20;

const countOn = ({ from, to }: Axis, axes: readonly Axis[]): number =>
  Math.min(to - from + 1, must(GRID[axes.length - 1]));

const spacingOn = (axis: Axis, axes: readonly Axis[]): number =>
  (axis.to - axis.from) / Math.max(1, countOn(axis, axes) - 1);

const without = (points: readonly Point[], others: readonly Point[]): Point[] =>
  points.filter((point) => !others.some((other) => equal(point, other)));

const isWithin = (axes: readonly Axis[], point: Point): boolean =>
  axes.every(({ from, to }, index) => must(point[index]) >= from && must(point[index]) <= to);

/** An even grid with its corners, and the values as they stand. */
function gridOver(axes: readonly Axis[]): Point[] {
  const grid = axes.reduce<Point[]>(
    (points, axis) => {
      const values = Array.from({ length: countOn(axis, axes) }, (_, index) =>
        Math.round(axis.from + index * spacingOn(axis, axes)),
      );
      return points.flatMap((point) => values.map((value) => [...point, value]));
    },
    [[]],
  );
  return [...grid, ...without([axes.map(({ now }) => now)], grid)].filter((point) => isWithin(axes, point));
}

function neighbours(axes: readonly Axis[], point: Point, steps: readonly number[]): Point[] {
  return steps
    .flatMap((step, index) => [-step, step].map((move) => point.with(index, must(point[index]) + move)))
    .filter((each) => isWithin(axes, each));
}

/** Successive halving over a grid, with a pattern search round the leader. */
export class Search {
  constructor(
    private readonly axes: readonly Axis[],
    private readonly mostGames: number,
  ) {}

  /** About how many games all its stages take. */
  get cost(): number {
    const { axes } = this;
    const size = axes.reduce((product, { from, to }) => product * (to - from + 1), 1);
    const points = Math.min(size, gridOver(axes).length + 4 * axes.length);
    return sum(
      ROUNDS.map(({ field }, round) => Math.min(field, points) * (this.#gamesIn(round) - this.#gamesIn(round - 1))),
    );
  }

  /** `missOf` gives a point's figure less the aim, from the stages so far. It returns the best point. */
  *stages(missOf: (point: Point) => Reading): Generator<Stage, Point> {
    const { axes } = this;
    const tried = gridOver(axes);
    let field = [...tried];
    let steps = axes.map((axis) => spacingOn(axis, axes));
    for (const [round, { field: size }] of ROUNDS.entries()) {
      if (round > 0) field = contenders(this.ranked(field, missOf), missOf).slice(0, size);
      if (round >= ROUNDS_THAT_LOOK && field.length === 1) break;
      const games = this.#gamesIn(round);
      yield { points: field, games };
      while (round < ROUNDS_THAT_LOOK && tried.length < MOST_POINTS) {
        steps = steps.map((step) => Math.max(1, Math.ceil(step / 2)));
        const points = without(neighbours(axes, must(this.ranked(field, missOf)[0]), steps), tried);
        if (points.length === 0 && steps.every((step) => step === 1)) break;
        tried.push(...points);
        field = [...field, ...points];
        yield { points, games };
      }
    }
    return must(this.ranked(field, missOf)[0]);
  }

  /** The nearest to the aim first, and among equals the least change from how things stand. */
  ranked(points: readonly Point[], missOf: (point: Point) => Reading): Point[] {
    const change = (point: Point): number =>
      sum(this.axes.map(({ from, to, now }, index) => Math.abs(must(point[index]) - now) / (to - from + 1)));
    const miss = (point: Point): number => Math.abs(missOf(point).value);
    return points.toSorted((a, b) => miss(a) - miss(b) || change(a) - change(b));
  }

  #gamesIn(round: number): number {
    const share = ROUNDS[round]?.share;
    return share ? Math.min(this.mostGames, Math.max(FEWEST_GAMES, Math.ceil(share * this.mostGames))) : 0;
  }
}

/** Those that may yet be as near as the first. */
function contenders(ranked: readonly Point[], missOf: (point: Point) => Reading): Point[] {
  const lead = missOf(must(ranked[0]));
  const furthest = Math.max(-lead.low, lead.high);
  return ranked.filter((point) => Math.max(missOf(point).low, -missOf(point).high) <= furthest);
}
