import { equal, freeze } from '../data/json.ts';
import { must } from '../data/must.ts';
import { InputError } from '../files/input-error.ts';
import type { Action } from '../parts/action.ts';
import type { GameDefinition } from '../parts/definition.ts';
import type { Procedure } from '../parts/frame.ts';
import type { OptionValues } from '../parts/option.ts';
import type { Query, QuestionSpec } from '../parts/question.ts';
import { realDiceQuestion, rollFrame } from '../parts/roll.ts';
import type { Rule, RuleContext } from '../parts/rule.ts';
import { sequenceFrame } from '../parts/sequence.ts';
import type { GameTypes, Seat } from '../parts/types.ts';
import { withNumbers } from '../setup/base-numbers.ts';
import { withOwnRules } from '../setup/own-rules.ts';
import type { SeatSetup, Setup } from '../setup/setup.ts';
import type { Wordings } from '../text/worded.ts';
import { msg } from '../text/message.ts';

/** A rule that is on. */
export interface ActiveRule<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** Its place in the order of hooks. */
  readonly index: number;
  readonly options: OptionValues;
  readonly code: Rule<T>['code'];
}

export type RuleKey = Pick<ActiveRule, 'id' | 'index'>;

/** How to run a kind of frame, and the rule that it belongs to. It has either steps or a question. */
export interface Runner<T extends GameTypes> {
  readonly kind: string;
  readonly steps: Procedure['steps'] | undefined;
  readonly question: QuestionSpec<T> | undefined;
  readonly rule: RuleKey | undefined;
}

export interface OwnedAction<T extends GameTypes> {
  readonly action: Action<T>;
  readonly rule: RuleKey | undefined;
}

interface Hook<Run> {
  readonly rule: RuleKey;
  readonly run: Run;
}
type ModifierHook<T extends GameTypes> = Hook<(value: unknown, args: unknown, rule: RuleContext<T>) => unknown>;
type TriggerHook<T extends GameTypes> = Hook<(args: unknown, rule: RuleContext<T>) => void>;

/**
 * A game compiled for one set-up: its rules in order, its hooks sorted and its frames indexed. It holds no seed and
 * nothing that changes in play, so any number of games and clones share one.
 */
export class Edition<T extends GameTypes = GameTypes> {
  /** The game, with the rules that the set-up carries. */
  readonly definition: GameDefinition<T>;
  readonly mode: string;
  readonly content: T['content'];
  readonly numbers: Setup['numbers'];
  readonly seatSetups: readonly SeatSetup[];
  readonly seats: readonly Seat[];
  readonly rules: readonly ActiveRule<T>[];
  readonly wordings: Wordings;
  readonly modifiers = new Map<string, ModifierHook<T>[]>();
  readonly triggers = new Map<string, TriggerHook<T>[]>();
  readonly runners = new Map<string, Runner<T>>();
  readonly actions: OwnedAction<T>[] = [];
  /** Filled in by the first game that wants it. */
  derived: T['derived'] | undefined;
  #isClassic: boolean | undefined;
  readonly #actionsByType = new Map<string, OwnedAction<T>>();
  readonly #rulesById: ReadonlyMap<string, ActiveRule<T>>;

  constructor(game: GameDefinition<T>, setup: Omit<Setup<T>, 'seed'>) {
    const definition = (this.definition = withOwnRules(game, setup.own));
    this.mode = setup.mode;
    this.content = freeze(setup.content);
    this.numbers = setup.numbers;
    this.seatSetups = setup.seats;
    this.seats = setup.seats.map((_, seat) => seat);
    this.rules = activate(definition, setup);
    this.wordings = new Map(this.rules.flatMap(({ code }) => [...(code.wordings ?? [])]));
    this.#rulesById = new Map(this.rules.map((rule) => [rule.id, rule]));

    this.#add([rollFrame, sequenceFrame, realDiceQuestion, ...definition.frames], definition.actions);
    for (const rule of this.rules) {
      this.#add(rule.code.frames, rule.code.actions, rule);
      addHooks(this.modifiers, rule, rule.code.modify);
      addHooks(this.triggers, rule, rule.code.on);
    }
  }

  /** Whether it has the classic numbers, but for those that were changed by name. A set-up does not store its tuning. */
  get isClassic(): boolean {
    if (this.#isClassic !== undefined) return this.#isClassic;
    const { definition, mode, seatSetups, content, numbers = {} } = this;
    const classic = definition.classic?.({ mode, seats: seatSetups });
    const expected = classic && withNumbers(definition.numbers, { ...content, ...classic }, numbers);
    return (this.#isClassic = equal(expected, content));
  }

  runner(kind: string): Runner<T> {
    const runner = this.runners.get(kind);
    if (!runner) throw new Error(`The frame "${kind}" is not in the "frames" of the game, or of a rule that is on.`);
    return runner;
  }

  findAction(type: string): OwnedAction<T> | undefined {
    return this.#actionsByType.get(type);
  }

  action(type: string): OwnedAction<T> {
    const action = this.findAction(type);
    if (!action) throw new Error(`There is no action of the type "${type}".`);
    return action;
  }

  rule(id: string): ActiveRule<T> {
    const rule = this.#rulesById.get(id);
    if (!rule) throw new Error(`The rule "${id}" is off. A rule that reads another must list it in "needs".`);
    return rule;
  }

  #add(frames: readonly (Procedure | Query)[] = [], actions: readonly Action<T>[] = [], rule?: RuleKey): void {
    for (const frame of frames) {
      const steps = 'steps' in frame ? frame.steps : undefined;
      const question = 'spec' in frame ? (frame.spec as QuestionSpec<T>) : undefined;
      if (this.runners.has(frame.kind)) throw new Error(`Two frames have the kind "${frame.kind}".`);
      this.runners.set(frame.kind, { kind: frame.kind, steps, question, rule });
    }
    for (const action of actions) {
      if (this.#actionsByType.has(action.type)) throw new Error(`Two actions have the type "${action.type}".`);
      this.#actionsByType.set(action.type, { action, rule });
      this.actions.push({ action, rule });
    }
  }
}

function activate<T extends GameTypes>(definition: GameDefinition<T>, setup: Pick<Setup, 'rules'>): ActiveRule<T>[] {
  return Object.keys(setup.rules)
    .map((id) => {
      const rule = definition.rules.find((each) => each.id === id);
      if (rule) return rule;
      throw new InputError(
        msg('This game uses the house rule "{id}", which is not built in. Load the plug-in that has it.', { id }),
      );
    })
    .sort((a, b) => (a.code.priority ?? 0) - (b.code.priority ?? 0) || (a.id < b.id ? -1 : 1))
    .map(({ id, code }, index) => ({ id, index, options: freeze(must(setup.rules[id])), code }));
}

function addHooks<Run>(table: Map<string, Hook<Run>[]>, rule: RuleKey, hooks: object = {}): void {
  for (const [name, run] of Object.entries(hooks) as [string, Run][]) {
    table.set(name, [...(table.get(name) ?? []), { rule, run }]);
  }
}
