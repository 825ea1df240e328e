import { GAMES } from '../games/index.ts';
import type { MatchCard } from './local/store.ts';

/** Where a stored match is played. Those that are not games are the companion's tables. */
export function routeOf({ id, game }: Pick<MatchCard, 'id' | 'game'>): string {
  return GAMES.some((each) => each.id === game) ? `/play/${id}` : `/table/${id}`;
}

/** The one player of the table that a quick hack uses. */
export const QUICK_HACKER = 'Hacker';

/** A quick hack is no game to carry on with. */
export const isQuickHack = ({ game, names }: MatchCard): boolean =>
  game === 'survival-table' && names.join() === QUICK_HACKER;
