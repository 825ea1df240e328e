import type { DiveEvents, DiveView } from '../../../../games/brinelock/types.ts';
import type { GameEvent } from '../../../../kernel/index.ts';

type DiveEvent = { [Type in keyof DiveEvents]: { type: Type; data: DiveEvents[Type] } }[keyof DiveEvents];

function changed<V>(list: readonly V[], isIt: (each: V) => boolean, change: (each: V) => Partial<V>): V[] {
  return list.map((each) => (isIt(each) ? { ...each, ...change(each) } : each));
}

function before(world: DiveView, { type, data }: DiveEvent): DiveView {
  const { intruders, crew, rooms, water } = world;
  switch (type) {
    case 'round':
      return { ...world, round: data.round - 1 };
    case 'intruder-appeared':
      return { ...world, intruders: intruders.filter(({ id }) => id !== data.intruder) };
    case 'intruder-moved':
      return {
        ...world,
        intruders: changed(
          intruders,
          ({ id }) => id === data.intruder,
          () => ({ room: data.from }),
        ),
      };
    case 'intruder-damaged':
      return {
        ...world,
        intruders: changed(
          intruders,
          ({ id }) => id === data.intruder,
          ({ damage }) => ({ damage: Math.max(0, damage - data.amount) }),
        ),
      };
    case 'wounded':
      return {
        ...world,
        crew: changed(
          crew,
          ({ seat }) => seat === data.seat,
          ({ wounds }) => ({ wounds: Math.max(0, wounds - data.amount) }),
        ),
      };
    case 'died':
      return {
        ...world,
        crew: changed(
          crew,
          ({ seat }) => seat === data.seat,
          () => ({ state: 'inside' as const, death: null }),
        ),
      };
    case 'fire':
      return {
        ...world,
        rooms: changed(
          rooms,
          ({ id }) => id === data.room,
          () => ({ fire: !data.burning }),
        ),
      };
    case 'water':
      return { ...world, water: { ...water, gauge: data.gauge - data.change } };
    case 'flood':
      return {
        ...world,
        water: { ...water, gauge: water.floodsAt, floods: water.floods - 1 },
        rooms: changed(
          rooms,
          ({ level }) => level === data.level,
          () => ({ flooded: false }),
        ),
      };
    default:
      return world;
  }
}

/**
 * The station as it looked in a tide, before these last events. It is worked back from the present, and not on from an
 * earlier view, which on a shared screen may hold another person's secrets.
 */
export function rewound(world: DiveView, toCome: readonly GameEvent[]): DiveView {
  const intruders = world.intruders.map((intruder) => ({ ...intruder, huntsTo: undefined }));
  return (toCome as readonly DiveEvent[]).reduceRight(before, { ...world, active: null, intruders });
}
