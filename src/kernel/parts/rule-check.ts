// What the compiler checks of a rule in TypeScript is checked here for one in JavaScript.
import { didYouMean, InputError, within } from '../files/input-error.ts';
import { quote } from '../files/text.ts';
import { english } from '../text/language.ts';
import { isMessage } from '../text/message.ts';
import { checkAtTable } from './at-table.ts';
import type { Hook, HookTable } from './hooks.ts';
import type { Option } from './option.ts';
import { checkPrint } from './rule-print.ts';
import { checkScene } from './rule-scene.ts';

const RULE_ID = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;
const REQUIRED = ['title', 'text', 'credit'];
const GROUPS = ['modify', 'on'] as const;

/** The fields of a `RuleSpec`, and what each holds. */
const FIELDS = {
  id: 'text',
  title: 'text',
  text: 'text',
  credit: 'text',
  sourceHeading: 'text',
  rulings: 'a list',
  options: 'an object',
  needs: 'a list',
  modes: 'a list',
  features: 'a list',
  table: 'an object',
  scene: 'an object',
  print: 'an object',
  data: 'an object',
  remix: 'an object',
  priority: 'a number',
  caveat: 'text',
  wordings: 'an object',
  numbers: 'a function',
  state: 'a function',
  modify: 'an object',
  on: 'an object',
  actions: 'a list',
  frames: 'a list',
  upgrades: 'a list',
  view: 'a function',
  markers: 'a function',
  redeal: 'a function',
  hints: 'a function',
} as const;

type RuleField = keyof typeof FIELDS;
type Group = (typeof GROUPS)[number];
type Spec = Partial<Record<Group, object>> & {
  readonly id: string;
  readonly options?: object;
  readonly table?: object;
  readonly scene?: unknown;
  readonly print?: unknown;
};

export function checkRuleSpec(spec: Spec, hooks: HookTable | undefined): void {
  const { id, options = {} } = spec;
  if (typeof id !== 'string' || !RULE_ID.test(id)) {
    throw new InputError(`A rule's id is lower-case words joined by hyphens, which "${id}" is not.`);
  }
  within(`The rule "${id}"`, () => {
    for (const [name, value] of Object.entries(spec)) checkField(name, value, hooks);
    const missing = REQUIRED.find((name) => !(name in spec));
    if (missing) throw new InputError(`It needs a "${missing}".`);
    for (const group of GROUPS) {
      for (const [name, run] of Object.entries(spec[group] ?? {})) checkHook(group, name, run, hooks);
    }
    for (const [name, value] of Object.entries(options)) {
      if (kindOf(value) === 'an object' && 'kind' in value) continue;
      throw new InputError(`The option "${name}" should be made with option.flag, integer, oneOf or someOf.`);
    }
    if (spec.scene) checkScene(spec.scene);
    if (spec.print) checkPrint(spec.print);
    if (spec.table) checkAtTable(spec.table, options as Record<string, Option>);
  });
}

function checkField(name: string, value: unknown, hooks: HookTable | undefined): void {
  if (!Object.hasOwn(FIELDS, name)) {
    throw new InputError(
      misplaced(name, hooks) ?? `Unknown field ${quote(name)}. ${english(didYouMean(name, Object.keys(FIELDS)))}`,
    );
  }
  const kind = FIELDS[name as RuleField];
  if (value !== undefined && kindOf(value) !== kind) throw new InputError(`"${name}" should be ${kind}.`);
}

function checkHook(group: Group, name: string, run: unknown, hooks: HookTable | undefined): void {
  if (hooks && !namesIn(hooks[group]).includes(name)) {
    const unknown = `Unknown hook ${quote(name)} under "${group}". ${english(didYouMean(name, namesIn(hooks[group])))}`;
    throw new InputError(misplaced(name, hooks) ?? unknown);
  }
  if (typeof run !== 'function') throw new InputError(`The hook "${name}" should be a function.`);
}

function misplaced(name: string, hooks: HookTable | undefined): string | undefined {
  const home = GROUPS.find((group) => hooks && namesIn(hooks[group]).includes(name));
  return home && `The hook "${name}" belongs under "${home}".`;
}

function namesIn(hooks: HookTable[Group]): string[] {
  return Object.entries<Hook>(hooks).flatMap(([name, { formerly }]) => (formerly ? [name, formerly] : [name]));
}

function kindOf(value: unknown): string {
  if (typeof value === 'string' || isMessage(value)) return 'text';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : `a ${typeof value}`;
}
