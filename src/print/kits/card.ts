import { PALETTE as SEA } from '../../art/brinelock/index.ts';
import { PALETTE as SLAGPIT } from '../../art/slagpit/index.ts';
import { type Text } from '../../kernel/index.ts';
import { INK, WHITE } from '../layout/pen.ts';
import type { Box, Pen } from '../layout/pen.ts';
import { drawProse } from '../layout/prose.ts';
import type { Paragraph } from '../layout/prose.ts';
import { CARD } from '../layout/sheets.ts';
import type { Group, Piece, Side } from '../layout/sheets.ts';

export interface Look {
  readonly ground: string;
  readonly accent: string;
  readonly panel: string;
}

export const SEA_LOOK: Look = { ground: SEA.shadow, accent: SEA.teal, panel: '#f1f9f7' };
export const SLAGPIT_LOOK: Look = { ground: SLAGPIT.coal, accent: SLAGPIT.molten, panel: '#fbf7f0' };

export const cardGroup = ({ ground }: Look, pieces: readonly Piece[]): Group => ({ ...CARD, ground, pieces });

/** The pale part of a card, beneath its title. */
export const PANEL: Box = { x: 3, y: 12, width: 57, height: 73 };
export const MIDDLE: number = CARD.width / 2;

/** A colour that shows on the dark ground, or plain ink where the ground is left white. */
export const onGround = (pen: Pen, colour: string): string => (pen.lowInk ? INK : colour);

export function drawFrame(pen: Pen, look: Look, title: Text, tag: Text = ''): void {
  const colour = onGround(pen, look.accent);
  const small = { size: 3.4, face: 'title', align: 'right', colour: onGround(pen, WHITE), fit: 22 } as const;
  pen.text(tag, CARD.width - 4, 9, small);
  pen.text(title, 4, 9, { size: 5.6, face: 'title', colour, fit: 53 - Math.min(small.fit, pen.widthOf(tag, small)) });
  pen.box(PANEL, pen.lowInk ? { stroke: INK } : { fill: look.panel }, 2);
}

interface TextCard {
  readonly title: Text;
  readonly tag?: Text;
  /** Draws in a box 20 mm square, centred on the origin. */
  readonly picture: Side;
  readonly paragraphs: readonly Paragraph[];
}

export function textCard(look: Look, { title, tag, picture, paragraphs }: TextCard): Side {
  return (pen) => {
    drawFrame(pen, look, title, tag);
    pen.at(MIDDLE, 24.5, () => picture(pen));
    drawProse(pen, paragraphs, { x: 5.5, y: 35.5, width: 52, height: 47 });
  };
}

/** An emblem in rings, like an echo on a sonar screen. */
export function cardBack(colour: string, icon: string, title: Text, notes: readonly Text[] = []): Side {
  return (pen) => {
    const ink = onGround(pen, colour);
    pen.box({ x: 4, y: 4, width: CARD.width - 8, height: CARD.height - 8 }, { stroke: ink, weight: 0.3 }, 2.5);
    [15, 19, 23].forEach((radius, ring) => pen.disc(MIDDLE, 36, radius, { stroke: ink, weight: 0.6 / 2 ** ring }));
    pen.icon(icon, MIDDLE, 36, 19, ink);
    pen.text(title, MIDDLE, notes.length > 0 ? 67.5 : 70, {
      size: 6.5,
      face: 'title',
      align: 'centre',
      colour: ink,
      fit: 48,
    });
    notes.forEach((note, line) =>
      pen.text(note, MIDDLE, 74 + line * 5.5, { size: 3.4, face: 'mono', align: 'centre', colour: ink, fit: 52 }),
    );
  };
}
