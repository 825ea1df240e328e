import {
  BASE,
  createSetup,
  definitionFor,
  dependentsOf,
  equal,
  findMode,
  findRule,
  InputError,
  msg,
  selectRules,
  type GameDefinition,
  type OptionRequest,
  type Setup,
  type SetupRequest,
  type Text,
} from '../kernel/index.ts';
import { titleOf } from './labels.ts';

/** Two set-ups that differ in their house rules or base numbers alone. */
export interface Contrast {
  /** What is being compared: a rule's id, a setting, or a rule set's name. */
  readonly rule: string;
  /** What to call it in a sentence. */
  readonly title: Text;
  readonly off: Setup;
  readonly on: Setup;
  /** The rules that go off with it, because they need it. */
  readonly alsoOff: readonly string[];
}

/** The rules that a study may name: the game's, the request's own, and those of the gallery that either names. */
export function rulesFor(
  definition: GameDefinition,
  request: SetupRequest,
  ...names: string[]
): GameDefinition['rules'] {
  return definitionFor(definitionFor(definition, request), { rules: names }).rules;
}

export const isBase = (name: string): boolean => name.trim().toLowerCase() === BASE;

function idsOf(definition: GameDefinition, request: SetupRequest): string[] {
  const { id: mode } = findMode(definition.modes, request.mode);
  return Object.keys(selectRules(rulesFor(definition, request), mode, request.rules));
}

/** The request with just these rules, and just their options. */
function withOnly(definition: GameDefinition, request: SetupRequest, rules: readonly string[]): Setup {
  const options = Object.entries(request.options ?? {}).filter(([id]) => id === BASE || rules.includes(id));
  return createSetup(definition, { ...request, rules, options: Object.fromEntries(options) });
}

/** The request with the usual base numbers, and with its own. */
function baseContrast(definition: GameDefinition, request: SetupRequest): Contrast {
  const on = createSetup(definition, request);
  if (!on.base) throw new InputError('There is nothing to compare: no base number is changed.');
  const off = createSetup(definition, { ...request, options: { ...request.options, [BASE]: {} } });
  return { rule: BASE, title: msg('Tweaking the base numbers'), off, on, alsoOff: [] };
}

/** One rule off and on, with the request's other rules on in both. The rule `base` is its changes to the base numbers. */
export function ruleContrast(definition: GameDefinition, request: SetupRequest, name: string): Contrast {
  if (isBase(name)) return baseContrast(definition, request);
  const rules = rulesFor(definition, request, name);
  const rule = findRule(rules, name);
  const { id } = rule;
  const on = createSetup(definition, { ...request, rules: [...idsOf(definition, request), id] });
  const ids = Object.keys(on.rules);
  const gone = dependentsOf(rules, ids, id);
  const off = withOnly(
    definition,
    request,
    ids.filter((each) => !gone.includes(each)),
  );
  return { rule: id, title: titleOf(rule), off, on, alsoOff: gone.filter((each) => each !== id) };
}

/** The request as it is, and with some options changed. */
export function optionContrast(
  definition: GameDefinition,
  request: SetupRequest,
  name: string,
  options: OptionRequest,
): Contrast {
  const rules = [...idsOf(definition, request), ...Object.keys(options).filter((id) => id !== BASE)];
  const [off, on] = [request.options, options].map((each) =>
    createSetup(definition, { ...request, rules, options: each }),
  );
  return differing({ rule: name, title: name, off: off as Setup, on: on as Setup, alsoOff: [] });
}

/** The request's own rule set, as "on", against another. */
export function ruleSetContrast(
  definition: GameDefinition,
  request: SetupRequest,
  name: string,
  other: Pick<SetupRequest, 'rules' | 'options' | 'own'>,
): Contrast {
  const off = createSetup(definition, { ...request, rules: other.rules, options: other.options, own: other.own });
  return differing({ rule: name, title: msg('This rule set'), off, on: createSetup(definition, request), alsoOff: [] });
}

function differing(contrast: Contrast): Contrast {
  if (changedRules(contrast).length > 0 || !equal(contrast.off.numbers, contrast.on.numbers)) return contrast;
  throw new InputError(`There is nothing to compare: ${contrast.rule} gives the same rules and options on both sides.`);
}

/** The rules that are not the same on both sides. */
export function changedRules({ off, on }: Contrast): string[] {
  const ruleIn = ({ rules, own }: Setup, id: string) => [rules[id], own?.find((data) => data.id === id)];
  return Object.keys({ ...off.rules, ...on.rules }).filter((id) => !equal(ruleIn(off, id), ruleIn(on, id)));
}
