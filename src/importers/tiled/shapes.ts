import { squareAt } from '../../games/slagpit/arena/index.ts';
import type { Point, Square, Transform } from '../../games/slagpit/arena/index.ts';
import { segmentsOf } from '../sketch.ts';
import type { Sketch } from '../sketch.ts';
import type { Grid, TiledObject } from './model.ts';
import type { TileInfo } from './tiles.ts';

/** An object's outline, in squares. All but a line end on their first point. */
export interface Shape {
  readonly kind: 'line' | 'polygon' | 'box';
  readonly points: readonly Point[];
}

const ELLIPSE_SIDES = 16;
const ORIGIN: Point = { x: 0, y: 0 };

export function shapeOf(object: TiledObject, tile: TileInfo | undefined, map: Grid, offset: Point): Shape {
  const turn = ((object.rotation ?? 0) * Math.PI) / 180;
  const place = ({ x, y }: Point) => ({
    x: tidy(offset.x + ((object.x ?? 0) + x * Math.cos(turn) - y * Math.sin(turn)) / map.tilewidth),
    y: tidy(offset.y + ((object.y ?? 0) + x * Math.sin(turn) + y * Math.cos(turn)) / map.tileheight),
  });
  const closed = (points: readonly Point[]) => [...points, ...points.slice(0, 1)].map(place);
  if (object.polyline?.length) return { kind: 'line', points: object.polyline.map(place) };
  if (object.polygon?.length) return { kind: 'polygon', points: closed(object.polygon) };

  // Old versions of Tiled give a tile object no size, or a size of 0.
  const width = object.width || (tile?.size.width ?? 0);
  const height = object.height || (tile?.size.height ?? 0);
  const anchor = tile ? anchorOf(tile.alignment) : ORIGIN;
  const shift = tile?.offset ?? ORIGIN;
  const at = (x: number, y: number) => ({ x: (x - anchor.x) * width + shift.x, y: (y - anchor.y) * height + shift.y });
  if (!object.ellipse) return { kind: 'box', points: closed([at(0, 0), at(1, 0), at(1, 1), at(0, 1)]) };
  const angles = Array.from({ length: ELLIPSE_SIDES }, (_, index) => (index * 2 * Math.PI) / ELLIPSE_SIDES);
  return {
    kind: 'box',
    points: closed(angles.map((angle) => at(0.5 + Math.cos(angle) / 2, 0.5 + Math.sin(angle) / 2))),
  };
}

/** Where Tiled draws the tile of the cell at the origin: it stands on the cell's bottom left corner. */
export function cellBox(tile: TileInfo, { swap }: Transform, map: Grid): Shape {
  const { width, height } = tile.fitsGrid ? { width: map.tilewidth, height: map.tileheight } : tile.size;
  const size = swap && !tile.fitsGrid ? { width: height, height: width } : { width, height };
  return shapeOf({ ...size, y: map.tileheight }, { ...tile, alignment: 'bottomleft' }, map, ORIGIN);
}

/** One of a tile's collision shapes, when the tile is drawn in `box`. */
export function shapeOnTile(object: TiledObject, { size }: TileInfo, box: Shape, flips: Transform): Shape {
  const { kind, points } = shapeOf(object, undefined, { tilewidth: size.width, tileheight: size.height }, ORIGIN);
  const [corner = ORIGIN, right = ORIGIN, , below = ORIGIN] = box.points;
  const place = (point: Point): Point => {
    const { x, y } = flips.swap ? { x: point.y, y: point.x } : point;
    const [across, down] = [flips.flipX ? 1 - x : x, flips.flipY ? 1 - y : y];
    const on = (axis: 'x' | 'y') =>
      tidy(corner[axis] + across * (right[axis] - corner[axis]) + down * (below[axis] - corner[axis]));
    return { x: on('x'), y: on('y') };
  };
  return { kind, points: points.map(place) };
}

/** Rounds off what sines and cosines leave on a whole number. */
const tidy = (value: number) => Math.round(value * 1e6) / 1e6;

function anchorOf(alignment = 'unspecified'): Point {
  if (alignment === 'unspecified') return { x: 0, y: 1 };
  const share = (near: string, far: string) => (alignment.includes(near) ? 0 : alignment.includes(far) ? 1 : 0.5);
  return { x: share('left', 'right'), y: share('top', 'bottom') };
}

const midway = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export function centreOf({ points }: Shape): Point {
  const corners = points.length > 1 ? points.slice(1) : points;
  const mean = (axis: 'x' | 'y') => corners.reduce((sum, point) => sum + point[axis], 0) / corners.length;
  return { x: mean('x'), y: mean('y') };
}

/** The line that a shape draws if it is meant for edges: its outline, or the middle of a thin box. */
export function strokeOf({ kind, points }: Shape): readonly Point[] | undefined {
  if (kind !== 'box') return points.length > 1 ? points : undefined;
  const [a, b, c, d] = points;
  if (!a || !b || !c || !d || points.length > 5) return undefined;
  const [width, height] = [Math.hypot(b.x - a.x, b.y - a.y), Math.hypot(c.x - b.x, c.y - b.y)];
  if (Math.min(width, height) > 0.5 || Math.max(width, height) <= 0.5) return undefined;
  return width > height ? [midway(a, d), midway(b, c)] : [midway(a, b), midway(d, c)];
}

/** The line that a shape comes to if it is too thin to fill squares: a fence, and not a boulder. */
export function thinStrokeOf(shape: Shape, sketch: Sketch): readonly Point[] | undefined {
  if (shape.kind !== 'polygon') return strokeOf(shape);
  const isLong = segmentsOf(shape.points).some(([from, to]) => Math.hypot(to.x - from.x, to.y - from.y) > 0.5);
  return isLong && inside(shape.points, sketch).length === 0 ? shape.points : undefined;
}

/** The squares that a thin shape runs through, or whose centres a shape covers, or else the one under its middle. */
export function squaresUnder(shape: Shape, sketch: Sketch): Square[] {
  const covered = shape.kind === 'line' ? [] : inside(shape.points, sketch);
  const squares = covered.length > 0 ? covered : along(strokeOf(shape) ?? [], sketch);
  return [...new Set(squares.length > 0 ? squares : [sketch.squareAt(centreOf(shape))])].filter((s) => s !== undefined);
}

const MOST_SAMPLES = 256;

function along(points: readonly Point[], sketch: Sketch): (Square | undefined)[] {
  const squares = new Set<Square | undefined>();
  for (const [from, to] of segmentsOf(points)) {
    const samples = Math.min(MOST_SAMPLES, 1 + Math.ceil(2 * Math.hypot(to.x - from.x, to.y - from.y)));
    for (let index = 0; index < samples; index++) {
      const share = (index + 0.5) / samples;
      squares.add(sketch.squareAt({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }));
    }
  }
  return [...squares];
}

function inside(points: readonly Point[], { bounds }: Sketch): (Square | undefined)[] {
  const sides = segmentsOf(points);
  const squares: (Square | undefined)[] = [];
  for (let row = 0; row < bounds.height; row++) {
    const y = bounds.y + row + 0.5;
    const crossings = sides
      .filter(([from, to]) => from.y <= y !== to.y <= y)
      .map(([from, to]) => from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x) - bounds.x)
      .sort((a, b) => a - b);
    for (let index = 0; index < crossings.length; index += 2) {
      const end = Math.min(bounds.width, crossings[index + 1] ?? 0);
      for (let column = Math.max(0, Math.ceil((crossings[index] ?? 0) - 0.5)); column + 0.5 < end; column++) {
        squares.push(squareAt(bounds, column, row));
      }
    }
  }
  return squares;
}
