import {
  createSetup,
  dependentsOf,
  equal,
  findMode,
  findRule,
  InputError,
  selectRules,
  type GameDefinition,
  type OptionRequest,
  type Setup,
  type SetupRequest,
} from '../kernel/index.ts';

/** Two set-ups that differ in their house rules alone. */
export interface Contrast {
  /** What is being compared: a rule's id, a setting, or a rule set's name. */
  readonly rule: string;
  /** What to call it in a sentence. */
  readonly title: string;
  readonly off: Setup;
  readonly on: Setup;
  /** The rules that go off with it, because they need it. */
  readonly alsoOff: readonly string[];
}

function idsOf(definition: GameDefinition, request: SetupRequest): string[] {
  return Object.keys(selectRules(definition.rules, findMode(definition.modes, request.mode).id, request.rules));
}

/** The request with just these rules, and just their options. */
function withOnly(definition: GameDefinition, request: SetupRequest, rules: readonly string[]): Setup {
  const options = Object.entries(request.options ?? {}).filter(([id]) => rules.includes(id));
  return createSetup(definition, { ...request, rules, options: Object.fromEntries(options) });
}

/** One rule off and on, with the request's other rules on in both. */
export function ruleContrast(definition: GameDefinition, request: SetupRequest, name: string): Contrast {
  const { id, title } = findRule(definition.rules, name);
  const on = createSetup(definition, { ...request, rules: [...idsOf(definition, request), id] });
  const ids = Object.keys(on.rules);
  const gone = dependentsOf(definition.rules, ids, id);
  const off = withOnly(
    definition,
    request,
    ids.filter((each) => !gone.includes(each)),
  );
  return { rule: id, title, off, on, alsoOff: gone.filter((each) => each !== id) };
}

/** The request as it is, and with some options changed. */
export function optionContrast(
  definition: GameDefinition,
  request: SetupRequest,
  name: string,
  options: OptionRequest,
): Contrast {
  const rules = [...idsOf(definition, request), ...Object.keys(options)];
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
  other: Pick<SetupRequest, 'rules' | 'options'>,
): Contrast {
  const off = createSetup(definition, { ...request, rules: other.rules, options: other.options });
  return differing({ rule: name, title: 'This rule set', off, on: createSetup(definition, request), alsoOff: [] });
}

function differing(contrast: Contrast): Contrast {
  if (!equal(contrast.off.rules, contrast.on.rules)) return contrast;
  throw new InputError(`There is nothing to compare: ${contrast.rule} gives the same rules and options on both sides.`);
}

/** The rules that are not the same on both sides. */
export function changedRules({ off, on }: Contrast): string[] {
  return Object.keys({ ...off.rules, ...on.rules }).filter((id) => !equal(off.rules[id], on.rules[id]));
}
