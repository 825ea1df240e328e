// A mine throws its victim, and a thrown fighter may land on a mine, so these frames call one another.
import { done, given, goto, msg, must, roll, type FrameKind, type Seat, type Work } from '../../../../kernel/index.ts';
import type { Direction, Square } from '../../arena/index.ts';
import { becauseOf, onBehalfOf } from '../blame.ts';
import { hazardsFor, MINE, strikes } from '../board/hazards.ts';
import type { Fall } from '../board/steps.ts';
import type { ChoiceOf } from '../choices.ts';
import { frag } from '../combat/frag.ts';
import { damage } from '../combat/wounds.ts';
import { events } from '../events.ts';
import { fighterOf, isFree, nearestFree } from '../fighters.ts';
import { meetFlags } from '../flags.ts';
import { slagpit, type Bout } from '../kit.ts';
import type { Cause, Hazard } from '../terms.ts';
import { isAverted } from '../threats.ts';
import { knockbackOf, pushDirection, wayOfPush, waysAway, type Knockback } from './push.ts';
import { jumpTo, type Leg, type Way } from './way.ts';

interface Journey {
  readonly seat: Seat;
  readonly way: Way;
  /** Who is credited if it ends badly. */
  readonly by: Seat | null;
  /** How many of its squares have been entered. */
  entered: number;
}

const NEXT_LEG = goto('enter');

export const travelling: FrameKind<Journey> = slagpit.frame<Journey>('travel').step('enter', (game, journey) => {
  const { seat, way, by, entered } = journey;
  const last = way.legs[entered - 1];
  if (last ? fighterOf(game, seat).square !== last.square : !setsOff(game, journey)) return done;
  const leg = way.legs[journey.entered++];
  if (leg && canEnter(game, journey, leg)) {
    enter(game, seat, leg, by);
    return NEXT_LEG;
  }
  if (!leg && way.brink) goOver(game, seat, way.brink, by);
  const { square } = fighterOf(game, seat);
  if (square === null) return done;
  const room = isFree(game, square, seat) ? undefined : nearestFree(game, square);
  if (room !== undefined) return travel(seat, jumpTo(room, 'carry'), by);
  if (last) game.trigger('arrived', { seat, square, how: must(way.legs[0]).how });
  return done;
});

/** A house rule may have fragged or moved the fighter since the way was chosen, or may avert a push. */
function setsOff(game: Bout, { seat, way: { legs, brink }, by }: Journey): boolean {
  const { square } = fighterOf(game, seat);
  const [first] = legs;
  if (square === null) return first?.how === 'spawn';
  if (first?.how === 'step') return game.derived.distance(square, first.square) === 1;
  const isPush = first ? first.how === 'push' : brink !== undefined && by !== seat;
  return !isPush || !isAverted(game, 'pushing', { seat, square, by });
}

/** A house rule may have taken the fighter's points on the way, or filled the square where it ends. */
function canEnter(game: Bout, { seat, way: { legs, brink } }: Journey, leg: Leg): boolean {
  return leg.cost <= game.world.turn.points && (leg !== legs.at(-1) || !!brink || isFree(game, leg.square, seat));
}

/** Takes a fighter along a way, square by square, until it ends or they are fragged or thrown off it. */
export function travel(seat: Seat, way: Way, by: Seat | null = seat): Work<void> {
  return travelling({ seat, way, by, entered: 0 });
}

function enter(game: Bout, seat: Seat, { square, how, cost, rule }: Leg, by: Seat | null): void {
  const fighter = fighterOf(game, seat);
  const from = fighter.square;
  if (from !== null) game.trigger('leaving', { seat, square: from, how });
  game.world.turn.points -= cost;
  fighter.square = square;
  onBehalfOf(game, rule, () => game.emit(events.moved, { seat, from, to: square, how }));
  meetFlags(game, seat, square);
  if (how === 'spawn') game.trigger('spawned', { seat, square });
  game.trigger('entered', { seat, square, from, how });
  for (const hazard of hazardsFor(game, seat)) {
    if (!strikes(hazard, square, from)) continue;
    const { source, dice, owner } = hazard;
    game.push(becauseOf(game, source.rule, endure({ seat, square, dice, cause: { source, by: owner ?? by } })));
  }
}

/** Has two fighters who are on the board change places at the same moment. Then the hazards of each square strike. */
export function swapFighters(game: Bout, seat: Seat, other: Seat, by: Seat | null): void {
  const [here, there] = [fighterOf(game, seat).square, fighterOf(game, other).square];
  if (here === null || there === null || here === there) return;
  enter(game, seat, { square: there, how: 'teleport', cost: 0 }, by);
  enter(game, other, { square: here, how: 'teleport', cost: 0 }, by);
}

function goOver(game: Bout, seat: Seat, { square, direction, source }: Fall, by: Seat | null): void {
  fighterOf(game, seat).square = square;
  onBehalfOf(game, source.rule, () => {
    game.emit(events['went-over'], { seat, square, direction, name: source.name });
    frag(game, seat, { source, by });
  });
}

interface Ordeal {
  readonly seat: Seat;
  readonly square: Square;
  readonly dice: Hazard['dice'];
  readonly cause: Cause;
}

/** A hazard strikes a fighter, if they are still on its square. */
export const endure: FrameKind<Ordeal> = slagpit
  .frame<Ordeal>('endure')
  .step('damage', (game, { seat, square, dice, cause }) => {
    if (fighterOf(game, seat).square !== square) return done;
    if (dice === 'fatal') {
      frag(game, seat, cause);
      return done;
    }
    const { kind, name, rule } = cause.source;
    if (name === MINE) {
      game.world.mines = game.world.mines.filter((mine) => mine.square !== square);
      game.emit(events.burst, { square, radius: 0, kind, name });
    }
    return becauseOf(game, rule, damage({ seat, dice, cause }));
  })
  .step('push', (game, { seat, square, cause }, wounds) => {
    const knockback = knockbackOf(game, seat, cause, wounds, square);
    return knockback && knockAway(knockback);
  });

/** Throws a wounded fighter away from what hit them. The attacker settles a tie, or else a die does. */
export const knockAway: FrameKind<Knockback> = slagpit
  .frame<Knockback>('knock-away')
  .step('aim', (game, knockback) => {
    const { seat, squares, by, rule } = knockback;
    if (fighterOf(game, seat).square === null) return done;
    const directions = waysAway(game, knockback);
    if (!directions.some((direction) => wayOfPush(game, seat, direction, squares))) return done;
    if (directions.length === 1) return given(directions);
    if (by !== null) return becauseOf(game, rule, pushDirection({ seat: by, knockback }));
    return roll({ id: 'compass', faces: directions }, 1, { label: msg('the way of the push') });
  })
  .step('push', (game, { seat, squares, by, rule }, answer: Direction[] | ChoiceOf<'push'>) => {
    const direction = Array.isArray(answer) ? must(answer[0]) : answer.direction;
    const flight = pushed(game, { seat, direction, squares, by }, rule);
    return flight && becauseOf(game, rule, flight);
  });

interface Push {
  readonly seat: Seat;
  readonly direction: Direction;
  readonly squares: number;
  /** Who is credited if it ends badly; nobody, if absent. */
  readonly by?: Seat | null;
}

function pushed(game: Bout, { seat, direction, squares, by = null }: Push, rule?: string): Work<void> | undefined {
  const way = wayOfPush(game, seat, direction, squares, rule);
  if (!way) game.emit(events['push-blocked'], { seat, direction });
  return way && travel(seat, way, by);
}

/** Pushes a fighter some `squares` in a `direction`, as far as there is room. Only where they land takes effect. */
export const pushFighter: FrameKind<Push> = slagpit
  .frame<Push>('push-fighter')
  .step('push', (game, push) => (fighterOf(game, push.seat).square === null ? done : pushed(game, push)));

interface Move extends Pick<Push, 'seat' | 'by'> {
  readonly to: Square;
}

/** Teleports a fighter who is on the board `to` a square, if it is free. Its hazards strike. */
export const moveFighter: FrameKind<Move> = slagpit
  .frame<Move>('move-fighter')
  .step('move', (game, { seat, to, by = null }) =>
    fighterOf(game, seat).square !== null && isFree(game, to) ? travel(seat, jumpTo(to, 'teleport'), by) : done,
  );
