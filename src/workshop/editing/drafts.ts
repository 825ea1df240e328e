// Where a rule starts from, and the id that follows from its title.
import { hash, type RuleData } from '../../kernel/index.ts';
import { isUsableId, RULE_FORMAT } from '../language/check.ts';
import type { Dialect } from '../language/dialect.ts';
import { RULE_LIMITS } from '../language/limits.ts';
import type { DataRule } from '../language/terms.ts';

export const FIRST_TITLE = 'My rule';

/** Room for "my-" before an id. */
const STEM = RULE_LIMITS.id - 3;

/** `taken` are the ids of the game's own rules, which one's own must not stand in for. */
export function idFor(title: string, taken: readonly string[]): string {
  const plain = title.normalize('NFKD').replace(/[\p{M}'’]/gu, '');
  const words = plain.toLowerCase().match(/[a-z0-9]+/g) ?? ['rule', hash(title).slice(0, 6)];
  const id = words.join('-').slice(0, STEM).replace(/-$/, '');
  return isUsableId(id) && !taken.includes(id) ? id : `my-${id}`;
}

export function emptyRule({ kit }: Dialect): DataRule {
  const { format, version } = RULE_FORMAT;
  return { format, version, game: kit.id, id: idFor(FIRST_TITLE, []), title: FIRST_TITLE, credit: '', clauses: [] };
}

/** A copy to change, under a title of its own, so that it can be played beside its original. */
export function remixOf(original: RuleData, taken: readonly string[]): DataRule {
  const rule = original as DataRule;
  const title = `${rule.title.slice(0, RULE_LIMITS.title - ' remix'.length)} remix`;
  return { ...rule, title, id: idFor(title, taken) };
}
