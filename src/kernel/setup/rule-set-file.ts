import * as z from 'zod/mini';
import { equal, isFields } from '../data/json.ts';
import { InputError, placed, within } from '../files/input-error.ts';
import { fromLinkCode, linkCode } from '../files/link-code.ts';
import { readJson, type FileLimits } from '../files/read-json.ts';
import { atPath, checkFormat, parseWith, sortFields, type StoredFormat } from '../files/schema.ts';
import { lostLetters, quote } from '../files/text.ts';
import type { GameDefinition } from '../parts/definition.ts';
import type { RuleData, RuleInfo } from '../parts/rule.ts';
import { msg, type Text } from '../text/message.ts';
import { readNumbers, type NumberValues } from './base-numbers.ts';
import { checkOwnCount, definitionFor, withFreeId, workshopIn } from './own-rules.ts';
import { BASE } from './registry.ts';
import { findRule, readOptions, type RuleSet } from './rule-selection.ts';
import { tidyName } from './setup.ts';
import type { Tuning } from './tuning.ts';

export const RULE_SET_FORMAT: StoredFormat = { format: 'overrule-rules', name: msg('a rule set'), version: 2 };

/** There is room for as many data rules as a game may have, each as large and as deep as its own file may be. */
export const RULE_SET_LIMITS: FileLimits = { bytes: 1024 * 1024, depth: 34, values: 50_000 };
export const RULE_SET_NAME_LENGTH = 80;

/** A choice of house rules that can be passed around. */
export interface RuleSetFile {
  readonly game: string;
  readonly name?: string;
  /** The mode that it was made for, which is used unless another is asked for. */
  readonly mode?: string;
  readonly rules: RuleSet;
  readonly base?: NumberValues;
  /** Those of the rules that are data. */
  readonly own?: readonly RuleData[];
}

export interface ReadRuleSet extends RuleSetFile {
  /** It asks for all the rules that fit the mode in which it is played. `rules` then has those of every mode. */
  readonly isAll: boolean;
  readonly warnings: readonly Text[];
}

type Fields = Record<string, unknown>;

const schema = z.object({
  game: z.string(),
  name: z.nullish(z.string().check(z.maxLength(RULE_SET_NAME_LENGTH))),
  mode: z.nullish(z.string()),
  rules: z.union([z.string(), z.array(z.unknown()), z.record(z.string(), z.unknown())], {
    error: 'give the rules that are on, as in { "cliffs": true } or ["cliffs"].',
  }),
  base: z.nullish(z.record(z.string(), z.unknown())),
  own: z.nullish(z.array(z.unknown())),
});

/** The part of a request that asks for just these rules and numbers, as a rule set, a set-up or a room has them. */
export function rulesAsked({ rules, base = {}, own }: Pick<RuleSetFile, 'rules' | 'base' | 'own'>): {
  rules: string[];
  options: RuleSet;
  own?: readonly RuleData[];
} {
  const options = Object.keys(base).length > 0 ? { ...rules, [BASE]: base } : rules;
  return { rules: Object.keys(rules), options, own };
}

/** What a rule set's file holds. It has the lowest version that can say it, so that older releases read all they can. */
export function ruleSetData({ game, name, mode, rules, base = {}, own = [] }: RuleSetFile): object {
  const added = { ...(Object.keys(base).length > 0 && { base }), ...(own.length > 0 && { own }) };
  const version = Object.keys(added).length > 0 ? 2 : 1;
  return { format: RULE_SET_FORMAT.format, version, game, name, mode, rules, ...added };
}

export const writeRuleSet = (set: RuleSetFile): string => `${JSON.stringify(ruleSetData(set), null, 2)}\n`;

/** A rule set for a link, in place of a list of ids. No id begins as it does, so a release that wants ids refuses it. */
export const ruleSetCode = (set: RuleSetFile): string => `_${linkCode(JSON.stringify(ruleSetData(set)))}`;

export const isRuleSetCode = (text: string): boolean => text.startsWith('_');

export function ruleSetFromCode(code: string, game: GameDefinition): ReadRuleSet {
  return readRuleSet(fromLinkCode(code.slice(1), msg('The rule set in this link'), RULE_SET_LIMITS), game);
}

/** Reads a rule set for the given game, with every rule and option checked and every default filled in. */
export function readRuleSet(file: string | Uint8Array, game: GameDefinition, tuning?: Tuning): ReadRuleSet {
  const data = readJson(file, RULE_SET_LIMITS);
  checkFormat(data, RULE_SET_FORMAT);
  const { fields, strays } = sortFields(data, ['format', 'version', ...Object.keys(schema.shape)]);
  const stored = parseWith(schema, fields);
  if (stored.game.trim().toLowerCase() !== game.id) {
    throw new InputError(
      msg('This rule set is for {named}, not {game}.', { named: quote(stored.game), game: game.id }),
    );
  }
  const carried = carriedRules(game, stored.own ?? []);
  const isAll = /^\s*all\s*$/i.test(typeof stored.rules === 'string' ? stored.rules : '');
  const entries = isAll ? [] : entriesOf(stored.rules).flatMap((entry) => underNewIds(entry, carried));
  const known = definitionFor(game, { own: carried.map(({ data }) => data), rules: entries.map(([name]) => name) });
  const rules = readRules(known.rules, isAll ? known.rules.map(({ id }) => [id, true]) : entries, tuning);
  const own = known.rules.flatMap(({ id, data }) => (data && Object.hasOwn(rules, id) ? [data] : []));
  const base = readNumbers(game.numbers, stored.base ?? {});
  return {
    game: game.id,
    name: tidyName(stored.name ?? '') || undefined,
    mode: stored.mode?.trim().toLowerCase(),
    rules,
    ...(Object.keys(base).length > 0 && { base }),
    ...(own.length > 0 && { own }),
    isAll,
    warnings: [
      ...strays.map((name) => msg('A rule set has no field {name}, so it was left out.', { name: quote(name) })),
      ...lostLetters(stored.name ?? ''),
      ...carried.flatMap(({ was, data: { id } }) => {
        if (!Object.hasOwn(rules, id)) return msg('It carries the rule "{id}" but does not turn it on.', { id: was });
        return id === was
          ? []
          : msg('Another rule has the id "{was}", so the one that it carries is now "{id}".', { was, id });
      }),
    ],
  };
}

type Entry = readonly [name: string, value: unknown];

interface Carried {
  /** Its id in the file. */
  readonly was: string;
  readonly data: RuleData;
}

/** The data rules in a file, checked, each under an id that no different rule has. */
function carriedRules(game: GameDefinition, own: readonly unknown[]): Carried[] {
  checkOwnCount(game, own);
  const carried: Carried[] = [];
  for (const [index, given] of own.entries()) {
    const workshop = workshopIn(game);
    const data = within(atPath(`own[${index}]`), () => workshop.compile(given).data as RuleData);
    if (carried.some((each) => equal({ ...each.data, id: each.was }, data))) continue;
    const others = [...game.rules.filter((rule) => !equal(rule.data, data)), ...carried.map((each) => each.data)];
    carried.push({ was: data.id, data: withFreeId(data, others) });
  }
  return carried;
}

/** In a file, an id means the rules that the file carries before any other. */
function underNewIds([name, value]: Entry, carried: readonly Carried[]): Entry[] {
  const meant = carried.filter(({ was }) => was === name.trim().toLowerCase());
  return meant.length > 0 ? meant.map(({ data }) => [data.id, value]) : [[name, value]];
}

function readRules(known: readonly RuleInfo[], entries: readonly Entry[], tuning: Tuning | undefined): RuleSet {
  const listed = new Set<RuleInfo>();
  const rules = entries.flatMap(([name, value]) => {
    const rule = findRule(known, name);
    if (listed.has(rule))
      throw new InputError(msg('The rule "{id}" is given twice. Keep one of them.', { id: rule.id }));
    listed.add(rule);
    const options = optionsOf(rule, value);
    return options ? [[rule.id, readOptions(rule, options, tuning)] as const] : [];
  });
  return Object.fromEntries(rules);
}

/** Each rule's name with what is said of it, from an object, a list, or ids with commas between. */
function entriesOf(rules: unknown): Entry[] {
  if (Array.isArray(rules)) return rules.flatMap(entriesOf);
  if (typeof rules === 'string') {
    return /^\s*none\s*$/i.test(rules) ? [] : (rules.match(/[^\s,;]+/g) ?? []).map((name) => [name, true]);
  }
  if (!isFields(rules))
    throw new InputError(
      placed(atPath('rules'), msg('{found} is not the id of a rule.', { found: quote(String(rules)) })),
    );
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
  const fault = msg("give true, false or the rule's options, not {found}.", { found: quote(word) });
  throw new InputError(placed(atPath(`rules.${rule.id}`), fault));
}
