import { createElement, type ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import drawSvg from 'svg-to-pdfkit';
import type { Language, Text } from '../../kernel/index.ts';
import { ART_FONT } from './fonts.ts';
import type { Face, Fonts } from './fonts.ts';

export const INK = '#16130f';
export const FAINT = '#5f5a53';
export const WHITE = '#ffffff';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  readonly weight?: number;
}

export interface Type {
  readonly size: number;
  readonly face?: Face;
  readonly colour?: string;
  /** Which part of the text lies at `x`. */
  readonly align?: 'left' | 'centre' | 'right';
  /** A longer line is set smaller. */
  readonly fit?: number;
  /** Added after each character. */
  readonly spacing?: number;
}

/** A word may be this much longer than its line, and is then set smaller. */
const MOST_SQUEEZED = 1.6;
const ICON_BOX = 512;
/** How much white is mixed into a picture's colours to spare ink. */
const LOW_INK_TINT = 0.5;

/** Draws on the current page, in millimetres from its top left corner. */
export class Pen {
  readonly lowInk: boolean;
  readonly language: Language;
  readonly #pdf: PDFKit.PDFDocument;
  readonly #fonts: Fonts;

  constructor(pdf: PDFKit.PDFDocument, fonts: Fonts, lowInk: boolean, language: Language) {
    this.#pdf = pdf;
    this.#fonts = fonts;
    this.lowInk = lowInk;
    this.language = language;
  }

  word(text: Text): string {
    return this.language.word(text);
  }

  /** Draws with the origin moved to a point, and turned clockwise about it. */
  at(x: number, y: number, draw: () => void, degrees = 0): void {
    this.#pdf.save().translate(x, y).rotate(degrees);
    draw();
    this.#pdf.restore();
  }

  clipped({ x, y, width, height }: Box, draw: () => void): void {
    this.at(0, 0, () => {
      this.#pdf.rect(x, y, width, height).clip();
      draw();
    });
  }

  box({ x, y, width, height }: Box, paint: Paint, radius = 0): void {
    if (radius > 0) this.#pdf.roundedRect(x, y, width, height, radius);
    else this.#pdf.rect(x, y, width, height);
    this.#paint(paint);
  }

  disc(x: number, y: number, radius: number, paint: Paint): void {
    this.#pdf.circle(x, y, radius);
    this.#paint(paint);
  }

  /** An SVG path, in units of `scale` from a point. */
  path(path: string, paint: Paint, x = 0, y = 0, scale = 1): void {
    this.at(x, y, () => {
      this.#pdf.scale(scale).path(path);
      this.#paint({ ...paint, weight: (paint.weight ?? 0.2) / scale });
    });
  }

  /** One of the art's icons, centred on a point. */
  icon(path: string, x: number, y: number, size: number, fill: string): void {
    this.path(path, { fill }, x - size / 2, y - size / 2, size / ICON_BOX);
  }

  /** A drawing from the art, with its origin at a point and each of its units `scale` long. */
  art(drawing: ReactElement, x: number, y: number, scale: number): void {
    const tint = (channel: number) => channel + (255 - channel) * (this.lowInk ? LOW_INK_TINT : 0);
    this.at(x, y, () => {
      this.#pdf.scale(scale);
      drawSvg(this.#pdf, renderToStaticMarkup(createElement('svg', { overflow: 'visible' }, drawing)), 0, 0, {
        assumePt: true,
        fontCallback: () => ART_FONT,
        // It is called for `none` too, with no colour.
        colorCallback: (colour) => colour && [[tint(colour[0][0]), tint(colour[0][1]), tint(colour[0][2])], colour[1]],
        warningCallback(warning) {
          throw new Error(`A picture cannot be printed: ${warning}`);
        },
      });
    });
  }

  widthOf(words: Text, { size, face = 'body', spacing = 0 }: Type): number {
    const text = this.word(words);
    const widths = this.#fonts.runsOf(text, face).map((run) => this.#pdf.font(run.font, size).widthOfString(run.text));
    return widths.reduce((sum, width) => sum + width, spacing * text.length);
  }

  /** One line, with its baseline at `y`. */
  text(words: Text, x: number, y: number, type: Type): void {
    const text = this.word(words);
    const { face = 'body', colour = INK, align = 'left', fit = Infinity, spacing = 0 } = type;
    const natural = this.widthOf(text, type);
    const size = type.size * Math.min(1, fit / natural);
    let left = x - Math.min(natural, fit) * { left: 0, centre: 0.5, right: 1 }[align];
    for (const run of this.#fonts.runsOf(text, face)) {
      this.#pdf.font(run.font, size).fillColor(colour);
      this.#pdf.text(run.text, left, y, { lineBreak: false, baseline: 'alphabetic', characterSpacing: spacing });
      left += this.#pdf.widthOfString(run.text) + spacing * run.text.length;
    }
  }

  /** Breaks text into lines at its spaces, but for those that do not break, and inside a word that is far too long. */
  wrap(text: Text, width: number, type: Type): string[] {
    const lines: string[] = [];
    const space = this.widthOf(' ', type);
    let used = Infinity;
    const add = (piece: string, gap: string, wide = this.widthOf(piece, type)): void => {
      used += wide + (gap ? space : 0);
      if (used <= width) lines[lines.length - 1] += gap + piece;
      else {
        lines.push(piece);
        used = wide;
      }
    };
    for (const word of this.word(text).match(/[\S\u00a0\u202f]+/g) ?? []) {
      const wide = this.widthOf(word, type);
      if (wide <= width * MOST_SQUEEZED) add(word, ' ', wide);
      else [...word.normalize()].forEach((letter, index) => add(letter, index === 0 ? ' ' : ''));
    }
    return lines;
  }

  #paint({ fill, stroke, weight = 0.2 }: Paint): void {
    this.#pdf.lineWidth(weight);
    if (fill && stroke) this.#pdf.fillAndStroke(fill, stroke);
    else if (fill) this.#pdf.fill(fill);
    else this.#pdf.stroke(stroke ?? INK);
  }
}
