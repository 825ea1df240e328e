import type { Group, Piece } from '../layout/sheets.ts';
import type { ChosenRule, PrintRequest } from '../request.ts';

/** What one house rule adds to a kit. */
export interface KitPart {
  /** The rule's id. */
  readonly rule: string;
  groups?(rule: ChosenRule, request: PrintRequest): Group[];
  cards?(rule: ChosenRule, request: PrintRequest): Piece[];
}

/** The pieces of the rules that are on, in the order of the parts. */
export function piecesOf(parts: readonly KitPart[], request: PrintRequest): { groups: Group[]; cards: Piece[] } {
  const chosen = parts.flatMap((part) =>
    request.rules.filter(({ info }) => info.id === part.rule).map((rule) => ({ part, rule })),
  );
  return {
    groups: chosen.flatMap(({ part, rule }) => part.groups?.(rule, request) ?? []),
    cards: chosen.flatMap(({ part, rule }) => part.cards?.(rule, request) ?? []),
  };
}
