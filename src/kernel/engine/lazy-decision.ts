import type { Menu } from '../parts/action.ts';
import type { Asked } from '../parts/question.ts';
import type { Choice, GameTypes, Seat } from '../parts/types.ts';
import type { Decision } from './decision.ts';
import type { Game } from './game.ts';

/** A decision among a game's actions that lists each only when asked, and so only while the decision is open. */
export class LazyDecision<T extends GameTypes> implements Decision {
  readonly seat: Seat;
  readonly default: Choice;
  readonly #game: Game<T>;
  readonly #menu: Menu<T>;
  readonly #lists = new Map<string, readonly Choice[]>();
  #all: readonly Choice[] | undefined;

  constructor(
    game: Game<T>,
    menu: Menu<T>,
    readonly id: number,
    readonly kind: string,
    readonly fields: Asked,
  ) {
    this.#game = game;
    this.#menu = menu;
    this.seat = fields.seat;
    this.default = this.#first();
  }

  get choices(): readonly Choice[] {
    if (this.#all) return this.#all;
    const all: Choice[] = [];
    for (const { action } of this.#game.edition.actions) all.push(...this.ofType(action.type));
    return (this.#all = all);
  }

  /** Whether there is no choice but the default. It looks from the end, since a game's longest lists come first. */
  get isForced(): boolean {
    return !this.#game.edition.actions.findLast(({ action }) =>
      this.ofType(action.type).some((choice) => choice !== this.default),
    );
  }

  ofType(type: string): readonly Choice[] {
    let list = this.#lists.get(type);
    if (!list) this.#lists.set(type, (list = this.#list(type)));
    return list;
  }

  #list(type: string): readonly Choice[] {
    if (this.#game.decisionIds.first > this.id) throw new Error('A lazy game lists only the choices that are open.');
    const owned = this.#game.edition.findAction(type);
    return owned ? this.#menu.choicesOf(owned.action) : [];
  }

  #first(): Choice {
    for (const { action } of this.#game.edition.actions) {
      const [first] = this.ofType(action.type);
      if (first) return first;
    }
    throw new Error(`The question "${this.kind}" has no legal choice for seat ${this.seat}.`);
  }
}
