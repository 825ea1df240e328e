// Effects run one at a time in a frame, so that all that one sets off is over before the next begins.
import { done, goto, msg, must, type Game, type GameTypes, type Kit, type Procedure } from '../../kernel/index.ts';
import type { FrameKind, Text, Work } from '../../kernel/index.ts';
import { RULE_LIMITS } from '../language/limits.ts';
import { envOf, type Context, type Env, type Roles } from './env.ts';
import type { Outlook } from './forecast.ts';

export interface Effect<T extends GameTypes> {
  /** It may push work. What it returns is done last, and its result goes to `resume`. */
  run(env: Env<T>): Work | void;
  resume?(env: Env<T>, result: never): void;
  /** It only keeps the rule's own books, and so may run in the middle of anything. */
  readonly instant?: boolean;
  /** In place of its own words, or nothing for those. With `stale`, an earlier effect may have changed what it reads. */
  foresee?(env: Env<T>, stale: boolean): Outlook[] | undefined;
}

/** A list of effects. */
export interface Block<T extends GameTypes> {
  readonly instant: boolean;
  /** Sets them going. Those that are instant and come first are done at once. */
  start(env: Env<T>): void;
  /** Sets them going for each, and lets one be over before the next begins. */
  startEach(envs: readonly Env<T>[]): void;
  foresee(env: Env<T>, stale?: boolean): Outlook[];
}

export interface Step extends Effect<GameTypes> {
  /** How many effects it counts as. */
  readonly weight: number;
  foresee(env: Env, stale: boolean): Outlook[];
  /** Its own words, whatever lies inside it. */
  outlook(env: Env, stale: boolean): Outlook;
}

interface Running {
  /** The path of the list in the rule. */
  readonly at: string;
  readonly roles: Roles;
  next: number;
}

const TOO_DEEP = msg('it set itself off more than {most} times over', { most: RULE_LIMITS.chain });
const TOO_MUCH = msg('it had more than {most} things to do at once', { most: RULE_LIMITS.effects });
const TOO_MANY = msg('more than {most} things were waiting to happen', { most: RULE_LIMITS.waiting });

/** Runs the effects of one rule, and stops the rule if it passes a limit. */
export class Effects {
  readonly #lists = new Map<string, { readonly steps: readonly Step[]; readonly isOutermost: boolean }>();
  /** What has been done since the last decision. A game restored at a decision rightly starts from nothing. */
  readonly #spent = new WeakMap<Game, { decision: number; effects: number }>();
  readonly #frame: FrameKind<Running>;
  /** The inner effects that the preview now being made has looked at. */
  #foreseen: number | undefined;

  constructor(
    kit: Kit<GameTypes>,
    private readonly rule: { readonly id: string; readonly title: Text },
    contextOf: (game: Game) => Context<GameTypes>,
  ) {
    const stepOf = ({ at, next }: Running): Step | undefined => this.#lists.get(at)?.steps[next];
    this.#frame = kit
      .frame<Running>(`${rule.id}:effects`)
      .step('begin', (game, fields) => {
        if (this.#isOutermost(fields) && this.#depth(game) >= RULE_LIMITS.chain) this.#stop(contextOf(game), TOO_DEEP);
      })
      .step('run', (game, fields) => {
        const [step, env] = [must(stepOf(fields), 'an effect'), envOf(contextOf(game), fields.roles)];
        return this.#spend(env, step.weight) ? step.run(env) : done;
      })
      .step('resume', (game, fields, result) => {
        const env = envOf(contextOf(game), fields.roles);
        if (result !== undefined && !env.rule.state.stopped) stepOf(fields)?.resume?.(env, result as never);
        fields.next++;
        return stepOf(fields) ? goto('run') : done;
      });
  }

  get frame(): Procedure {
    return this.#frame;
  }

  block(at: string, steps: readonly Step[], isOutermost: boolean): Block<GameTypes> {
    this.#lists.set(at, { steps, isOutermost });
    const instant = steps.every((step) => step.instant);
    const leading = instant
      ? steps
      : steps.slice(
          0,
          steps.findIndex((step) => !step.instant),
        );
    const start = (env: Env): void => {
      for (const step of leading) if (this.#spend(env, step.weight)) step.run(env);
      if (!instant && this.#spend(env, 0)) env.game.push(this.#frame({ at, roles: env.roles, next: leading.length }));
    };
    return {
      instant,
      start,
      startEach: (envs) => {
        if (instant) return envs.forEach(start);
        for (const env of envs) if (this.#spend(env, 1)) env.game.push(this.#frame({ at, roles: env.roles, next: 0 }));
      },
      foresee: (env, stale = false) => this.#foresee(steps, env, stale),
    };
  }

  /** Loops and rolls multiply a preview's lines. Past a limit, it has the outermost effects' own words instead. */
  #foresee(steps: readonly Step[], env: Env, stale: boolean): Outlook[] {
    const inDetail = (): Outlook[] => steps.flatMap((step, index) => step.foresee(env, stale || index > 0));
    if (this.#foreseen !== undefined) {
      this.#foreseen += steps.length;
      return this.#foreseen > RULE_LIMITS.foreseen ? [] : inDetail();
    }
    try {
      this.#foreseen = 0;
      const outlooks = inDetail();
      return this.#foreseen > RULE_LIMITS.foreseen ? steps.map((step) => step.outlook(env, true)) : outlooks;
    } finally {
      this.#foreseen = undefined;
    }
  }

  #isOutermost({ at }: Running): boolean {
    return must(this.#lists.get(at), 'a list of effects').isOutermost;
  }

  #depth(game: Game): number {
    const begun = game.stack.filter(({ kind, step }) => kind === this.#frame.kind && step !== 'begin');
    return begun.filter(({ fields }) => this.#isOutermost(fields as Running)).length;
  }

  /** Says whether the rule may go on. */
  #spend({ game, rule }: Env, effects: number): boolean {
    const decision = game.decisionIds.first;
    let spent = this.#spent.get(game);
    if (spent?.decision !== decision) this.#spent.set(game, (spent = { decision, effects: 0 }));
    if ((spent.effects += effects) > RULE_LIMITS.effects) this.#stop(rule, TOO_MUCH);
    // One effect can set off many clauses, which all wait their turn.
    if (game.stack.length > RULE_LIMITS.waiting) this.#stop(rule, TOO_MANY);
    return !rule.state.stopped;
  }

  #stop({ game, state }: Context<GameTypes>, why: Text): void {
    if (state.stopped) return;
    const { id, title } = this.rule;
    const text = msg('The house rule “{title}” is stopped, since {why}. The game goes on without it.', { title, why });
    state.stopped = text;
    game.emit({ type: 'rule-stopped', word: () => text }, { rule: id });
  }
}
