import {
  FLOOR,
  MAX_FIXTURES,
  neighbour,
  opposite,
  pieceTitle,
  ROCK,
  squareName,
} from '../../games/slagpit/arena/index.ts';
import type { Arena, Direction, Edge, Point, Square, Tile } from '../../games/slagpit/arena/index.ts';
import { msg } from '../../kernel/index.ts';
import { budget } from '../limits.ts';
import { isFloor } from '../meaning.ts';
import type { Meaning } from '../meaning.ts';
import type { Warnings } from '../report.ts';
import { followsGrid, segmentsOf } from '../sketch.ts';
import type { Sketch } from '../sketch.ts';
import type { Stamp } from './marks.ts';
import { centreOf, squaresUnder, strokeOf, thinStrokeOf } from './shapes.ts';
import type { Shape } from './shapes.ts';

const POOLS: readonly Tile['kind'][] = ['lava', 'acid', 'pit', 'channel'];

/** Draws a Tiled map's cells and objects onto a sketch, by what they mean. */
export class Painter {
  readonly #sketch: Sketch;
  readonly #warnings: Warnings;
  /** Doors and windows that fill a square. Which side of it they take depends on the finished rock round it. */
  readonly #doorways = new Map<Square, Edge>();
  /** Pieces that floor was painted over. Whether it hides them depends on what else is left. */
  readonly #underFloor = new Set<Square>();
  readonly #cover = budget('covered squares');

  constructor(sketch: Sketch, warnings: Warnings) {
    this.#sketch = sketch;
    this.#warnings = warnings;
  }

  /** Draws the tile of the cell at a point. */
  stamp({ x, y }: Point, { meaning, cover, figures }: Stamp): void {
    if (meaning?.is === 'nothing') return;
    this.#cover(cover.width * cover.height - 1);
    for (let row = 0; row < cover.height; row++) {
      for (let column = 0; column < cover.width; column++) {
        const square = this.#sketch.squareAt({ x: x + cover.x + column, y: y + cover.y + row });
        if (square === undefined) this.#warnings.add(msg('Clipped a cell that its size or offset put outside the map'));
        else this.#square(square, meaning);
      }
    }
    for (const { shape, meaning } of figures) {
      this.shape({ ...shape, points: shape.points.map((point) => ({ x: x + point.x, y: y + point.y })) }, meaning);
    }
  }

  /** A cell that means nothing is floor, unless it is decoration on top of something that does. */
  #square(square: Square, meaning: Meaning | undefined): void {
    const { squares, bounds } = this.#sketch;
    const [tile, beneath] = [meaning && tileFor(meaning), squares[square] ?? FLOOR];
    const isOverPiece = isFloor(meaning) && beneath.kind !== 'floor';
    if (isOverPiece) this.#underFloor.add(square);
    else if (tile) this.#underFloor.delete(square);
    squares[square] = isOverPiece ? beneath : (tile ?? beneath);
    switch (meaning?.is) {
      case 'edge':
        if (meaning.edge.kind === 'door' || meaning.edge.kind === 'window') this.#doorways.set(square, meaning.edge);
        return;
      case 'triggers':
      case 'field':
        return void this.#laser(meaning.laser)?.[meaning.is].add(square);
      case 'mount':
        return this.#mount(meaning, square, neighbour(bounds, square, opposite(meaning.facing)));
      case 'automatic':
        if (!this.#hasRoom(this.#sketch.automaticWeapons.length, 'automatic')) return;
        return void this.#sketch.automaticWeapons.push({ kind: meaning.kind, body: square, facing: meaning.facing });
    }
  }

  shape(shape: Shape, meaning: Meaning): void {
    const sketch = this.#sketch;
    if (!shape.points.every((point) => sketch.contains(point))) {
      this.#warnings.add(msg('Clipped an object that reached outside the painted cells'));
    }
    const stroke = meaning.is === 'edge' && strokeOf(shape);
    if (stroke) return this.#stroke(segmentsOf(stroke), meaning.edge);
    const fence = meaning.is === 'tile' && meaning.tile.kind === 'rock' && thinStrokeOf(shape, sketch);
    if (fence) {
      this.#warnings.add(msg('Took a thin obstacle for a wall'));
      return this.#stroke(segmentsOf(fence), { kind: 'wall' });
    }
    const [start, end] = [shape.points[0], shape.points.at(-1)].map((point) => point && sketch.squareAt(point));
    if (meaning.is === 'mount' && shape.kind === 'line') return this.#mount(meaning, start, end);
    const isWeapon = meaning.is === 'mount' || meaning.is === 'automatic';
    const squares = isWeapon ? [sketch.squareAt(centreOf(shape))] : squaresUnder(shape, sketch);
    this.#cover(squares.length);
    for (const square of squares) {
      if (square === undefined) continue;
      // A laser lies on whatever is there, and makes no floor of an empty cell.
      if ('laser' in meaning) this.#laser(meaning.laser)?.[meaning.is].add(square);
      else this.#square(square, meaning);
    }
  }

  finish(unpainted: Tile): Arena {
    const { squares, bounds } = this.#sketch;
    this.#uncover();
    for (const [square, edge] of this.#doorways) {
      const isOpen = (side: Direction) => {
        const next = neighbour(bounds, square, side);
        return next !== undefined && !this.#doorways.has(next) && (squares[next] ?? unpainted).kind !== 'rock';
      };
      const way = edge.kind === 'door' ? edge.oneWay : undefined;
      const side =
        way ?? (isOpen('west') && isOpen('east') && !(isOpen('north') && isOpen('south')) ? 'west' : 'north');
      this.#sketch.setEdge(square, side, edge);
      this.#warnings.add(
        msg(
          'Put the {piece} that filled {square} on its {side, select, north {north} east {east} south {south} other {west}} side',
          { piece: pieceTitle(edge), square: squareName(bounds, square), side },
        ),
      );
    }
    return this.#sketch.toArena(unpainted);
  }

  /** Floor hides only a backdrop: a pool that shows elsewhere, or rock that would fill the whole map. */
  #uncover(): void {
    const { squares } = this.#sketch;
    const shown = new Set(squares.map((tile, square) => (this.#underFloor.has(square) ? undefined : tile?.kind)));
    const isSolid = !squares.some((tile) => tile?.kind === 'floor');
    for (const square of this.#underFloor) {
      const tile = squares[square] ?? FLOOR;
      const isBackdrop = tile.kind === 'rock' ? isSolid : POOLS.includes(tile.kind) && shown.has(tile.kind);
      if (isBackdrop) squares[square] = FLOOR;
      this.#warnings.add(
        msg('{isBackdrop, select, true {Covered} other {Kept}} the {piece} that floor was painted over', {
          isBackdrop,
          piece: pieceTitle(tile),
        }),
      );
    }
  }

  #stroke(segments: ReturnType<typeof segmentsOf>, edge: Edge): void {
    const crossed = segments.reduce((sum, [from, to]) => sum + this.#sketch.trace(from, to, edge), 0);
    if (crossed === 0 && segments[0]) this.#sketch.snap(...segments[0], edge);
    if (crossed === 0 || !segments.every(([from, to]) => followsGrid(from, to))) {
      this.#warnings.add(
        msg(
          'Moved a slanted or off-grid {kind, select, door {door} window {window} cliff {cliff} other {wall}} ' +
            'to the edges of squares',
          { kind: edge.kind },
        ),
      );
    }
  }

  #mount({ kind, facing }: Extract<Meaning, { is: 'mount' }>, body?: Square, firing?: Square): void {
    if (body === undefined || firing === undefined)
      return this.#warnings.add(msg('Dropped a mount that had no room on the map'));
    if (this.#hasRoom(this.#sketch.mounts.length, 'mount')) this.#sketch.mounts.push({ kind, body, firing, facing });
  }

  #laser(number: number) {
    const { lasers } = this.#sketch;
    if (!lasers.has(number) && this.#hasRoom(lasers.size, 'laser')) {
      lasers.set(number, { triggers: new Set(), field: new Set() });
    }
    return lasers.get(number);
  }

  #hasRoom(count: number, what: 'automatic' | 'laser' | 'mount'): boolean {
    if (count < MAX_FIXTURES) return true;
    this.#warnings.add(
      msg(
        'Dropped {what, select, mount {a mount} laser {part of a laser} other {an automatic weapon}}, ' +
          'as the limit is {most}',
        { what, most: MAX_FIXTURES },
      ),
    );
    return false;
  }
}

/** A wall that fills a square is rock, and a cliff that does is a pit. */
function tileFor(meaning: Meaning): Tile | undefined {
  if (meaning.is === 'tile') return meaning.tile;
  if (meaning.is !== 'edge') return undefined;
  return { wall: ROCK, cliff: { kind: 'pit' } as const, door: FLOOR, window: FLOOR }[meaning.edge.kind];
}
