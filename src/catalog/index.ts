import { anyGame, Registry } from '../kernel/index.ts';

/** The games that ship with Overrule. */
export const games: Registry = new Registry({
  slagpit: async () => anyGame((await import('../games/slagpit/index.ts')).slagpitGame),
  brinelock: async () => anyGame((await import('../games/brinelock/index.ts')).brinelockGame),
});
