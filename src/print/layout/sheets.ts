import type { Text } from '../../kernel/index.ts';
import type { Booklet } from './booklet.ts';
import { FAINT, INK, WHITE } from './pen.ts';
import type { Box, Pen } from './pen.ts';

/** Draws one side of a piece, from its top left corner. */
export type Side = (pen: Pen) => void;

export interface Piece {
  readonly front: Side;
  readonly back?: Side;
}

/** Pieces of one size. They lie edge to edge, so that one cut parts two, on a ground that bleeds past them all. */
export interface Group {
  /** Cards have none, since nine of them fill a sheet. */
  readonly title?: Text;
  readonly width: number;
  readonly height: number;
  readonly ground: string;
  readonly pieces: readonly Piece[];
}

export const CARD = { width: 63, height: 88 } as const;
export const BLEED = 2;

/** Three cards by three fit both papers. Other pieces keep clear of the ruler and credits in the margins. */
const AREA = { width: 3 * CARD.width, height: 3 * CARD.height };
const TOKEN_WIDTH = 178;
const MARK = 3;
const HEADING = 9;
const BETWEEN = 6;

/** The part of a group that lies on one sheet. */
interface Block {
  readonly group: Group;
  readonly boxes: readonly (Box & { readonly piece: Piece })[];
}

export const copies = <Item>(count: number, item: Item): Item[] => Array<Item>(count).fill(item);

/** Lays groups out on as many sheets as they need. If any piece has a back, each sheet is followed by its own. */
export function addSheets(booklet: Booklet, groups: readonly Group[]): void {
  const hasBacks = groups.some(({ pieces }) => pieces.some(({ back }) => back));
  for (const blocks of sheetsOf(booklet, groups)) {
    booklet.addPage();
    for (const block of blocks) drawBlock(booklet.pen, block, 'front');
    if (!hasBacks) continue;
    booklet.addPage('back');
    for (const { group, boxes } of blocks) {
      // A sheet turned on its long edge shows its left on the right.
      const mirrored = boxes.map((box) => ({ ...box, x: booklet.width - box.x - box.width }));
      drawBlock(booklet.pen, { group, boxes: mirrored }, 'back');
    }
  }
}

export const countSheets = (booklet: Booklet, groups: readonly Group[]): number => sheetsOf(booklet, groups).length;

function sheetsOf(page: Booklet, groups: readonly Group[]): Block[][] {
  const sheets: Block[][] = [];
  const top = (page.height - AREA.height) / 2;
  let used = Infinity;
  for (const group of groups) {
    const { width, height, title } = group;
    const [span, heading] = title === undefined ? [AREA.width, 0] : [TOKEN_WIDTH, HEADING];
    const columns = Math.floor(span / width);
    for (let pieces = group.pieces; pieces.length > 0;) {
      if (used + heading + height > AREA.height) {
        sheets.push([]);
        used = 0;
      }
      const y = top + used + heading;
      const count = columns * Math.floor((AREA.height - used - heading) / height);
      const boxes = pieces.slice(0, count).map((piece, index) => ({
        ...{ piece, width, height },
        x: (page.width - span) / 2 + (index % columns) * width,
        y: y + Math.floor(index / columns) * height,
      }));
      sheets.at(-1)?.push({ group, boxes });
      used += heading + Math.ceil(boxes.length / columns) * height + BETWEEN;
      pieces = pieces.slice(count);
    }
  }
  return sheets;
}

function drawBlock(pen: Pen, { group, boxes }: Block, side: 'front' | 'back'): void {
  const ground = pen.lowInk ? WHITE : group.ground;
  const [first] = boxes;
  if (side === 'front') {
    if (group.title && first)
      pen.text(group.title, first.x, first.y - BLEED - MARK - 1, { size: 3, face: 'title', colour: FAINT });
    for (const box of boxes) pen.path(cutMarks(box, BLEED + MARK), { stroke: INK, weight: 0.15 });
  }
  for (const box of boxes) pen.box(withBleed(box), { fill: ground });
  for (const box of boxes) pen.at(box.x, box.y, () => box.piece[side]?.(pen));
  // Crosses guide the cuts that are left once the margins are gone.
  if (side === 'front') pen.path(boxes.map(crosses).join(''), { stroke: '#8c8c8c', weight: 0.12 });
}

export function withBleed({ x, y, width, height }: Box): Box {
  return { x: x - BLEED, y: y - BLEED, width: width + 2 * BLEED, height: height + 2 * BLEED };
}

/** The lines of a box's sides, from its corners outwards. */
export function cutMarks({ x, y, width, height }: Box, length: number): string {
  const [right, foot] = [x + width, y + height];
  return [
    `M${x - length} ${y}H${x}V${y - length}M${right + length} ${y}H${right}V${y - length}`,
    `M${x - length} ${foot}H${x}V${foot + length}M${right + length} ${foot}H${right}V${foot + length}`,
  ].join('');
}

function crosses({ x, y, width, height }: Box): string {
  return [x, x + width].flatMap((left) => [y, y + height].map((top) => `M${left - 1} ${top}h2m-1-1v2`)).join('');
}
