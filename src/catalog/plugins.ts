import {
  didYouMean,
  english,
  InputError,
  messageOf,
  setSource,
  within,
  type GameDefinition,
  type Registry,
  type Rule,
} from '../kernel/index.ts';

/** What a plug-in may import. It is handed the host's own copy, wherever its file lies and wherever it runs. */
const API: Readonly<Record<string, () => Promise<object>>> = {
  overrule: () => import('../api/index.ts'),
  'overrule/slagpit': () => import('../api/slagpit.ts'),
  'overrule/brinelock': () => import('../api/brinelock.ts'),
  'overrule/puzzles': () => import('../api/puzzles.ts'),
};

export const PLUGIN_IMPORTS: readonly string[] = Object.keys(API);

/** A plug-in as the command line compiles it, to run alike in Node, in a page and in any worker. */
export interface PluginModule {
  readonly name: string;
  /** For each module that it imports, the names that it uses. */
  readonly imports: Readonly<Record<string, readonly string[]>>;
  readonly run: (require: (id: string) => object | undefined, exports: Record<string, unknown>) => void;
}

/** A rule from the workshop, as the module that stands for its file. */
export interface DataPlugin {
  readonly name: string;
  readonly game: string;
  readonly data: unknown;
}

/** The registry with the rules, and any whole games, that the compiled plug-ins at these URLs export. */
export async function loadPlugins(registry: Registry, urls: readonly string[]): Promise<Registry> {
  for (const url of urls) {
    const plugin = (await import(/* @vite-ignore */ url)) as PluginModule | DataPlugin;
    const exported = await ('data' in plugin ? compiled(registry, plugin) : exportsOf(plugin));
    registry = within(plugin.name, () => extend(registry, exported, plugin));
  }
  return registry;
}

async function compiled(registry: Registry, { game, data }: DataPlugin): Promise<unknown[]> {
  return [(await registry.load(game)).workshop?.compile(data)];
}

async function exportsOf({ name, imports, run }: PluginModule): Promise<unknown[]> {
  const modules = new Map(await Promise.all(Object.keys(imports).map(async (id) => [id, await API[id]?.()] as const)));
  const exports = {};
  try {
    for (const [id, module] of modules) checkImports(id, imports[id], module);
    run((id) => modules.get(id), exports);
  } catch (cause) {
    throw new InputError(`${name}: ${messageOf(cause)}`, { cause });
  }
  return [...new Set(Object.values(exports).flat())];
}

/** A real module is refused for a name that is not there. A compiled one would only fail when the name is used. */
function checkImports(id: string, names: readonly string[] = [], module: object = {}): void {
  const missing = names.find((name) => !(name in module));
  if (missing)
    throw new InputError(`"${id}" has no export "${missing}". ${english(didYouMean(missing, Object.keys(module)))}`);
}

function extend(registry: Registry, exported: readonly unknown[], plugin: PluginModule | DataPlugin): Registry {
  const rules = exported.filter((value) => has(value, 'code', 'game')) as Rule[];
  const games = exported.filter((value) => has(value, 'main', 'modes')) as GameDefinition[];
  if (rules.length + games.length === 0) {
    throw new InputError('It exports no house rule. Export what defineRule returns.');
  }
  if ('run' in plugin) for (const rule of rules) setSource(rule, { name: plugin.name, text: String(plugin.run) });
  const loaders = games.map((game) => [game.id, () => Promise.resolve(game)] as const);
  return registry.withGames(Object.fromEntries(loaders)).withRules(rules);
}

function has(value: unknown, ...keys: string[]): boolean {
  return typeof value === 'object' && value !== null && keys.every((key) => key in value);
}
