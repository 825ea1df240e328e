import {
  findMode,
  findRule,
  msg,
  must,
  type GameDefinition,
  type SetupRequest,
  type Text,
} from '../../kernel/index.ts';
import { worthTelling, type Survey, type Verdict } from '../../workshop/inspector/index.ts';
import { isBase, ruleContrast, rulesFor } from '../contrast.ts';
import { modesFor, suitedTo } from '../suited.ts';
import { Search, type Moment, type Quarry } from './search.ts';

export type { Position } from './position.ts';
export type { Moment } from './search.ts';

export interface Wanted {
  /** A rule's id, or `base` for the base numbers in `options`. */
  readonly rule: string;
  readonly own?: SetupRequest['own'];
  readonly options?: SetupRequest['options'];
  /** Counts from 0. Each looks in other games, and for the next of the rule's clauses. */
  readonly take: number;
}

export interface Found {
  /** Where there was none to find, it is the start of a game. */
  readonly moment: Moment;
  readonly isFound: boolean;
  /** What came of the search, if it was not the moment that was first looked for. */
  readonly trouble?: {
    readonly summary: Text;
    readonly clauses: readonly Verdict[];
  };
}

const MOST_GAMES = 30;
/** The games after which a find that shows little will do. */
const PATIENCE = 6;
const NAMES = ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir', 'Hazel', 'Oak', 'Pine'];

/** A search for each mode that the rule fits, the likeliest first. */
async function searchesFor(
  definition: GameDefinition,
  { rule, own, options }: Wanted,
  surveys: Survey[],
): Promise<Search[]> {
  const request: SetupRequest = { seed: 0, own, options, rules: isBase(rule) ? [] : [rule] };
  const { mode: likeliest } = await suitedTo(definition, request, rule);
  const fitting = isBase(rule)
    ? definition.modes.map(({ id }) => id)
    : modesFor(definition, request, findRule(rulesFor(definition, request), rule));
  const searches: Search[] = [];
  for (const mode of new Set([findMode(definition.modes, likeliest).id, ...fitting])) {
    const names = NAMES.slice(0, findMode(definition.modes, mode).seats.default);
    const seats = names.map((name) => ({ name, player: 'heuristic' as const }));
    const suited = await suitedTo(definition, { ...request, mode, seats }, rule);
    searches.push(new Search(definition, ruleContrast(definition, suited, rule), surveys));
  }
  return searches;
}

/**
 * Finds a moment in a game between bots at which a data rule makes a difference. The same question gets the same
 * answer, unless `isLate` cuts the search short.
 */
export async function findMoment(definition: GameDefinition, wanted: Wanted, isLate = () => false): Promise<Found> {
  const surveys: Survey[] = [];
  const searches = await searchesFor(definition, wanted, surveys);
  const first = must(searches[0]);
  const { quarries } = first;
  const seedOf = (game: number): string => `try/${wanted.take}/${game}`;
  const troubled = (summary: Text): Found['trouble'] => ({
    summary,
    clauses: worthTelling(surveys).map(({ report }) => report),
  });
  const [wantedMost, ...others] = quarries.map((_, index) => must(quarries[(wanted.take + index) % quarries.length]));

  let games = 0;
  let faint: Moment | undefined;
  let other: Moment | undefined;
  while (wantedMost && games < (faint ? PATIENCE : MOST_GAMES) && !isLate()) {
    // Until there is something to fall back on, every third game is for one of the other clauses.
    const aside: Quarry | undefined =
      games % 3 === 2 && !other ? others[Math.floor(games / 3) % others.length] : undefined;
    // The likeliest mode gets three games, before each has one in turn.
    const search = must(searches[Math.max(games - 2, 0) % searches.length]);
    const isCareless = games % 2 === 1;
    for (const find of search.game(seedOf(games++), aside ?? wantedMost, isCareless)) {
      if (find && !aside && !find.isFaint) return { moment: find.moment, isFound: true };
      if (aside) other = find && !(other && find.isFaint) ? find.moment : other;
      else faint ??= find?.moment;
      if (find?.isFaint === false || isLate()) break;
    }
  }
  if (faint) return { moment: faint, isFound: true };
  if (other) {
    const summary = msg('Part of it made no difference in {games} games between bots.', { games });
    return { moment: other, isFound: true, trouble: troubled(summary) };
  }

  const summary =
    quarries.length === 0
      ? msg('Nothing in it acts in play.')
      : msg('It made no difference in {games, plural, one {# game} other {# games}} between bots.', { games });
  return { moment: first.start(seedOf(0)).moment, isFound: false, trouble: troubled(summary) };
}
