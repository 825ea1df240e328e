import type { Text } from '../../kernel/index.ts';
import type { Box, Pen, Type } from './pen.ts';

export interface Paragraph extends Type {
  readonly text: Text;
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

/** The smallest type that is easy to read: about 6 pt. */
const LEGIBLE = 2.2;

/** A name on as few lines as keep it legible. It breaks at spaces, and inside a word that is too long for a line. */
export function nameLines(pen: Pen, text: Text, width: number, type: Type): Line[] {
  const small = { ...type, size: Math.min(LEGIBLE, type.size) };
  if (pen.widthOf(text, small) <= width) return [{ ...type, text, fit: width, advance: type.size }];
  const lines: string[] = [];
  for (const line of pen.wrap(text, width, small)) {
    lines.push('');
    for (const letter of line.normalize()) {
      if (pen.widthOf(lines.at(-1) + letter, small) > width) lines.push(letter);
      else lines[lines.length - 1] += letter;
    }
  }
  return lines.map((line) => ({ ...small, text: line, advance: small.size }));
}

/** Sets paragraphs in a box, all smaller if they would not fit. */
export function drawProse(pen: Pen, paragraphs: readonly Paragraph[], box: Box): void {
  const lines = linesOf(pen, paragraphs, box.width);
  if (heightOf(lines) <= box.height) return drawLines(pen, lines, box.x, box.y);
  const smaller = paragraphs.map((each) => ({ ...each, size: each.size * SHRINK, gap: (each.gap ?? 0) * SHRINK }));
  drawProse(pen, smaller, box);
}
