import type { RuleContext } from '../parts/rule.ts';
import type { GameTypes } from '../parts/types.ts';
import type { ActiveRule } from './edition.ts';
import type { Game } from './game.ts';

/** One rule's handle on one game. */
export class ActiveContext<T extends GameTypes> implements RuleContext<T> {
  readonly options: unknown;
  readonly #rule: ActiveRule<T>;
  readonly #states: Readonly<Record<string, unknown>>;
  #state: unknown;

  constructor(
    readonly game: Game<T>,
    rule: ActiveRule<T>,
    states: Readonly<Record<string, unknown>>,
  ) {
    this.options = rule.options;
    this.#rule = rule;
    this.#states = states;
  }

  get state(): unknown {
    return (this.#state ??= this.#states[this.#rule.id]);
  }

  /** A getter, so that a rule may take it apart from the context. */
  get fire(): () => void {
    return () => this.game.fire(this.#rule);
  }
}
