import { done, goto, type FrameKind, type Seat, type Work } from '../../../../kernel/index.ts';
import type { Square } from '../../arena/index.ts';
import type { Gun } from '../../content/content.ts';
import { becauseOf } from '../blame.ts';
import { events } from '../events.ts';
import { fighterOf, squareOf } from '../fighters.ts';
import { slagpit, type Bout } from '../kit.ts';
import { knockbackOf, type Knockback } from '../movement/push.ts';
import { knockAway } from '../movement/travel.ts';
import type { Cause, Shot } from '../terms.ts';
import { impactOfBurst, type Blow, type Impact } from './blows.ts';
import { damage } from './wounds.ts';

interface Strike {
  readonly cause: Cause;
  /** What its victims are pushed away from. */
  readonly origin: Square;
  /** Those still to be dealt. */
  readonly blows: Blow[];
  readonly knockbacks: Knockback[];
  /** Every barrel of the chain that is waiting to burst. */
  readonly barrels: Square[];
}

/** One shot or burst: wounds in seat order, then pushes with the farthest first, then the next barrel. */
export const striking: FrameKind<Strike> = slagpit
  .frame<Strike>('strike')
  .step('wound', (game, { blows: [blow], cause }) => {
    return blow
      ? becauseOf(game, cause.source.rule, damage({ seat: blow.seat, dice: blow.dice, cover: blow.cover, cause }))
      : goto('push');
  })
  .step('tally', (game, { blows, knockbacks, cause, origin }, wounds) => {
    const knockback = knockbackOf(game, (blows.shift() as Blow).seat, cause, wounds, origin);
    if (knockback) knockbacks.push(knockback);
    return goto('wound');
  })
  .step('push', (game, { knockbacks, origin }) => {
    const at = ({ seat }: Knockback) => squareOf(game, seat);
    const away = (knockback: Knockback) => game.derived.distance(origin, at(knockback));
    const standing = knockbacks.splice(0).filter(({ seat }) => fighterOf(game, seat).square !== null);
    for (const knockback of standing.sort((a, b) => away(b) - away(a) || at(a) - at(b)))
      game.push(knockAway(knockback));
  })
  .step('chain', (game, { barrels, cause, origin }) => {
    if (cause.source.blast !== undefined) game.trigger('burst', { square: origin, cause });
    // A house rule's own blast may have burst some of them meanwhile.
    const [square, ...waiting] = barrels.filter((barrel) => game.world.barrels.includes(barrel));
    if (square === undefined) return done;
    game.world.barrels = game.world.barrels.filter((barrel) => barrel !== square);
    return burst(game, game.derived.barrel, square, cause.by, undefined, waiting);
  });

export function strike(cause: Cause, origin: Square, { blows, barrels }: Impact): Work<void> {
  return striking({ cause, origin, blows: [...blows], knockbacks: [], barrels: barrels.toSorted((a, b) => a - b) });
}

/** Announces a burst, and gives the work of resolving it. `waiting` are barrels that an earlier burst has lit. */
export function burst(
  game: Bout,
  gun: Gun,
  centre: Square,
  by: Cause['by'],
  shot?: Shot,
  waiting: readonly Square[] = [],
): Work<void> {
  game.emit(events.burst, { square: centre, radius: gun.blast ?? 0, kind: gun.kind, name: gun.name });
  const { blows, barrels } = impactOfBurst(game, gun, centre, shot);
  return strike({ source: gun, by }, centre, { blows, barrels: [...new Set([...waiting, ...barrels])] });
}

interface Blast {
  readonly square: Square;
  /** What the log calls it, in lower case. */
  readonly name: string;
  /** The damage dice at its centre. */
  readonly dice: number;
  readonly radius: number;
  /** Who is credited with its frags; nobody, if absent. */
  readonly by?: Seat | null;
}

/** A blast of some `dice` and `radius` on a `square`. It weakens with distance, stops at walls and sets barrels off. */
export const blast: FrameKind<Blast> = slagpit
  .frame<Blast>('blast')
  .step('burst', (game, { square, name, dice, radius, by = null }) =>
    burst(game, { kind: 'blast', name, dice, blast: radius }, square, by),
  );
