import { must, type Seat, type Text } from '../../../../kernel/index.ts';
import type { Effect } from '../../content/schema.ts';
import type { Dive } from '../kit.ts';
import { CARING } from './caring.ts';
import { EXPLORING } from './exploring.ts';
import { FIGHTING } from './fighting.ts';
import type { Handler, Handlers } from './handler.ts';
import { MENDING } from './mending.ts';
import { WORKING } from './working.ts';

const HANDLERS: Handlers<Effect['kind']> = { ...EXPLORING, ...FIGHTING, ...MENDING, ...CARING, ...WORKING };

/** Each has every field, in one order, which makes them quick to call. */
const BY_KIND = new Map(
  Object.entries(HANDLERS).map(([kind, { aims, idle, toll, declare, describe, apply }]) => [
    kind,
    { aims, idle, toll, declare, describe, apply } as Handler<Effect>,
  ]),
);

export function handlerOf({ kind }: Effect): Handler<Effect> {
  return must(BY_KIND.get(kind), 'a kind of effect');
}

/** Why the seat cannot use an effect now, if it cannot. */
export function whyIdle(game: Dive, seat: Seat, effect: Effect): Text | undefined {
  const handler = handlerOf(effect);
  if (handler.aims(game, seat, effect).length > 0) return undefined;
  return typeof handler.idle === 'function' ? handler.idle(game, seat, effect) : handler.idle;
}
