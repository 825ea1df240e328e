// A newcomer starts with a few house rules, and takes on one more after each game.
import type { StoreApi, UseBoundStore } from 'zustand';
import * as z from 'zod/mini';
import { InputError, type RuleInfo } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { remembered } from '../app/remembered.ts';
import type { Playable } from '../games/load.ts';

/** How many house rules a first game has. */
export const FIRST_RULES = 4;
const MOST_REMEMBERED = 20;

const climbsSchema = z.record(
  z.string(),
  z.object({ rules: z.int().check(z.nonnegative()), matches: z.array(z.string()) }),
);

interface Climbs {
  /** By game: how many rules the latest game on its ladder had, and the ids of the last few such games. */
  readonly games: z.infer<typeof climbsSchema>;
}

export const useClimbs: UseBoundStore<StoreApi<Climbs>> = remembered<Climbs>('overrule-first-games', 1, (stored) => ({
  games: z.safeParse(climbsSchema, stored.games).data ?? {},
}));

export function noteClimb(game: string, rules: number, match: string): void {
  const { games } = useClimbs.getState();
  const matches = [...(games[game]?.matches ?? []), match].slice(-MOST_REMEMBERED);
  useClimbs.setState({ games: { ...games, [game]: { rules, matches } } });
}

/** The game's ladder, without any rule that has been deleted. */
export function ladderOf({ definition, screen }: Playable): RuleInfo[] {
  return screen.ladder.flatMap((id) => definition.rules.filter((rule) => rule.id === id));
}

/** The route that starts a game with this many of the ladder's rules. */
export const climbRoute = (game: string, rules = FIRST_RULES): string => `/start/${game}?first=${rules}`;

/** How many of the ladder's rules a link asks for, if it does. */
export function climbOfQuery(query: URLSearchParams): number | undefined {
  const first = query.get('first');
  if (first === null) return undefined;
  if (!/^\d{1,3}$/.test(first)) throw new InputError(t('In this link, “first” must be a number of house rules.'));
  return Number(first);
}

/**
 * How many of the ladder's rules "Play now" starts with. Nothing, for someone who needs no ladder: they have reached its
 * top, or played this game before without it.
 */
export function climbToResume(playable: Playable, hasPlayed: boolean): number | undefined {
  const rules = useClimbs.getState().games[playable.definition.id]?.rules ?? (hasPlayed ? Infinity : FIRST_RULES);
  return rules < ladderOf(playable).length ? rules : undefined;
}
