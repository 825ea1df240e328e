import { games } from '../../catalog/index.ts';
import type { GameDefinition, Registry } from '../../kernel/index.ts';

/** The games that this app can run. Pages and workers alike get them here. */
export function loadRegistry(): Promise<Registry> {
  return Promise.resolve(games);
}

export async function loadGame(id: string): Promise<GameDefinition> {
  return (await loadRegistry()).load(id);
}
