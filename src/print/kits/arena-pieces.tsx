import type { ReactElement } from 'react';
import { CELL, EdgeArt, SURFACES, TileArt } from '../../art/slagpit/index.ts';
import { inArc, pointOf } from '../../games/slagpit/arena/index.ts';
import type { Edge, Tile } from '../../games/slagpit/arena/index.ts';
import { type Text } from '../../kernel/index.ts';
import { FAINT, INK } from '../layout/pen.ts';
import type { Paragraph } from '../layout/prose.ts';
import type { Group, Piece, Side } from '../layout/sheets.ts';
import { SLAGPIT_LOOK, textCard } from './card.ts';

export const FLOOR_GROUND: string = SURFACES.paper.plates[1];

/** Counters one square in size, each with a drawing from the art. */
export function squareGroup(title: Text, square: number, drawings: readonly ReactElement[]): Group {
  const pieces = drawings.map((drawing): Piece => ({ front: (pen) => pen.art(drawing, 0, 0, square / CELL) }));
  return { title, width: square, height: square, ground: FLOOR_GROUND, pieces };
}

export function tileGroup(title: Text, square: number, tiles: readonly Tile[]): Group {
  return squareGroup(
    title,
    square,
    tiles.map((tile) => <TileArt tile={tile} />),
  );
}

/** Strips to lay along the line between two squares. */
export function edgeGroup(title: Text, square: number, edges: readonly Edge[]): Group {
  const size = { width: square, height: square / 2 };
  const pieces = edges.map((edge): Piece => ({
    front: (pen) =>
      pen.clipped({ x: 0, y: 0, ...size }, () => pen.art(<EdgeArt edge={edge} />, 0, square / 4, square / CELL)),
  }));
  return { title, ...size, ground: FLOOR_GROUND, pieces };
}

export interface Weapon {
  readonly name: Text;
  /** Facing north. */
  readonly body: ReactElement;
  readonly arcs: number;
  /** Its figures at their shortest, for its counter. */
  readonly brief: Text;
  /** The same in full, for its card. */
  readonly lines: readonly Text[];
}

/** A weapon's body on one square, with its name and figures beneath it. */
export function weaponBody({ name, body, brief }: Pick<Weapon, 'name' | 'body' | 'brief'>, square: number): Side {
  return (pen) => {
    pen.art(body, square * 0.15, square * 0.04, (square * 0.7) / CELL);
    const type = { face: 'title', align: 'centre', size: square * 0.115, fit: square * 0.9 } as const;
    pen.text(name, square / 2, square * 0.84, type);
    pen.text(brief, square / 2, square * 0.955, type);
  };
}

const DIAGRAM = { width: 5, height: 5, middle: 12, square: 4 };

export function weaponCard({ name, body, arcs, lines }: Weapon, tag: Text): Piece {
  const picture: Side = (pen) => {
    pen.art(body, -23, -10, 20 / CELL);
    for (let square = 0; square < DIAGRAM.width * DIAGRAM.height; square++) {
      const [{ x, y }, side] = [pointOf(DIAGRAM, square), DIAGRAM.square];
      const fill = inArc(DIAGRAM, DIAGRAM.middle, square, 'north', arcs) ? '#ffc48f' : undefined;
      pen.box({ x: 3 + x * side, y: y * side - 10, width: side, height: side }, { fill, stroke: FAINT, weight: 0.1 });
    }
    pen.path('M0-1.5L1.3 1.2H-1.3z', { fill: INK }, 13, 0);
  };
  const paragraphs = lines.map((text, index): Paragraph =>
    index === 0 ? { text, size: 5, face: 'title', gap: 1 } : { text, size: 3.3, gap: 1.2 },
  );
  return { front: textCard(SLAGPIT_LOOK, { title: name, tag, picture, paragraphs }) };
}
