import { must } from '../../../kernel/index.ts';
import { WOUND } from '../base/hint.ts';
import { ROOMS } from '../base/layout.ts';
import { layoutOf, roomAt, waterToll } from '../base/station.ts';
import type { Intruder, RoomId } from '../base/world.ts';
import type { IntruderKind } from '../content/schema.ts';
import { CARD, exposure, turretWounds, type Outlook } from './outlook.ts';

/** What it costs to be attacked once by each kind of intruder. */
export const THREAT: Readonly<Record<IntruderKind, number>> = { larva: 45, adult: 16, breeder: 28, queen: 34 };

const SLIME = 12;
const STEP = CARD + 3;

/** The cheapest way from a seat's room to each other. */
export interface Routes {
  readonly cost: readonly number[];
  readonly firstStep: readonly RoomId[];
}

/** What it costs the seat to be attacked by an intruder. */
export function threatOf({ me, wound }: Outlook, { kind }: Intruder): number {
  return kind === 'larva' && me.larva > 0 ? CARD : (THREAT[kind] * wound) / WOUND;
}

/** What it costs to be in a room when the tide comes. */
export function stayingCost(outlook: Outlook, room: RoomId): number {
  let cost = exposure(outlook, room);
  for (const intruder of outlook.game.world.intruders) if (intruder.room === room) cost += threatOf(outlook, intruder);
  return cost;
}

/** What entering a room costs, besides cards and noise. */
export function peril(outlook: Outlook, room: RoomId, careful: boolean): number {
  const { game, me, hints, wound } = outlook;
  let wounds = turretWounds(outlook, room, careful);
  for (const hint of hints)
    if (hint.type === 'keep-off' && hint.room === room) wounds += hint.worth / WOUND / (careful ? 3 : 1);
  return wounds * wound + (roomAt(game, room).slime && !me.slimed ? SLIME : 0);
}

export function routesFrom(outlook: Outlook): Routes {
  const { game, seat, me } = outlook;
  const { exits } = layoutOf(game);
  const tolls = game.world.rooms.map(
    (_, room) => STEP * (1 + waterToll(game, seat, room)) + peril(outlook, room, true),
  );
  for (const { room, kind } of game.world.intruders) tolls[room] = must(tolls[room]) + THREAT[kind];
  const cost = ROOMS.map(() => Infinity);
  const firstStep = ROOMS.map(() => me.room);
  cost[me.room] = 0;
  const queue = [me.room];
  for (const room of queue) {
    for (const next of must(exits[room])) {
      const total = must(cost[room]) + must(tolls[next]);
      if (total >= must(cost[next])) continue;
      cost[next] = total;
      firstStep[next] = room === me.room ? next : must(firstStep[room]);
      queue.push(next);
    }
  }
  return { cost, firstStep };
}
