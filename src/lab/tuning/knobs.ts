// The whole numbers of a set-up that can be varied: the options of its rules, and its base numbers.
import { BASE, createSetup, english, findMode, findName, findRule, InputError } from '../../kernel/index.ts';
import { must, option, quote, readOption, selectRules, term, within } from '../../kernel/index.ts';
import type { GameDefinition, OptionRequest, RuleInfo, Setup, SetupRequest, Text } from '../../kernel/index.ts';
import { isBase, rulesFor } from '../contrast.ts';

export const MOST_KNOBS = 3;

export interface Knob {
  /** `rule.option` or `base.NAME`. */
  readonly name: string;
  readonly title: Text;
  /** Its rule's title, or its part of the base game. */
  readonly group: Text;
  readonly min: number;
  readonly max: number;
  /** Its value in the set-up as it stands. */
  readonly now: number;
}

/** A knob, and the part of its range that is searched. */
export interface Range extends Knob {
  readonly from: number;
  readonly to: number;
}

/** By the names of knobs. */
export type Values = Readonly<Record<string, number>>;

/** The rule whose option a name is, or `base`. */
export const ownerOf = (name: string): string =>
  name
    .replace(/[.=].*/s, '')
    .trim()
    .toLowerCase();

function optionKnobs({ id, title: group, options }: RuleInfo, { rules }: Setup): Knob[] {
  return Object.entries(options).flatMap(([name, spec]) => {
    if (spec.kind !== 'integer') return [];
    const { label, min, max } = spec;
    return { name: `${id}.${name}`, title: term(label), group: term(group), min, max, now: Number(rules[id]?.[name]) };
  });
}

function baseKnobs({ numbers = {} }: GameDefinition, { base, content }: Setup): Knob[] {
  return Object.entries(numbers).map(([name, number]) => ({
    name: `${BASE}.${name}`,
    title: number.title,
    group: number.group,
    min: number.min,
    max: number.max,
    now: base?.[name] ?? number.get(content),
  }));
}

/** The options of the rules that are on, and then the base numbers. */
export function knobsOf(definition: GameDefinition, request: SetupRequest): Knob[] {
  const setup = createSetup(definition, request);
  const rules = rulesFor(definition, request).filter(({ id }) => Object.hasOwn(setup.rules, id));
  return [...rules.flatMap((rule) => optionKnobs(rule, setup)), ...baseKnobs(definition, setup)];
}

/** The request with the rules that these names belong to turned on. */
export function withOwners(definition: GameDefinition, request: SetupRequest, names: readonly string[]): SetupRequest {
  const { id: mode } = findMode(definition.modes, request.mode);
  const on = Object.keys(selectRules(rulesFor(definition, request), mode, request.rules));
  return { ...request, rules: [...on, ...names.map(ownerOf).filter((owner) => !isBase(owner))] };
}

export const settingsOf = (values: Values): string[] => Object.entries(values).map((entry) => entry.join('='));

export function withValues(options: OptionRequest, values: Values): OptionRequest {
  return Object.entries(values).reduce((all, [name, value]) => {
    const owner = ownerOf(name);
    return { ...all, [owner]: { ...all[owner], [name.slice(owner.length + 1)]: value } };
  }, options);
}

export function setupWith(definition: GameDefinition, request: SetupRequest, values: Values): Setup {
  const options = withValues(request.options ?? {}, values);
  return within(`With ${settingsOf(values).join(', ')}`, () => createSetup(definition, { ...request, options }));
}

function findKnob(definition: GameDefinition, request: SetupRequest, owner: string, part: string): Knob {
  const rule = isBase(owner) ? undefined : findRule(rulesFor(definition, request, owner), owner);
  const name = rule
    ? `${rule.id}.${findName('option', part, Object.keys(rule.options))}`
    : `${BASE}.${findName('base number', part, Object.keys(definition.numbers ?? {}))}`;
  const knob = knobsOf(definition, withOwners(definition, request, [name])).find((each) => each.name === name);
  if (knob) return knob;
  throw new InputError(`It is not a number. Try its values with "compare --rule ${name}=VALUE".`);
}

function readRange(definition: GameDefinition, request: SetupRequest, text: string): Range {
  const [, owner, part, ...ends] = /^\s*([^.=\s]+)\.([^=\s]+)\s*=([^.]+)\.\.([^.]+)$/.exec(text) ?? [];
  if (!owner || !part) throw new InputError(`${quote(text)} should have the form rule.option=A..B or base.NAME=A..B.`);
  return within(`${owner}.${part}`, () => {
    const knob = findKnob(definition, request, owner, part);
    const spec = option.integer(english(knob.title), knob.min, knob.min, knob.max);
    const [from, to] = ends.map((end) => Number(readOption(spec, end))).sort((a, b) => a - b);
    return { ...knob, from: must(from), to: must(to) };
  });
}

/** Checks ranges that were typed as `NAME=A..B`. */
export function readRanges(definition: GameDefinition, request: SetupRequest, texts: readonly string[]): Range[] {
  if (texts.length === 0 || texts.length > MOST_KNOBS)
    throw new InputError(`Vary from 1 to ${MOST_KNOBS} numbers, not ${texts.length}.`);
  const ranges = texts.map((text) => readRange(definition, request, text));
  const twice = ranges.find(({ name }, index) => ranges.slice(0, index).some((other) => other.name === name));
  if (twice) throw new InputError(`${twice.name} is varied twice.`);
  return ranges;
}
