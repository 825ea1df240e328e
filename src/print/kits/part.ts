import { byRule, sourceLanguage, translatedRule } from '../../kernel/index.ts';
import type { Group, Piece } from '../layout/sheets.ts';
import type { ChosenRule, PrintRequest } from '../request.ts';
import { plainPieces } from './plain-pieces.ts';
import { besideABox } from './rule-text.ts';

/** What a house rule draws for a kit, beside the pieces that its `print` describes. */
export interface KitPart {
  groups?(rule: ChosenRule, request: PrintRequest): Group[];
  cards?(rule: ChosenRule, request: PrintRequest): Piece[];
}

const PARTS = byRule(
  import.meta.glob<KitPart>('../../games/*/rules/*/print.{ts,tsx}', { eager: true, import: 'default' }),
);

/** The pieces of one game's rules that are on. */
export function piecesOf(game: string, request: PrintRequest): { groups: Group[]; cards: Piece[] } {
  const { language = sourceLanguage } = request;
  const rules = request.rules
    .filter(({ info }) => info.game === game)
    .map((rule) => {
      // A card lies on a real table, so it speaks as the companion does.
      const { text, rulings } = besideABox(rule, language).info;
      return { ...rule, info: { ...translatedRule(rule.info, language), text, rulings } };
    });
  const pieces = rules.flatMap((rule) => {
    const drawn = PARTS.get(rule.info.id);
    const [groups = [], cards = []] = [drawn?.groups?.(rule, request), drawn?.cards?.(rule, request)];
    return [plainPieces(rule), { groups, cards }];
  });
  return { groups: pieces.flatMap(({ groups }) => groups), cards: pieces.flatMap(({ cards }) => cards) };
}
