import { icons, PALETTE } from '../../art/brinelock/index.ts';
import { findName, must, within, type RulePrint } from '../../kernel/index.ts';
import { copies, type Group, type Piece } from '../layout/sheets.ts';
import type { ChosenRule } from '../request.ts';
import { ruleCard, token, tokenGroup } from './round-pieces.ts';

function lookUp(what: string, name: string, known: Readonly<Record<string, string>>): string {
  return must(known[findName(what, name, Object.keys(known))]);
}

function lookOf({ colour, icon = 'cog' }: { colour: string; icon?: string }): { colour: string; icon: string } {
  return {
    colour: /^#[\da-f]{6}$/i.test(colour) ? colour : lookUp('colour', colour, PALETTE),
    icon: lookUp('icon', icon, icons),
  };
}

function tokensOf(tokens: NonNullable<RulePrint['tokens']>[number]): Group {
  const { title, label, glyphs } = tokens;
  const { colour, icon } = lookOf(tokens);
  const faces = glyphs ? [...glyphs].map((glyph) => ({ glyph })) : [{ icon }];
  return tokenGroup(
    title,
    faces.flatMap((face) => copies(tokens.copies, token({ colour, label, ...face }))),
  );
}

/** The tokens and cards that a rule describes in its `print`. */
export function plainPieces(rule: ChosenRule): { groups: Group[]; cards: Piece[] } {
  const { tokens = [], cards = [] } = rule.info.print ?? {};
  return within(`The rule "${rule.info.id}"`, () => ({
    groups: tokens.map(tokensOf),
    cards: cards.map((card) => ruleCard(rule, { ...card, ...lookOf(card) })),
  }));
}
