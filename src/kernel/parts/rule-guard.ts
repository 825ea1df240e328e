// A rule's code runs inside these guards, so that a mistake stops the game at once and names its author's line.
import { InputError } from '../files/input-error.ts';
import { parseWith, type Schema } from '../files/schema.ts';
import { messageOf } from '../files/thrown.ts';
import { inEnglish } from '../text/worded.ts';
import type { Procedure } from './frame.ts';
import type { Hook, HookTable, ModifierHook } from './hooks.ts';
import type { Query } from './question.ts';
import { RuleFault, Runaway, type Origin } from './rule-fault.ts';
import type { RuleContext } from './rule.ts';
import type { GameTypes } from './types.ts';

type Run = (a?: unknown, b?: unknown, c?: unknown) => unknown;
type Runs = Readonly<Record<string, Run>>;
type Context = RuleContext<GameTypes>;

interface Code {
  readonly text: unknown;
  readonly modify?: object;
  readonly on?: object;
  readonly actions?: readonly { readonly type: string }[];
  readonly frames?: readonly (Procedure | Query)[];
  readonly hints?: unknown;
}

/** A result's shape is checked this many times. After that, a simulation pays only to see that there is a result. */
const FULL_CHECKS = 500;
/** What a hook may not read if its answer is kept for the whole set-up. */
const CHANGING = ['world', 'derived', 'state', 'stack', 'outcome', 'decisions', 'seat', 'stream'];

export function guarded<C extends Code>(code: C, origin: Origin, table: HookTable | undefined): C {
  const isPlain = typeof code.text === 'string';

  const blame =
    (what: string, own: Run): Blame =>
    (error) => {
      const isNamed = error instanceof RuleFault || error instanceof Runaway || error instanceof InputError;
      return isNamed ? error : origin.fault(`${what}: ${explained(error)}`, own, error);
    };
  const guard = (what: string, own: Run, run: Run = own): Run => caught(run, blame(what, own));

  const guardEach = <Part extends object>(part: Part, of: string): Part => {
    const runs = Object.entries(part).filter((entry): entry is [string, Run] => typeof entry[1] === 'function');
    const guards = runs.map(([name, run]) => [name, guard(`In "${name}"${of}`, run, run.bind(part))] as const);
    return { ...part, ...Object.fromEntries(guards) };
  };

  const guardHooks = <H extends Hook>(
    own: object = {},
    hooks: Readonly<Record<string, H>> = {},
    adapt: Adapt<H>,
  ): Runs =>
    Object.fromEntries(
      Object.entries(own as Runs).flatMap(([used, run]) => {
        const [name, hook] = Object.entries(hooks).find(([, { formerly }]) => formerly === used) ?? [used, hooks[used]];
        const guarded = adapt(run, hook, isPlain && hook?.worded === true, blame(`In the hook "${used}"`, run));
        return [name, ...(hook?.formerly ? [hook.formerly] : [])].map((each) => [each, guarded] as const);
      }),
    );

  const hints = code.hints as Run | undefined;
  return {
    ...guardEach(code, ''),
    modify: guardHooks(code.modify, table?.modify, modifier),
    on: guardHooks(code.on, table?.on, trigger),
    hints: hints && guard('In "hints"', hints, hinter(hints, table?.hint)),
    actions: code.actions?.map((action) => guardEach(action, ` of the action "${action.type}"`)),
    frames: code.frames?.map((frame) => {
      const { kind } = frame;
      if ('spec' in frame) return { kind, spec: guardEach(frame.spec as object, ` of the question "${kind}"`) };
      const steps = frame.steps.map(({ name, run }) => ({
        name,
        run: guard(`In the step "${name}" of "${kind}"`, run as Run),
      }));
      return { kind, steps };
    }),
  };
}

/** Gives the error to throw for one that a rule's code threw. */
type Blame = (error: unknown) => Error;
type Adapt<H> = (run: Run, hook: H | undefined, plain: boolean, blame: Blame) => Run;

function caught(run: Run, blame: Blame): Run {
  return (a, b, c) => {
    try {
      return run(a, b, c);
    } catch (error) {
      throw blame(error);
    }
  };
}

const trigger: Adapt<Hook> = (run, _hook, plain, blame) =>
  caught(plain ? (args, rule) => run(inEnglish(args), rule) : run, blame);

/** Modifiers are called far more often than anything else of a rule's, so one function does all of their guarding. */
const modifier: Adapt<ModifierHook> = (run, hook, plain, blame) => {
  const isFixed = hook?.fixed === true;
  let checks = hook?.value ? FULL_CHECKS : 0;
  const checked = (result: unknown): unknown => {
    if (result === undefined) throw new Error('it returned nothing. To change nothing, return the value as it came.');
    if (Number.isNaN(result)) throw new Error('it returned NaN, which is not a number.');
    if (hook && checks > 0) {
      check(hook.value, result);
      checks--;
    }
    return result;
  };
  return (value, args, rule) => {
    try {
      const given = plain ? inEnglish(value) : value;
      const result = run(given, plain ? inEnglish(args) : args, isFixed ? fixed(rule as Context) : rule);
      return result === given ? value : checked(result);
    } catch (error) {
      throw blame(error);
    }
  };
};

function hinter(run: Run, hint: Schema<unknown> | undefined): Run {
  let checks = FULL_CHECKS;
  return (rule, seat) => {
    const hints = run(rule, seat);
    if (!Array.isArray(hints)) throw new Error('it should return a list of hints, or [] for none.');
    if (hint && checks > 0) {
      for (const each of hints) check(hint, each);
      checks -= hints.length;
    }
    return hints as unknown;
  };
}

function check(schema: Schema<unknown>, result: unknown): void {
  try {
    parseWith(schema, result);
  } catch (cause) {
    throw new Error(`what it returned has the wrong shape. ${messageOf(cause)}`, { cause });
  }
}

function explained(error: unknown): string {
  const why = messageOf(error);
  const isFrozen =
    error instanceof TypeError && /read.?only|not extensible|delete property|non-configurable/i.test(why);
  return isFrozen ? `it changes the content or an option, which all games share. Use a modifier. (${why})` : why;
}

const fixedContexts = new WeakMap<Context, Context>();

/** A rule's context, with everything that changes in play out of reach. */
function fixed(rule: Context): Context {
  const known = fixedContexts.get(rule) ?? withoutPlay(rule);
  fixedContexts.set(rule, known);
  return known;
}

function withoutPlay({ game, options, fire }: Context): Context {
  const refuse = (name: string): never => {
    throw new Error(`it reads "${name}", but its answer is kept for every game. Read only the content and options.`);
  };
  const get = (_target: unknown, name: string): unknown => {
    if (CHANGING.includes(name)) refuse(`game.${name}`);
    if (name === 'rule') return (rule: Parameters<typeof game.rule>[0]) => fixed(game.rule(rule));
    const part: unknown = Reflect.get(game, name);
    return typeof part === 'function' ? (part as Run).bind(game) : part;
  };
  return {
    game: new Proxy<typeof game>(game, { get }),
    options,
    fire,
    get state() {
      return refuse('state');
    },
  };
}
