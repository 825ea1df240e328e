import { msg, term, type Question, type Seat } from '../../../../kernel/index.ts';
import { DIRECTIONS, edgeAt, neighbour, pointOf, STEP, type Direction, type Square } from '../../arena/index.ts';
import { trace } from '../blame.ts';
import { fallAt } from '../board/steps.ts';
import type { ChoiceOf } from '../choices.ts';
import { fighterOf, isFree, squareOf } from '../fighters.ts';
import { slagpit, type Bout } from '../kit.ts';
import type { Cause } from '../terms.ts';
import { describeWay } from './describe.ts';
import { wayOfLanding, type Way } from './way.ts';

/** Where a push takes a fighter; `undefined` if they have no room to move. Only its landing square takes effect. */
export function wayOfPush(
  game: Bout,
  seat: Seat,
  direction: Direction,
  squares: number,
  rule?: string,
): Way | undefined {
  const { arena } = game.content;
  const start = squareOf(game, seat);
  let square = start;
  for (let left = game.modify('pushSquares', squares, { seat }); left > 0; left--) {
    const fall = fallAt(game, square, direction);
    if (fall) return { legs: [], brink: fall };
    const next = neighbour(arena, square, direction);
    if (edgeAt(arena, square, direction) || next === undefined || !isFree(game, next)) break;
    square = next;
  }
  return square === start ? undefined : wayOfLanding(game, seat, { square, how: 'push', cost: 0, rule }, direction);
}

/** A push that a wound has earned. */
export interface Knockback {
  readonly seat: Seat;
  readonly origin: Square;
  readonly squares: number;
  readonly by: Seat | null;
  readonly rule?: string;
}

export function knockbackOf(
  game: Bout,
  seat: Seat,
  cause: Cause,
  wounds: number,
  origin: Square,
): Knockback | undefined {
  if (wounds === 0 || fighterOf(game, seat).square === null) return undefined;
  const { value: squares, rule } = trace(game, 'knockback', 0, { cause, wounds });
  return squares > 0 ? { seat, origin, squares, by: cause.by, rule } : undefined;
}

/** Straight away from the origin, along the axis of greater distance: two ways on a tie, and four at the origin. */
export function waysAway(game: Bout, { seat, origin }: Knockback): Direction[] {
  const from = pointOf(game.content.arena, origin);
  const to = pointOf(game.content.arena, squareOf(game, seat));
  const along = (direction: Direction) => (to.x - from.x) * STEP[direction].x + (to.y - from.y) * STEP[direction].y;
  const farthest = Math.max(...DIRECTIONS.map(along));
  return DIRECTIONS.filter((direction) => along(direction) === farthest);
}

export interface PushQuestion {
  readonly seat: Seat;
  readonly knockback: Knockback;
}

export const pushDirection: Question<PushQuestion, ChoiceOf<'push'>> = slagpit.question('push-direction', {
  prompt: (game, { knockback }) => msg('Which way is {name} thrown?', { name: game.name(knockback.seat) }),
  choices: (game, { knockback }) => waysAway(game, knockback).map((direction) => ({ type: 'push', direction })),
  describe(game, { knockback: { seat, squares } }, { direction }) {
    const way = wayOfPush(game, seat, direction, squares);
    const from = squareOf(game, seat);
    const at = way?.legs[0]?.square ?? way?.brink?.square;
    const push = { name: game.name(seat), direction: term(direction) };
    const label = way
      ? msg('Push {name} {direction}', push)
      : msg('Push {name} {direction}, where there is no room', push);
    return {
      label,
      tool: msg('Push'),
      at: at ?? from,
      side: way?.legs.length ? undefined : direction,
      ...(way && describeWay(game, seat, way)),
    };
  },
});
