import { oncePerBoard } from './board/board.ts';
import type { Bout } from './kit.ts';

/** The ids of the rules that are on and were made in the workshop. */
export const dataRulesOf: (game: Bout) => readonly string[] = oncePerBoard(({ edition: { definition, rules } }) =>
  rules.map(({ id }) => id).filter((id) => definition.rules.some((rule) => rule.id === id && rule.data)),
);
