import { type Text } from '../../kernel/index.ts';
import { INK, WHITE } from '../layout/pen.ts';
import { drawLines, heightOf, nameLines } from '../layout/prose.ts';
import type { Paragraph } from '../layout/prose.ts';
import type { Group, Piece, Side } from '../layout/sheets.ts';
import type { ChosenRule } from '../request.ts';
import { cardBack, SEA_LOOK, textCard, type Look } from './card.ts';
import { rulingLines } from './rule-text.ts';

export const TOKEN = 22;
const CENTRE = TOKEN / 2;

export const tokenGroup = (title: Text, pieces: readonly Piece[], { ground }: Look = SEA_LOOK): Group => ({
  title,
  width: TOKEN,
  height: TOKEN,
  ground,
  pieces,
});

interface TokenFace {
  readonly colour: string;
  readonly label: Text;
  /** An icon, or else a large letter or number. */
  readonly icon?: string;
  readonly glyph?: Text;
}

/** A disc of colour, to be cut out square or punched round. */
export function tokenFace({ colour, label, icon, glyph }: TokenFace): Side {
  return (pen) => {
    pen.disc(CENTRE, CENTRE, 9.2, pen.lowInk ? { fill: WHITE, stroke: colour, weight: 0.9 } : { fill: colour });
    // A pale ring alone would be lost on white.
    if (pen.lowInk) pen.disc(CENTRE, CENTRE, 9.65, { stroke: INK, weight: 0.1 });
    const lines = nameLines(pen, label, 12.5, { size: 3, face: 'title', align: 'centre' });
    const top = CENTRE + 6.2 - heightOf(lines);
    if (icon) pen.icon(icon, CENTRE, CENTRE - 2, 10, INK);
    if (glyph) pen.text(glyph, CENTRE, top - 1.2, { size: top - 3.2, face: 'title', align: 'centre', fit: 14 });
    drawLines(pen, lines, CENTRE, top);
  };
}

/** A token that is the same on both sides. */
export function token(face: TokenFace): Piece {
  return { front: tokenFace(face), back: tokenFace(face) };
}

interface RuleCard {
  readonly title: Text;
  readonly tag: Text;
  readonly icon: string;
  readonly colour: string;
  readonly back: { readonly icon: string; readonly colour: string };
  readonly text?: Text;
  readonly rulings?: boolean;
}

/** A card that says what its rule says, with the chosen options, unless it has a text of its own. */
export function ruleCard(rule: ChosenRule, card: RuleCard, look: Look): Piece {
  const { title, tag, icon, colour, back, text = rule.info.text, rulings } = card;
  const paragraphs: Paragraph[] = [{ text, size: 3.2 }, ...(rulings ? rulingLines(rule, 3.2) : [])];
  const picture: Side = (pen) => {
    pen.disc(0, 0, 10, pen.lowInk ? { stroke: colour, weight: 0.9 } : { fill: colour });
    pen.icon(icon, 0, 0, 14, INK);
  };
  return { front: textCard(look, { title, tag, picture, paragraphs }), back: cardBack(back.colour, back.icon, tag) };
}
