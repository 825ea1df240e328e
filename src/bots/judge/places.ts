// Where unfamiliar rules would have a seat go: to where an action is on offer, and onto or off their markers.
import type { Game, GameTypes, Seat } from '../../kernel/index.ts';
import type { Lessons } from './lessons.ts';
import { passRound, settle } from './steps.ts';
import { strangersIn } from './strangers.ts';
import { gainOf, type Values } from './values.ts';

export interface Lure {
  readonly places: readonly number[];
  /** Below 0 for places to keep off. */
  readonly worth: number;
  /** Whether it pays to stay there, rather than to do something there. */
  readonly isHeld: boolean;
}

export interface Marked {
  readonly rule: string;
  readonly kind: string;
  readonly place: number;
}

/** How long a marker is held, to see whether that wins. */
export const ROUNDS_HELD = 6;

/** The markers of the rules that give no hints. A data rule's hints come from its clauses. */
export function markedFor<T extends GameTypes>(values: Values<T>, game: Game<T>, seat: Seat): Marked[] {
  return strangersIn(game.edition).marking.flatMap((rule) =>
    (rule.code.markers?.(game.context(rule), seat) ?? []).flatMap((marker) => {
      const place = values.placeOf(marker.place);
      const kind = `${rule.id} ${marker.icon ?? marker.glyph.replace(/\d/g, '')} ${marker.colour}`;
      return place === undefined ? [] : { rule: rule.id, kind, place };
    }),
  );
}

/** Where an action would be on offer, if it is not where the seat is. */
export function placesOffering<T extends GameTypes>(
  values: Values<T>,
  game: Game<T>,
  seat: Seat,
  type: string,
): number[] {
  const { action } = game.edition.action(type);
  const isOffered = (): boolean => action.offer(game, seat).length > 0;
  return isOffered() ? [] : values.placesWhere(game, seat, isOffered);
}

/** A copy in which the seat has been put in a place. */
export function sentTo<T extends GameTypes>(values: Values<T>, game: Game<T>, seat: Seat, place: number): Game<T> {
  const copy = game.clone();
  copy.intervene(() => values.send(copy, seat, place));
  settle(copy, values.turn, (_game, next) => next.default);
  return copy;
}

/** What a round on a marker gains over one where the seat is, or its share of a win that comes of staying longer. */
export function worthOfHolding<T extends GameTypes>(
  values: Values<T>,
  game: Game<T>,
  seat: Seat,
  { rule, place }: Marked,
): number {
  const [here, there] = [game.clone(), sentTo(values, game, seat, place)];
  let first = 0;
  for (let rounds = 1; rounds <= ROUNDS_HELD; rounds++) {
    for (const each of [here, there]) passRound(each, seat, values.turn);
    const gain = here.fired[rule] === there.fired[rule] ? 0 : gainOf(values, here, there, seat);
    if (rounds === 1) first = gain;
    if (there.outcome?.winners.includes(seat) && !here.outcome) return values.stake / rounds;
    if (here.outcome ?? there.outcome) break;
  }
  return first;
}

export function luresFor<T extends GameTypes>(values: Values<T>, lessons: Lessons, game: Game<T>, seat: Seat): Lure[] {
  const { edition } = game;
  const isHeeded = (rule = ''): boolean => edition.seatSetups[seat]?.habits?.[rule] !== 'never';
  const lures: Lure[] = [];
  for (const [type, worth] of lessons.errands) {
    if (!isHeeded(edition.action(type).rule?.id)) continue;
    lures.push({ places: placesOffering(values, game, seat, type), worth, isHeld: false });
  }
  const marked = lessons.markers.size > 0 ? markedFor(values, game, seat).filter(({ rule }) => isHeeded(rule)) : [];
  for (const [kind, worth] of lessons.markers) {
    lures.push({ places: marked.flatMap((each) => (each.kind === kind ? each.place : [])), worth, isHeld: true });
  }
  return lures;
}
