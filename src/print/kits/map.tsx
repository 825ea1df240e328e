import { ArenaArt, CELL, RIM } from '../../art/slagpit/index.ts';
import { columnName, FEATURES, withFeatures } from '../../games/slagpit/arena/index.ts';
import type { Arena } from '../../games/slagpit/arena/index.ts';
import { msg, term, type Text } from '../../kernel/index.ts';
import type { Booklet } from '../layout/booklet.ts';
import { FAINT, INK, WHITE } from '../layout/pen.ts';
import type { Box } from '../layout/pen.ts';
import { drawProse } from '../layout/prose.ts';
import { BLEED, cutMarks, withBleed } from '../layout/sheets.ts';
import type { PrintRequest } from '../request.ts';
import { drawOutline } from './outline.ts';
import { surroundings } from './surroundings.ts';

/** What a page keeps free on each side, for cut marks, coordinates and its title. */
const MARGIN = { side: 15, top: 24, foot: 12 };
/** No piece of an arena has this colour. */
const SEAM = '#0047d6';
/** The plan of a larger arena is only an outline. */
const MOST_SQUARES_IN_FULL = 400;

/** An arena in whole squares across pages, after a plan of how they join if there are several. */
export function map(booklet: Booklet, { arena: whole, rules, square }: PrintRequest): void {
  const arena = withFeatures(
    whole,
    FEATURES.filter((feature) => rules.some(({ info }) => info.features.includes(feature))),
  );
  const rows = shares(arena.height, (booklet.height - MARGIN.top - MARGIN.foot) / square);
  const columns = shares(arena.width, (booklet.width - 2 * MARGIN.side) / square);
  const parts = rows.flatMap(([y, height]) => columns.map(([x, width]) => ({ x, y, width, height })));
  if (parts.length > 1) addPlan(booklet, arena, parts, square);
  parts.forEach((part, index) => {
    const title = msg('{arena}, part {part} of {parts}', {
      arena: term(arena.name),
      part: index + 1,
      parts: parts.length,
    });
    addPart(booklet, arena, part, square, title);
  });
}

/** Splits a length into the fewest whole stretches of at most `most`, as evenly as can be. */
function shares(length: number, most: number): [start: number, length: number][] {
  const count = Math.ceil(length / Math.floor(most));
  const start = (index: number) => Math.ceil((index * length) / count);
  return Array.from({ length: count }, (_, index) => [start(index), start(index + 1) - start(index)]);
}

function addPlan(booklet: Booklet, arena: Arena, parts: readonly Box[], square: number): void {
  const { pen } = booklet;
  const width = booklet.width - 2 * MARGIN.side;
  const advice = msg(
    'Cut each part along its marks, and join them as shown. The board will be {width, number} × {height, number} mm.',
    { width: arena.width * square, height: arena.height * square },
  );
  booklet.addPage();
  drawProse(
    pen,
    [
      { text: term(arena.name), size: 9, face: 'title' },
      ...[term(arena.description), advice].map((text) => ({ text, size: 3.6, gap: 1.5 })),
    ],
    { x: MARGIN.side, y: 12, width, height: 34 },
  );
  const rims = (2 * RIM) / CELL;
  const side = Math.min(width / (arena.width + rims), (booklet.height - 66) / (arena.height + rims));
  pen.at((booklet.width - arena.width * side) / 2, 48 + (side * rims) / 2, () => {
    if (arena.squares.length > MOST_SQUARES_IN_FULL) drawOutline(pen, arena, side);
    else pen.art(<ArenaArt arena={arena} surface="paper" coordinates />, 0, 0, side / CELL);
    parts.forEach((part, index) => {
      const box = { x: part.x * side, y: part.y * side, width: part.width * side, height: part.height * side };
      const radius = Math.min(5, box.width / 3, box.height / 3);
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      pen.box(box, { stroke: SEAM, weight: Math.min(1.2, side / 4) });
      pen.disc(x, y, radius, { fill: WHITE, stroke: SEAM, weight: radius / 5 });
      pen.text(String(index + 1), x, y + radius * 0.42, { size: radius * 1.2, face: 'title', align: 'centre' });
    });
  });
}

function addPart(booklet: Booklet, arena: Arena, part: Box, square: number, title: Text): void {
  const { pen } = booklet;
  const box = { x: 0, y: 0, width: part.width * square, height: part.height * square };
  const near = surroundings(arena, part);
  const ruler = { size: 3, face: 'title', align: 'centre', colour: FAINT } as const;
  booklet.addPage();
  pen.text(title, booklet.width / 2, 14, { size: 5, face: 'title', align: 'centre', fit: 170 });
  pen.at((booklet.width - box.width) / 2, MARGIN.top, () => {
    pen.path(cutMarks(box, BLEED + 3), { stroke: INK, weight: 0.15 });
    pen.clipped(withBleed(box), () =>
      pen.art(
        <ArenaArt arena={near.arena} surface="paper" />,
        (near.x - part.x) * square,
        (near.y - part.y) * square,
        square / CELL,
      ),
    );
    for (let x = 0; x < part.width; x++) pen.text(columnName(part.x + x), (x + 0.5) * square, -BLEED - 1.2, ruler);
    for (let y = 0; y < part.height; y++) pen.text(String(part.y + y + 1), -BLEED - 2.2, (y + 0.5) * square + 1, ruler);
  });
}
