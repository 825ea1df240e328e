// The cards and tokens of a book, to cut out.
import { tableData } from '../../companion/book/parts.ts';
import { groupBy, InputError, msg, sum, type Text } from '../../kernel/index.ts';
import { COLOURS, initialOf, itemsOf, termOf, type Colour, type Term } from '../../workshop/index.ts';
import { plainPieces } from '../kits/plain-pieces.ts';
import { cardGroup, MIDDLE, SEA_LOOK, type Look } from '../kits/card.ts';
import { token, tokenGroup } from '../kits/round-pieces.ts';
import { FAINT, WHITE, type Pen } from '../layout/pen.ts';
import { drawLines, drawProse, heightOf, linesOf } from '../layout/prose.ts';
import { CARD, copies, type Group, type Piece } from '../layout/sheets.ts';
import type { ChosenRule } from '../request.ts';

const MOST_PIECES = 1000;
const PAPER: Look = { ...SEA_LOOK, ground: WHITE };
const FRAME = { x: 3.5, y: 3.5, width: CARD.width - 7, height: CARD.height - 7 };
/** Its `x` is that of the middle of each line. */
const TEXT = { x: MIDDLE, y: 30, width: 48, height: 45 };

/** A piece as a clause gives it. `set` is what its back, or its row on the sheet, is called. */
interface Cutout {
  readonly shape: 'card' | 'token';
  readonly set: string;
  readonly title: string;
  readonly text: string;
  readonly colour: string;
  readonly copies: number;
}

function cutoutsOf(title: string, clause: Term, colour: string): Cutout[] {
  const cutout = (shape: Cutout['shape'], set: string, term: Term): Cutout => ({
    shape,
    set,
    title: (term.title ?? term.name) as string,
    text: (term.text ?? '') as string,
    colour: term.colour ? COLOURS[term.colour as Colour] : colour,
    copies: Number(term.copies),
  });
  if (clause.word === 'printed-card') return [cutout('card', title, clause)];
  if (clause.word === 'printed-token') return [cutout('token', title, clause)];
  return itemsOf(clause.pieces).map((piece) =>
    cutout(clause.word === 'deck' ? 'card' : 'token', clause.name as string, termOf(piece)),
  );
}

function centred(pen: Pen, text: Text, size: number, middle: number): void {
  const lines = linesOf(pen, [{ text, size, face: 'title', align: 'centre' }], FRAME.width - 8);
  if (lines.length > 2) return centred(pen, text, size * 0.9, middle);
  drawLines(pen, lines, MIDDLE, middle - heightOf(lines) / 2 - size / 4);
}

function card({ set, title, text, colour }: Cutout): Piece {
  const panel = (pen: Pen, height: number): void => {
    pen.box({ ...FRAME, height }, pen.lowInk ? { stroke: colour, weight: 0.5 } : { fill: colour }, 3);
    pen.box(FRAME, { stroke: colour, weight: 0.5 }, 3);
  };
  return {
    front(pen) {
      panel(pen, 25);
      centred(pen, title, 7.5, 16);
      const words = [{ text, size: 4.8, align: 'centre' } as const];
      const above = Math.max(0, TEXT.height - heightOf(linesOf(pen, words, TEXT.width))) / 2;
      drawProse(pen, words, { ...TEXT, y: TEXT.y + above });
      pen.text(set, MIDDLE, 81, { size: 3, face: 'title', align: 'centre', colour: FAINT, fit: 48 });
    },
    back(pen) {
      panel(pen, FRAME.height);
      pen.box({ x: 6, y: 6, width: CARD.width - 12, height: CARD.height - 12 }, { stroke: WHITE, weight: 0.4 }, 1.5);
      centred(pen, set, 8, CARD.height / 2);
    },
  };
}

/** Tokens, and then cards. Throws an `InputError` if there are too many to print. */
export function piecesOfBook(pen: Pen, rules: readonly ChosenRule[]): Group[] {
  const colours = Object.values(COLOURS);
  const cutouts = rules.flatMap(({ info }, rule) =>
    (tableData(info)?.clauses ?? []).flatMap((clause) =>
      cutoutsOf(info.title, clause, colours[rule % colours.length] ?? COLOURS.amber),
    ),
  );
  const count = sum(cutouts.map((each) => each.copies));
  if (count > MOST_PIECES) {
    const fault = msg('This book has {count, number} cards and tokens, and {most, number} can be printed.', {
      count,
      most: MOST_PIECES,
    });
    throw new InputError(pen.word(fault));
  }
  const tokens = groupBy(
    cutouts.filter(({ shape }) => shape === 'token'),
    ({ set }) => set,
  );
  const disc = ({ title, colour, copies: count }: Cutout): Piece[] =>
    copies(count, token({ colour, label: title, glyph: initialOf(title) }));
  const builtIn = rules.filter(({ info }) => !tableData(info)).map(plainPieces);
  return [
    ...[...tokens].map(([set, all]) => tokenGroup(set, all.flatMap(disc), PAPER)),
    ...builtIn.flatMap(({ groups }) => groups),
    cardGroup(
      PAPER,
      cutouts.filter(({ shape }) => shape === 'card').flatMap((each) => copies(each.copies, card(each))),
    ),
    cardGroup(
      SEA_LOOK,
      builtIn.flatMap(({ cards }) => cards),
    ),
  ].filter(({ pieces }) => pieces.length > 0);
}
