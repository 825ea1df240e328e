import * as brinelock from '../../art/brinelock/index.ts';
import * as slagpit from '../../art/slagpit/index.ts';
import { findName, must, term, within, type RulePrint } from '../../kernel/index.ts';
import { copies, type Group, type Piece } from '../layout/sheets.ts';
import type { ChosenRule } from '../request.ts';
import { SEA_LOOK, SLAGPIT_LOOK, type Look } from './card.ts';
import { ruleCard, token, tokenGroup } from './round-pieces.ts';

type Names = Readonly<Record<string, string>>;

/** What a game's kit draws a rule's pieces with. */
interface Style {
  readonly look: Look;
  readonly colours: Names;
  readonly icons: Names;
}

const SEA: Style = {
  look: SEA_LOOK,
  colours: brinelock.PALETTE,
  icons: { ...brinelock.icons, ...brinelock.MARKER_ICONS },
};
const SLAGPIT: Style = {
  look: SLAGPIT_LOOK,
  colours: { ...SEA.colours, ...slagpit.PALETTE },
  icons: { ...SEA.icons, ...slagpit.MARKER_ICONS },
};

function lookUp(what: string, name: string, known: Names): string {
  return must(known[Object.hasOwn(known, name) ? name : findName(what, name, Object.keys(known))]);
}

function lookOf(style: Style, { colour, icon = 'cog' }: { colour: string; icon?: string }) {
  return {
    colour: /^#[\da-f]{6}$/i.test(colour) ? colour : lookUp('colour', colour, style.colours),
    icon: lookUp('icon', icon, style.icons),
  };
}

function tokensOf(style: Style, tokens: NonNullable<RulePrint['tokens']>[number]): Group {
  const { title, label, glyphs } = tokens;
  const { colour, icon } = lookOf(style, tokens);
  const faces = glyphs ? [...glyphs].map((glyph) => ({ glyph })) : [{ icon }];
  const pieces = faces.flatMap((face) => copies(tokens.copies, token({ colour, label, ...face })));
  return tokenGroup(title, pieces, style.look);
}

/** The tokens and cards that a rule describes in its `print`. */
export function plainPieces(rule: ChosenRule): { groups: Group[]; cards: Piece[] } {
  const { id, game, print: { tokens = [], cards = [] } = {} } = rule.info;
  const style = game === 'slagpit' ? SLAGPIT : SEA;
  return within(`The rule "${id}"`, () => ({
    groups: tokens.map((each) => tokensOf(style, each)),
    cards: cards.flatMap((card) =>
      copies(
        card.copies ?? 1,
        ruleCard(
          rule,
          { ...card, ...lookOf(style, card), tag: term(card.tag), back: lookOf(style, card.back ?? card) },
          style.look,
        ),
      ),
    ),
  }));
}
