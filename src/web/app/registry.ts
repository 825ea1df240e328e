import * as z from 'zod/mini';
import { games } from '../../catalog/index.ts';
import { loadPlugins } from '../../catalog/plugins.ts';
import { parseWith, within, type GameDefinition, type Registry } from '../../kernel/index.ts';

/** The folder of index.html. Every script is one below it, whether a page or a worker runs it. */
const APP_FOLDER = import.meta.env.DEV ? location.origin : import.meta.url.replace(/[^/]+\/[^/]+$/, '');

/** The plug-ins that the host lists. Offline, or on a host with no list, there are none. */
async function pluginUrls(): Promise<string[]> {
  const response = await fetch(new URL('plugins.json', APP_FOLDER)).catch(() => undefined);
  const list: unknown = response?.ok ? await response.json().catch(() => []) : [];
  return within('plugins.json', () => parseWith(z.array(z.string()), list)).map(
    (path) => new URL(path, APP_FOLDER).href,
  );
}

let loading: Promise<Registry> | undefined;

/** The games that this app can run, with the host's plug-ins. Pages and workers alike get them here. */
export function loadRegistry(): Promise<Registry> {
  loading ??= pluginUrls().then((urls) => loadPlugins(games, urls));
  return loading;
}

export async function loadGame(id: string): Promise<GameDefinition> {
  return (await loadRegistry()).load(id);
}
