import { games } from '../../catalog/index.ts';
import { loadPlugins } from '../../catalog/plugins.ts';
import { withTables } from '../../catalog/tables.ts';
import type { GameDefinition, Registry } from '../../kernel/index.ts';
import { pluginUrls } from './plugin-list.ts';

let loading: Promise<Registry> | undefined;

/** The games that this app can run, with the host's plug-ins. Pages and workers alike get them here. */
export function loadRegistry(): Promise<Registry> {
  loading ??= pluginUrls()
    .then((urls) => loadPlugins(games, urls))
    .then(withTables);
  // A failed load, as when the network is down, is tried again next time.
  loading.catch(() => (loading = undefined));
  return loading;
}

export async function loadGame(id: string): Promise<GameDefinition> {
  return (await loadRegistry()).load(id);
}
