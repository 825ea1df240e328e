import {
  findMode,
  findRule,
  msg,
  must,
  type GameDefinition,
  type SetupRequest,
  type Text,
} from '../../kernel/index.ts';
import { canAct, worthTelling, type Survey, type Verdict } from '../../workshop/inspector/index.ts';
import { isBase, ruleContrast, rulesFor } from '../contrast.ts';
import { modesFor, suitedTo } from '../suited.ts';
import { Search, type Moment } from './search.ts';

export type { Move, Position } from './position.ts';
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

const MOST_GAMES = 24;
/** The games for which a find that shows little, or none for a clause when there are others, is not taken for an answer. */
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
  let games = 0;
  const found = (moment: Moment): Found => {
    const missed = games > PATIENCE && surveys.some(({ clause, acted }) => acted === 0 && canAct(clause));
    const summary = msg('Part of it never acted in {games} games between bots.', { games });
    return { moment, isFound: true, trouble: missed ? troubled(summary) : undefined };
  };

  let faint: Moment | undefined;
  while (games < MOST_GAMES && quarries.length > 0 && !isLate() && !(faint && games % PATIENCE === 0)) {
    const quarry = must(quarries[(wanted.take + Math.floor(games / PATIENCE)) % quarries.length]);
    // The likeliest mode gets two games, before each has one in turn.
    const search = must(searches[Math.max((games % PATIENCE) - 1, 0) % searches.length]);
    for (const find of search.game(seedOf(games++), quarry)) {
      if (find && !find.isFaint) return found(find.moment);
      faint ??= find?.moment;
      if (isLate()) break;
    }
  }
  if (faint) return found(faint);

  const summary =
    quarries.length === 0
      ? msg('Nothing in it acts in play.')
      : msg('It made no difference in {games, plural, one {# game} other {# games}} between bots.', { games });
  return { moment: first.start(seedOf(0)).moment, isFound: false, trouble: troubled(summary) };
}
