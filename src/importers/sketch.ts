import { edgeIndex, emptyArena, isFrame, MAX_SIDE, squareAt } from '../games/slagpit/arena/index.ts';
import type {
  Arena,
  AutomaticWeapon,
  Direction,
  Edge,
  Mount,
  Point,
  Size,
  Square,
  Tile,
} from '../games/slagpit/arena/index.ts';
import { InputError, msg } from '../kernel/index.ts';

/** A rectangle of squares in the source map's own coordinates. */
export interface Bounds extends Point, Size {}

export type Segment = readonly [Point, Point];

type Side = readonly [Square, Direction];

/** Grows to hold whatever it is shown. */
export class Extent {
  #left = Infinity;
  #top = Infinity;
  #right = -Infinity;
  #bottom = -Infinity;

  add(x: number, y: number): void {
    this.#left = Math.min(this.#left, Math.floor(x));
    this.#top = Math.min(this.#top, Math.floor(y));
    this.#right = Math.max(this.#right, Math.ceil(x));
    this.#bottom = Math.max(this.#bottom, Math.ceil(y));
  }

  get bounds(): Bounds | undefined {
    if (this.#left === Infinity) return undefined;
    const [width, height] = [Math.max(1, this.#right - this.#left), Math.max(1, this.#bottom - this.#top)];
    return { x: this.#left, y: this.#top, width, height };
  }
}

export const fitsArena = ({ width, height }: Size): boolean => width <= MAX_SIDE && height <= MAX_SIDE;

/** Square centres are taken to lie this far off true, so that a wall drawn right through them leaves no gap. */
const NUDGE: Point = { x: 1e-5, y: 2.3e-5 };

/** An arena under construction, laid over part of a source map. */
export class Sketch {
  readonly bounds: Bounds;
  /** `undefined` where nothing is painted yet. */
  readonly squares: (Tile | undefined)[];
  readonly edges: (Edge | null)[];
  readonly lasers = new Map<number, { triggers: Set<Square>; field: Set<Square> }>();
  readonly mounts: Mount[] = [];
  readonly automaticWeapons: AutomaticWeapon[] = [];

  constructor(bounds: Bounds) {
    if (!fitsArena(bounds)) {
      throw new InputError(
        msg('The map is {width} × {height} squares after cropping, and the limit is {most} × {most}.', {
          width: bounds.width,
          height: bounds.height,
          most: MAX_SIDE,
        }),
      );
    }
    this.bounds = bounds;
    this.squares = Array<undefined>(bounds.width * bounds.height).fill(undefined);
    this.edges = [...emptyArena(bounds).edges];
  }

  /** The square that holds a point of the source map. */
  squareAt({ x, y }: Point): Square | undefined {
    return squareAt(this.bounds, Math.floor(x - this.bounds.x), Math.floor(y - this.bounds.y));
  }

  contains({ x, y }: Point): boolean {
    const { x: left, y: top, width, height } = this.bounds;
    return x >= left && x <= left + width && y >= top && y <= top + height;
  }

  setEdge(square: Square, side: Direction, edge: Edge): void {
    if (!isFrame(this.bounds, square, side, edge)) this.edges[edgeIndex(this.bounds, square, side)] = edge;
  }

  /** Puts an edge between each two squares whose centres a line separates, and says how many that was. */
  trace(from: Point, to: Point, edge: Edge): number {
    const sides = this.sidesAlong(from, to);
    for (const side of sides) this.setEdge(...side, edge);
    return sides.length;
  }

  /** Puts an edge on the one side of a square that is nearest to a short line, and runs the same way. */
  snap(from: Point, to: Point, edge: Edge): void {
    for (const side of this.sideNear(from, to)) this.setEdge(...side, edge);
  }

  /** The sides between each two squares whose centres a line separates. */
  sidesAlong(from: Point, to: Point): Side[] {
    const sides: Side[] = [];
    for (const [along, across, length] of [
      ['y', 'x', this.bounds.height],
      ['x', 'y', this.bounds.width],
    ] as const) {
      const shift = this.bounds[along] + 0.5 + NUDGE[along];
      const first = Math.max(0, Math.ceil(Math.min(from[along], to[along]) - shift));
      for (let lane = first; lane < length && lane + shift < Math.max(from[along], to[along]); lane++) {
        const share = (lane + shift - from[along]) / (to[along] - from[along]);
        const crossing = from[across] + share * (to[across] - from[across]) - this.bounds[across] - NUDGE[across];
        sides.push(...this.#onLine(across, Math.round(crossing), lane));
      }
    }
    return sides;
  }

  /** The side that runs the way of a short line and is nearest to a `share` of its length, if that is on the map. */
  sideNear(from: Point, to: Point, share = 0.5): Side[] {
    const at = (axis: 'x' | 'y') => from[axis] + share * (to[axis] - from[axis]) - this.bounds[axis];
    const [along, across] =
      Math.abs(to.y - from.y) > Math.abs(to.x - from.x) ? (['y', 'x'] as const) : (['x', 'y'] as const);
    return this.#onLine(across, Math.round(at(across) - NUDGE[across]), Math.ceil(at(along)) - 1);
  }

  /** `line` counts the grid's lines along `axis`, and `lane` the squares along the other. */
  #onLine(axis: 'x' | 'y', line: number, lane: number): Side[] {
    const atEnd = line === (axis === 'x' ? this.bounds.width : this.bounds.height);
    const inner = atEnd ? line - 1 : line;
    const square = axis === 'x' ? squareAt(this.bounds, inner, lane) : squareAt(this.bounds, lane, inner);
    const [near, far] = axis === 'x' ? (['west', 'east'] as const) : (['north', 'south'] as const);
    return square === undefined ? [] : [[square, atEnd ? far : near]];
  }

  toArena(unpainted: Tile): Arena {
    return {
      ...emptyArena(this.bounds),
      squares: this.squares.map((tile) => tile ?? unpainted),
      edges: this.edges,
      lasers: [...this.lasers.values()].map(({ triggers, field }) => ({ triggers: [...triggers], field: [...field] })),
      mounts: this.mounts,
      automaticWeapons: this.automaticWeapons,
    };
  }
}

/** The sides of a line through `points`. */
export function segmentsOf(points: readonly Point[]): Segment[] {
  return points.slice(1).map((to, index) => [points[index] ?? to, to]);
}

export function followsGrid(from: Point, to: Point): boolean {
  const onLine = (a: number, b: number) => Math.abs(a - b) < 0.01 && Math.abs(a - Math.round(a)) < 0.01;
  return onLine(from.x, to.x) || onLine(from.y, to.y);
}
