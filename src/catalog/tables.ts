import { anyGame, type Registry } from '../kernel/index.ts';

/**
 * The registry with the companion's tables, each of which takes its game's rules from it, a plug-in's among them. They
 * never end, so they are kept apart from the games that bots can play out.
 */
export function withTables(registry: Registry): Registry {
  return registry.withGames({
    table: async () => anyGame((await import('../companion/any/index.ts')).anyTable),
    async 'survival-table'() {
      const [table, game] = await Promise.all([import('../companion/survival/index.ts'), registry.load('brinelock')]);
      return anyGame(table.survivalTableWith(game.rules));
    },
    async 'arena-table'() {
      const [table, game] = await Promise.all([import('../companion/arena/index.ts'), registry.load('slagpit')]);
      return anyGame(table.arenaTableWith(game.rules));
    },
  });
}
