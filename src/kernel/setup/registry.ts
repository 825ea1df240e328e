import { didYouMean, findName, InputError } from '../files/input-error.ts';
import type { GameDefinition } from '../parts/definition.ts';
import type { Rule } from '../parts/rule.ts';
import type { GameTypes } from '../parts/types.ts';
import { english } from '../text/language.ts';
import { msg } from '../text/message.ts';

/** What stands for the game itself, among the ids of rules. */
export const BASE = 'base';

export type GameLoader = () => Promise<GameDefinition>;

/** Forgets a game's own types, for a host that runs any game. */
export function anyGame<T extends GameTypes>(definition: GameDefinition<T>): GameDefinition {
  return definition;
}

/** The game with more house rules to choose from. */
export function withRules<T extends GameTypes>(
  definition: GameDefinition<T>,
  added: readonly Rule<T>[],
): GameDefinition<T> {
  const rules = [...definition.rules, ...added];
  const ids = rules.map(({ id }) => id);
  const modeIds = definition.modes.map((mode) => mode.id);
  for (const { id, needs, modes = [] } of added) {
    if (ids.indexOf(id) !== ids.lastIndexOf(id))
      throw new InputError(msg('There is already a rule with the id "{id}".', { id }));
    if (id === BASE) throw new InputError(`No rule may have the id "${id}", which stands for the game itself.`);
    const checkNames = (relation: string, names: readonly string[], known: readonly string[]): void => {
      const missing = names.find((name) => !known.includes(name));
      if (missing === undefined) return;
      const fault = `The rule "${id}" ${relation} "${missing}", which ${definition.title} does not have.`;
      throw new InputError(`${fault} ${english(didYouMean(missing, known))}`);
    };
    checkNames('needs', needs, ids);
    checkNames('is for the mode', modes, modeIds);
  }
  return { ...definition, rules };
}

/** The games that a host can run, each loaded when it is first wanted. */
export class Registry {
  readonly #loaders: Readonly<Record<string, GameLoader>>;
  readonly #loaded = new Map<string, Promise<GameDefinition>>();

  constructor(loaders: Readonly<Record<string, GameLoader>>) {
    this.#loaders = loaders;
  }

  get ids(): string[] {
    return Object.keys(this.#loaders);
  }

  async load(name: string): Promise<GameDefinition> {
    const id = findName('game', name, this.ids);
    const loading = this.#loaded.get(id) ?? (this.#loaders[id] as GameLoader)();
    this.#loaded.set(id, loading);
    // A failed load, as when the network is down, is tried again next time.
    loading.catch(() => this.#loaded.delete(id));
    return loading;
  }

  /** The ids of the games that are not just as they are in a registry that this one was made from. None is loaded. */
  changedFrom(original: Registry): string[] {
    return this.ids.filter((id) => this.#loaders[id] !== original.#loaders[id]);
  }

  /** A registry that also has these games. */
  withGames(loaders: Readonly<Record<string, GameLoader>>): Registry {
    return new Registry({ ...this.#loaders, ...loaders });
  }

  /** A registry in which each of these rules is a switch of its game. */
  withRules(rules: readonly Rule[]): Registry {
    const games = new Set(rules.map((rule) => findName('game', rule.game, this.ids)));
    const loaders = [...games].map((id): [string, GameLoader] => {
      const own = rules.filter((rule) => rule.game === id).map((rule) => ({ ...rule, isPlugin: true }));
      return [id, async () => withRules(await this.load(id), own)];
    });
    return this.withGames(Object.fromEntries(loaders));
  }
}
