import { byRule } from '../../kernel/index.ts';
import type { Group, Piece } from '../layout/sheets.ts';
import type { ChosenRule, PrintRequest } from '../request.ts';

/** What one house rule adds to a kit. */
export interface KitPart {
  groups?(rule: ChosenRule, request: PrintRequest): Group[];
  cards?(rule: ChosenRule, request: PrintRequest): Piece[];
}

const PARTS = byRule(
  import.meta.glob<KitPart>('../../games/*/rules/*/print.{ts,tsx}', { eager: true, import: 'default' }),
);

/** The pieces of one game's rules that are on. */
export function piecesOf(game: string, request: PrintRequest): { groups: Group[]; cards: Piece[] } {
  const rules = request.rules.filter(({ info }) => info.game === game);
  return {
    groups: rules.flatMap((rule) => PARTS.get(rule.info.id)?.groups?.(rule, request) ?? []),
    cards: rules.flatMap((rule) => PARTS.get(rule.info.id)?.cards?.(rule, request) ?? []),
  };
}
