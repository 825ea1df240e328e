import * as z from 'zod/mini';
import { InputError, quote } from '../files/input-error.ts';
import { linkCode } from '../files/link-code.ts';
import { readJson, type FileLimits } from '../files/read-json.ts';
import { checkFormat, parseWith, sortFields } from '../files/schema.ts';
import { lostLetters } from '../files/text.ts';
import type { RuleData, RuleInfo } from '../parts/rule.ts';
import { findRule, readOptions, type RuleSet } from './rule-selection.ts';
import type { Tuning } from './tuning.ts';

export const RULE_SET_FORMAT = { format: 'overrule-rules', name: 'a rule set', version: 2 } as const;

export const RULE_SET_LIMITS: FileLimits = { bytes: 64 * 1024, depth: 8 };

/** A choice of house rules that can be passed around. */
export interface RuleSetFile {
  readonly game: string;
  readonly name?: string;
  /** The mode that it was made for, which is used unless another is asked for. */
  readonly mode?: string;
  readonly rules: RuleSet;
  /** Those of the rules that are data. */
  readonly own?: readonly RuleData[];
}

interface ReadRuleSet extends RuleSetFile {
  /** It asks for all the rules that fit the mode in which it is played. `rules` then has those of every mode. */
  readonly isAll: boolean;
  readonly warnings: readonly string[];
}

type Fields = Record<string, unknown>;

const schema = z.object({
  game: z.string(),
  name: z.nullish(z.string().check(z.maxLength(80))),
  mode: z.nullish(z.string()),
  rules: z.union([z.string(), z.array(z.unknown()), z.record(z.string(), z.unknown())], {
    error: 'give the rules that are on, as in { "cliffs": true } or ["cliffs"].',
  }),
});

/** What a rule set's file holds. It has the lowest version that can say it, so that older releases read all they can. */
export function ruleSetData({ game, name, mode, rules, own = [] }: RuleSetFile): object {
  const carried = own.length > 0 ? { own } : undefined;
  return { format: RULE_SET_FORMAT.format, version: carried ? 2 : 1, game, name, mode, rules, ...carried };
}

export const writeRuleSet = (set: RuleSetFile): string => `${JSON.stringify(ruleSetData(set), null, 2)}\n`;

/** A rule set for a link, in place of a list of ids. No id begins as it does, so a release that wants ids refuses it. */
export const ruleSetCode = (set: RuleSetFile): string => `_${linkCode(JSON.stringify(ruleSetData(set)))}`;

/** Reads a rule set for the given game, with every rule and option checked and every default filled in. */
export function readRuleSet(
  file: string | Uint8Array,
  game: { readonly id: string; readonly rules: readonly RuleInfo[] },
  tuning?: Tuning,
): ReadRuleSet {
  const data = readJson(file, RULE_SET_LIMITS);
  checkFormat(data, RULE_SET_FORMAT);
  const { fields, strays } = sortFields(data, ['format', 'version', ...Object.keys(schema.shape)]);
  const stored = parseWith(schema, fields);
  if (stored.game.trim().toLowerCase() !== game.id) {
    throw new InputError(`This rule set is for ${quote(stored.game)}, not ${game.id}.`);
  }
  const isAll = /^\s*all\s*$/i.test(typeof stored.rules === 'string' ? stored.rules : '');
  const listed = new Set<RuleInfo>();
  const rules = entriesOf(isAll ? game.rules.map(({ id }) => id) : stored.rules).flatMap(([name, value]) => {
    const rule = findRule(game.rules, name);
    if (listed.has(rule)) throw new InputError(`The rule "${rule.id}" is given twice. Keep one of them.`);
    listed.add(rule);
    const options = optionsOf(rule, value);
    return options ? [[rule.id, readOptions(rule, options, tuning)] as const] : [];
  });
  return {
    game: game.id,
    name: stored.name ?? undefined,
    mode: stored.mode?.trim().toLowerCase(),
    rules: Object.fromEntries(rules),
    isAll,
    warnings: [
      ...strays.map((name) => `A rule set has no field ${quote(name)}, so it was left out.`),
      ...lostLetters(stored.name ?? ''),
    ],
  };
}

const isFields = (value: unknown): value is Fields => typeof value === 'object' && !!value && !Array.isArray(value);

/** Each rule's name with what is said of it, from an object, a list, or ids with commas between. */
function entriesOf(rules: unknown): [string, unknown][] {
  if (Array.isArray(rules)) return rules.flatMap(entriesOf);
  if (typeof rules === 'string') {
    return /^\s*none\s*$/i.test(rules) ? [] : (rules.match(/[^\s,;]+/g) ?? []).map((name) => [name, true]);
  }
  if (!isFields(rules)) throw new InputError(`At rules: ${quote(String(rules))} is not the id of a rule.`);
  const { id, options, ...rest } = rules;
  if (typeof id !== 'string') return Object.entries(rules);
  return [[id, isFields(options) ? { ...options, ...rest } : { ...rest, ...(options !== undefined && { options }) }]];
}

/** The options given for a rule that is on, and nothing for one that is off. */
function optionsOf(rule: RuleInfo, value: unknown): Fields | undefined {
  const entries = isFields(value) ? Object.entries(value) : [['on', value] as const];
  const isSwitch = ([name]: readonly [string, unknown]): boolean =>
    /^(on|enabled)$/i.test(name) && !(isFields(value) && Object.hasOwn(rule.options, name));
  const [, state = true] = entries.find(isSwitch) ?? [];
  const word = JSON.stringify(state).replaceAll('"', '').trim();
  if (/^(false|off|no|0)$/i.test(word)) return undefined;
  if (/^(true|on|yes|1)$/i.test(word)) return Object.fromEntries(entries.filter((entry) => !isSwitch(entry)));
  throw new InputError(`At rules.${rule.id}: give true, false or the rule's options, not ${quote(word)}.`);
}
