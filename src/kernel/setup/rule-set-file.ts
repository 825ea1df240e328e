import * as z from 'zod/mini';
import { InputError, quote } from '../files/input-error.ts';
import { readJson, type FileLimits } from '../files/read-json.ts';
import { checkFormat, parseWith, type StoredFormat } from '../files/schema.ts';
import type { RuleInfo } from '../parts/rule.ts';
import { findRule, readOptions, type RuleSet } from './rule-selection.ts';

const FORMAT: StoredFormat = { format: 'overrule-rules', name: 'a rule set', version: 1 };

export const RULE_SET_LIMITS: FileLimits = { bytes: 64 * 1024, depth: 8 };

/** A choice of house rules that can be passed around. */
export interface RuleSetFile {
  readonly game: string;
  readonly name?: string;
  /** The mode that it was made for, which is used unless another is asked for. */
  readonly mode?: string;
  readonly rules: RuleSet;
}

const schema = z.object({
  game: z.string(),
  name: z.optional(z.string().check(z.maxLength(80))),
  mode: z.optional(z.string()),
  rules: z.record(z.string(), z.record(z.string(), z.unknown())),
});

export function writeRuleSet({ game, name, mode, rules }: RuleSetFile): string {
  return `${JSON.stringify({ format: FORMAT.format, version: FORMAT.version, game, name, mode, rules }, null, 2)}\n`;
}

/** Reads a rule set for the given game, with every rule and option checked and every default filled in. */
export function readRuleSet(
  file: string | Uint8Array,
  game: { readonly id: string; readonly rules: readonly RuleInfo[] },
): RuleSetFile {
  const data = readJson(file, RULE_SET_LIMITS);
  checkFormat(data, FORMAT);
  const stored = parseWith(schema, data);
  if (stored.game.toLowerCase() !== game.id) {
    throw new InputError(`This rule set is for ${quote(stored.game)}, not ${game.id}.`);
  }
  const rules = Object.entries(stored.rules).map(([name, options]) => {
    const rule = findRule(game.rules, name);
    return [rule.id, readOptions(rule, options)] as const;
  });
  return { ...stored, game: game.id, mode: stored.mode?.toLowerCase(), rules: Object.fromEntries(rules) };
}
