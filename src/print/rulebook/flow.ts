// A book's text as strips of known height, which are then dealt onto pages.
import type { Text } from '../../kernel/index.ts';
import { FAINT, INK, WHITE, type Pen, type Type } from '../layout/pen.ts';
import { drawLines, heightOf, linesOf, type Paragraph } from '../layout/prose.ts';

export const ACCENT = '#9c3d1b';
const TINT = '#f6efe4';
export const RULED = '#cfc6b8';

export const BODY: Type = { size: 3.7 };
const CELL: Type = { size: 3.4 };
const PADDING = 1.6;
/** A row that is taller is drawn in pieces, so that it can go on over the page. */
const MOST_LINES = 12;
const MOST_COLUMNS = 8;

export interface Strip {
  readonly height: number;
  /** Whether it must be on the same page as the next. */
  readonly leads?: boolean;
  /** Draws it with its top left corner at the origin. Without this it is only room, which no page begins with. */
  readonly draw?: () => void;
}

export const room = (height: number): Strip => ({ height, leads: true });

export const leading = (strips: readonly Strip[]): Strip[] => strips.map((strip) => ({ ...strip, leads: true }));

/** Sets text in one width. */
export class Setter {
  constructor(
    readonly pen: Pen,
    readonly width: number,
  ) {}

  paragraph(paragraph: Paragraph, indent = 0): Strip[] {
    return linesOf(this.pen, [paragraph], this.width - indent).map((line, index, all) => ({
      height: line.advance * 1.06,
      leads: all.length > 1 && (index === 0 || index === all.length - 2),
      draw: () => drawLines(this.pen, [line], indent, -1),
    }));
  }

  /** Someone's own text, with its lists, and as tables its lines that have bars between their cells. */
  prose(text: string): Strip[] {
    return (text.match(/(?:^.* \| .*\n){1,}.* \| .*$|^.*$/gm) ?? []).flatMap((part) => {
      const [head = [], ...rows] = part.split('\n').map((line) => line.split(' | '));
      const isTable = rows.length > 0 && [head, ...rows].every(({ length }) => length <= MOST_COLUMNS);
      return isTable ? this.table(head, rows) : part.split('\n').flatMap((line) => this.#line(line));
    });
  }

  #line(line: string): Strip[] {
    if (/^([-*_])\1{2,}$|^$/.test(line)) return [{ height: 2.2 }];
    const [, mark, text = line] = /^([-*+•]|\d{1,2}[.)]) (.+)$/.exec(line) ?? [];
    const [first, ...rest] = this.paragraph({ ...BODY, text }, mark ? 6 : 0);
    if (!first || !mark) return first ? [first, ...rest] : [];
    const draw = (): void => {
      this.pen.text(mark.length > 1 ? mark : '•', 4.4, BODY.size, { ...BODY, colour: ACCENT, align: 'right' });
      first.draw?.();
    };
    return [{ ...first, draw }, ...rest];
  }

  /** What the app does for the table, set off by a bar. */
  aside(text: Text): Strip[] {
    const lines = this.paragraph({ ...CELL, text, colour: FAINT }, 4).map((line) => ({
      ...line,
      draw: () => {
        this.pen.box({ x: 0, y: 0, width: 0.7, height: line.height + 0.1 }, { fill: RULED });
        line.draw?.();
      },
    }));
    return [room(1.2), ...lines, { height: 1.2 }];
  }

  table(head: readonly Text[], rows: readonly (readonly Text[])[]): Strip[] {
    const widths = this.#widthsFor([head, ...rows]);
    const { lowInk } = this.pen;
    const heading = this.#row(head, widths, { size: 3.7, face: 'title', colour: lowInk ? INK : WHITE }, ACCENT);
    const body = rows.flatMap((cells, index) => this.#row(cells, widths, CELL, index % 2 === 1 ? TINT : undefined));
    // A short table is kept in one piece.
    const kept = body.map((strip, index) => ({ ...strip, leads: body.length <= 12 && index < body.length - 1 }));
    return [room(2), ...leading(heading), ...kept, { height: 2.5 }];
  }

  /** Narrow columns get what they need, and the wide ones share the rest. */
  #widthsFor(rows: readonly (readonly Text[])[]): number[] {
    const count = rows.reduce((most, { length }) => Math.max(most, length), 0);
    const share = this.width / count;
    const needs = Array.from({ length: count }, (_, column) =>
      rows.reduce((most, row) => Math.max(most, this.pen.widthOf(row[column] ?? '', CELL) + 4 * PADDING), 14),
    );
    const isWide = needs.map(
      (need, column) => need > share || (column === count - 1 && needs.every((each) => each <= share)),
    );
    const left = needs.reduce((rest, need, column) => rest - (isWide[column] ? 0 : need), this.width);
    return needs.map((need, column) => (isWide[column] ? left / isWide.filter(Boolean).length : need));
  }

  #row(cells: readonly Text[], widths: readonly number[], type: Type, fill: string | undefined): Strip[] {
    const { pen, width } = this;
    const columns = widths.map((each, column) =>
      linesOf(pen, [{ ...type, text: cells[column] ?? '' }], each - 2 * PADDING),
    );
    const pieces = Math.ceil(Math.max(1, ...columns.map(({ length }) => length)) / MOST_LINES);
    return Array.from({ length: pieces }, (_, piece) => {
      const shown = columns.map((lines) => lines.slice(piece * MOST_LINES, (piece + 1) * MOST_LINES));
      const height = Math.max(...shown.map(heightOf)) + 2 * PADDING;
      const draw = (): void => {
        if (fill && !pen.lowInk) pen.box({ x: 0, y: 0, width, height }, { fill });
        pen.path(`M0 ${height}H${width}`, { stroke: RULED });
        let x = PADDING;
        shown.forEach((lines, column) => {
          drawLines(pen, lines, x, PADDING - 0.9);
          x += widths[column] ?? 0;
        });
      };
      return { height, draw };
    });
  }
}

/** Deals strips onto pages of one height. A run that should stay together does, unless no page could hold it. */
export function pagesOf(strips: readonly Strip[], height: number): Strip[][] {
  const pages: Strip[][] = [[]];
  let [used, run] = [0, [] as Strip[]];
  const place = (kept: readonly Strip[]): void => {
    const needs = kept.reduce((sum, strip) => sum + strip.height, 0);
    if (needs > height && kept.length > 1) return kept.forEach((strip) => place([strip]));
    if (used + needs > height && kept.some(({ draw }) => draw)) {
      pages.push([]);
      used = 0;
    }
    for (const strip of kept) {
      if (used === 0 && !strip.draw) continue;
      pages.at(-1)?.push(strip);
      used += strip.height;
    }
  };
  for (const strip of strips) {
    run.push(strip);
    if (strip.leads) continue;
    place(run);
    run = [];
  }
  place(run);
  return pages;
}
