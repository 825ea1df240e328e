import { anyGame, type GameLoader } from '../kernel/index.ts';

/** The companion's tables. They never end, so they are kept apart from the games that bots can play out. */
export const TABLES: Readonly<Record<string, GameLoader>> = {
  'survival-table': async () => anyGame((await import('../companion/survival/index.ts')).survivalTable),
  'arena-table': async () => anyGame((await import('../companion/arena/index.ts')).arenaTable),
};
