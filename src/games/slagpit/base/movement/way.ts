import type { Seat } from '../../../../kernel/index.ts';
import { DIRECTIONS, type Direction, type Square } from '../../arena/index.ts';
import { oncePerBoard } from '../board/board.ts';
import type { Stride } from '../board/pathfinder.ts';
import { carryFrom, NOWHERE, type Fall, type Crossing, type Step } from '../board/steps.ts';
import type { Arrival } from '../event-data.ts';
import { fighterOf, isFree, seatAt } from '../fighters.ts';
import type { Bout } from '../kit.ts';

/** One square entered. */
export interface Leg {
  readonly square: Square;
  readonly how: Arrival;
  /** The movement points that are paid on entering it. */
  readonly cost: number;
  /** The house rule that it is owed to. */
  readonly rule?: string;
}

/** Where a fighter goes, if nothing stops them. Previews and play read the same one. */
export interface Way {
  readonly legs: readonly Leg[];
  /** The edge that they go over at the end. */
  /** Saves hold it under this name. */
  readonly brink?: Fall;
}

export const jumpTo = (square: Square, how: Arrival, cost = 0): Way => ({ legs: [{ square, how, cost }] });

export function wayAlong(game: Bout, route: readonly Stride[]): Way {
  const legs: Leg[] = [];
  for (let index = 0, paid = 0; index < route.length; index++) {
    const { step, square } = route[index] as Stride;
    let cost = 0;
    // A move through other fighters is paid for as far as a free square.
    for (let isOwed = paid === index; isOwed;) {
      const stride = route[paid++] as Stride;
      cost += stride.step.cost;
      isOwed = paid < route.length && seatAt(game, stride.square) !== undefined;
    }
    legs.push({ square: step.to, how: 'step', cost, rule: step.rule });
    if (square !== step.to) legs.push({ square, how: 'carry', cost: 0, rule: step.carry?.rule });
  }
  return { legs };
}

/** The way of a single step, if it does not end on a fighter or a barrel. */
export function wayOfStep(game: Bout, seat: Seat, { to, fall, cost, rule, carry }: Step): Way | undefined {
  if (to === NOWHERE) return fall && { legs: [], brink: fall };
  if (game.world.barrels.includes(to)) return undefined;
  const way = carried(game, seat, { square: to, how: 'step', cost, rule }, carry);
  return way.legs.length > 1 || isFree(game, to) ? way : undefined;
}

/** By team, and then by `4 × square + direction`. */
const landingCarries = oncePerBoard((): Map<number, Crossing | undefined>[] => []);

/** The way of a vault or a push that comes down on a square. */
export function wayOfLanding(game: Bout, seat: Seat, leg: Leg, direction: Direction): Way {
  const { team } = fighterOf(game, seat);
  const known = (landingCarries(game)[team ?? 0] ??= new Map<number, Crossing | undefined>());
  const landing = 4 * leg.square + DIRECTIONS.indexOf(direction);
  if (!known.has(landing)) known.set(landing, carryFrom(game, team, leg.square, null, direction));
  return carried(game, seat, leg, known.get(landing));
}

function carried(game: Bout, seat: Seat, leg: Leg, carry: Crossing | undefined): Way {
  if (!carry) return { legs: [leg] };
  if (carry.fall) return { legs: [{ ...leg, rule: carry.rule }], brink: carry.fall };
  const hasRoom = isFree(game, carry.to) || fighterOf(game, seat).square === carry.to;
  return { legs: hasRoom ? [leg, { square: carry.to, how: 'carry', cost: 0, rule: carry.rule }] : [leg] };
}
