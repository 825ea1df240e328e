import {
  FLOOR,
  MAX_FIXTURES,
  neighbour,
  opposite,
  pieceName,
  ROCK,
  squareName,
} from '../../games/slagpit/arena/index.ts';
import type { Arena, Direction, Edge, Square, Tile } from '../../games/slagpit/arena/index.ts';
import { budget } from '../limits.ts';
import type { Meaning } from '../meaning.ts';
import type { Warnings } from '../report.ts';
import { followsGrid, segmentsOf } from '../sketch.ts';
import type { Sketch } from '../sketch.ts';
import { centreOf, squaresUnder, strokeOf } from './shapes.ts';
import type { Shape } from './shapes.ts';

/** Draws a Tiled map's cells and objects onto a sketch, by what they mean. */
export class Painter {
  readonly #sketch: Sketch;
  readonly #warnings: Warnings;
  /** Doors and windows that fill a square. Which side of it they take depends on the finished rock round it. */
  readonly #doorways = new Map<Square, Edge>();
  readonly #cover = budget('covered squares');

  constructor(sketch: Sketch, warnings: Warnings) {
    this.#sketch = sketch;
    this.#warnings = warnings;
  }

  /** A cell that means nothing is floor, unless it is decoration on top of something that does. */
  square(square: Square, meaning: Meaning | undefined): void {
    const { squares, bounds } = this.#sketch;
    if (meaning?.is === 'nothing') return;
    squares[square] = (meaning && tileFor(meaning)) ?? squares[square] ?? FLOOR;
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
        if (!this.#hasRoom(this.#sketch.automaticWeapons.length, 'an automatic weapon')) return;
        return void this.#sketch.automaticWeapons.push({ kind: meaning.kind, body: square, facing: meaning.facing });
    }
  }

  shape(shape: Shape, meaning: Meaning): void {
    const sketch = this.#sketch;
    if (!shape.points.every((point) => sketch.contains(point))) {
      this.#warnings.add('Clipped an object that reached outside the painted cells');
    }
    const stroke = meaning.is === 'edge' && strokeOf(shape);
    if (stroke) return this.#stroke(segmentsOf(stroke), meaning.edge);
    const [start, end] = [shape.points[0], shape.points.at(-1)].map((point) => point && sketch.squareAt(point));
    if (meaning.is === 'mount' && shape.kind === 'line') return this.#mount(meaning, start, end);
    const isWeapon = meaning.is === 'mount' || meaning.is === 'automatic';
    const squares = isWeapon ? [sketch.squareAt(centreOf(shape))] : squaresUnder(shape, sketch);
    this.#cover(squares.length);
    for (const square of squares) {
      if (square !== undefined) this.square(square, meaning);
    }
  }

  finish(unpainted: Tile): Arena {
    const { squares, bounds } = this.#sketch;
    for (const [square, edge] of this.#doorways) {
      const isOpen = (side: Direction) => {
        const next = neighbour(bounds, square, side);
        return next !== undefined && !this.#doorways.has(next) && (squares[next] ?? unpainted).kind !== 'rock';
      };
      const way = edge.kind === 'door' ? edge.oneWay : undefined;
      const side =
        way ?? (isOpen('west') && isOpen('east') && !(isOpen('north') && isOpen('south')) ? 'west' : 'north');
      this.#sketch.setEdge(square, side, edge);
      this.#warnings.add(`Put the ${pieceName(edge)} that filled ${squareName(bounds, square)} on its ${side} side`);
    }
    return this.#sketch.toArena(unpainted);
  }

  #stroke(segments: ReturnType<typeof segmentsOf>, edge: Edge): void {
    const crossed = segments.reduce((sum, [from, to]) => sum + this.#sketch.trace(from, to, edge), 0);
    if (crossed === 0 && segments[0]) this.#sketch.snap(...segments[0], edge);
    if (crossed === 0 || !segments.every(([from, to]) => followsGrid(from, to))) {
      this.#warnings.add(`Moved a slanted or off-grid ${edge.kind} to the edges of squares`);
    }
  }

  #mount({ kind, facing }: Extract<Meaning, { is: 'mount' }>, body?: Square, firing?: Square): void {
    if (body === undefined || firing === undefined)
      return this.#warnings.add('Dropped a mount that had no room on the map');
    if (this.#hasRoom(this.#sketch.mounts.length, 'a mount')) this.#sketch.mounts.push({ kind, body, firing, facing });
  }

  #laser(number: number) {
    const { lasers } = this.#sketch;
    if (!lasers.has(number) && this.#hasRoom(lasers.size, 'part of a laser')) {
      lasers.set(number, { triggers: new Set(), field: new Set() });
    }
    return lasers.get(number);
  }

  #hasRoom(count: number, what: string): boolean {
    if (count >= MAX_FIXTURES) this.#warnings.add(`Dropped ${what}, as the limit is ${MAX_FIXTURES}`);
    return count < MAX_FIXTURES;
  }
}

/** A wall that fills a square is rock, and a cliff that does is a pit. */
function tileFor(meaning: Meaning): Tile | undefined {
  if (meaning.is === 'tile') return meaning.tile;
  if (meaning.is !== 'edge') return undefined;
  return { wall: ROCK, cliff: { kind: 'pit' } as const, door: FLOOR, window: FLOOR }[meaning.edge.kind];
}
