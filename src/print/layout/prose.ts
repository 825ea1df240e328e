import type { Box, Pen, Type } from './pen.ts';

export interface Paragraph extends Type {
  readonly text: string;
  /** The room above it. */
  readonly gap?: number;
}

export interface Line extends Paragraph {
  /** From the baseline above to its own. */
  readonly advance: number;
}

const LEADING = 1.24;
const SHRINK = 0.96;

export function linesOf(pen: Pen, paragraphs: readonly Paragraph[], width: number): Line[] {
  return paragraphs.flatMap(({ gap = 0, ...paragraph }) =>
    pen.wrap(paragraph.text, width, paragraph).map((text, index) => ({
      ...paragraph,
      text,
      fit: width,
      advance: paragraph.size * LEADING + (index === 0 ? gap : 0),
    })),
  );
}

export const heightOf = (lines: readonly Line[]): number => lines.reduce((sum, { advance }) => sum + advance, 0);

export function drawLines(pen: Pen, lines: readonly Line[], x: number, top: number): void {
  let y = top;
  for (const line of lines) pen.text(line.text, x, (y += line.advance), line);
}

/** Sets paragraphs in a box, all smaller if they would not fit. */
export function drawProse(pen: Pen, paragraphs: readonly Paragraph[], box: Box): void {
  const lines = linesOf(pen, paragraphs, box.width);
  if (heightOf(lines) <= box.height) return drawLines(pen, lines, box.x, box.y);
  const smaller = paragraphs.map((each) => ({ ...each, size: each.size * SHRINK, gap: (each.gap ?? 0) * SHRINK }));
  drawProse(pen, smaller, box);
}
