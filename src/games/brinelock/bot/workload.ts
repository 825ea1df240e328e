import { must, sum, type Seat } from '../../../kernel/index.ts';
import { countHeld } from '../base/items.ts';
import type { Dive } from '../base/kit.ts';
import { levelOf, ROOMS } from '../base/layout.ts';
import { objectiveOf } from '../base/objectives.ts';
import { crewOf, distance, isFaceUp, isFlooded, roomAt } from '../base/station.ts';
import type { RoomId } from '../base/world.ts';
import type { Deed, Goal, RoomKind } from '../content/schema.ts';

/** About how many cards each piece of work takes. */
const CARDS = {
  step: 1.8,
  find: 4,
  repair: 4,
  flooded: 2,
  explore: 3,
  lure: 3,
  damage: 1.4,
  other: 5,
  ruleStep: 7,
  impossible: 200,
};

/** The game, and the crew inside it who work for the objectives. */
interface Shift {
  readonly game: Dive;
  readonly seats: readonly Seat[];
}

/** A search averages over many imagined stations, so it may read where a face-down room is in this one. */
const placeOf = (game: Dive, kind: RoomKind): RoomId => game.world.rooms.findIndex((room) => room.kind === kind);

function walk({ game, seats }: Shift, room: RoomId): number {
  return CARDS.step * Math.min(ROOMS.length, ...seats.map((seat) => distance(game, crewOf(game, seat).room, room)));
}

function use({ game }: Shift, room: RoomId): number {
  const there = roomAt(game, room);
  const obstacles = Number(!isFaceUp(there)) * CARDS.find + Number(there.malfunction) * CARDS.repair;
  return game.content.numbers.roomAction + obstacles + Number(isFlooded(game, room)) * CARDS.flooded;
}

function visit(shift: Shift, kind: RoomKind, times = 1): number {
  const room = placeOf(shift.game, kind);
  return walk(shift, room) + use(shift, room) + (times - 1) * shift.game.content.numbers.roomAction;
}

/** Getting `count` more specimens to a room, from the hands of the crew or from the Spawning ground. */
function deliver(shift: Shift, kind: RoomKind, count: number): number {
  const { game, seats } = shift;
  const room = placeOf(game, kind);
  const carriers = seats.filter((seat) => countHeld(game, seat, 'specimen') > 0);
  const lacking = count - sum(carriers.map((seat) => countHeld(game, seat, 'specimen')));
  if (lacking <= 0) return walk({ game, seats: carriers }, room);
  return (
    visit(shift, 'spawning-ground', lacking) +
    CARDS.step * distance(game, placeOf(game, 'spawning-ground'), room) +
    2 * lacking
  );
}

function kill({ game }: Shift, kind: 'adult' | 'breeder', count: number): number {
  const met = game.world.intruders.filter((intruder) => intruder.kind === kind).slice(0, count);
  const rarity = kind === 'breeder' ? 4 : 1;
  const damage = count * game.content.intruders[kind].toKill - sum(met.map((intruder) => intruder.damage));
  return CARDS.damage * damage + CARDS.lure * rarity * (count - met.length);
}

function deed(shift: Shift, deeds: readonly Deed[], count: number): number {
  if (deeds.includes('call')) return visit(shift, 'radio-room');
  if (deeds.includes('pump')) return visit(shift, 'pump-room', count) + 2 * count;
  if (deeds.includes('study'))
    return deliver(shift, 'laboratory', count) + use(shift, placeOf(shift.game, 'laboratory')) * count;
  if (deeds.includes('adult')) return 0.8 * kill(shift, 'adult', count);
  return deeds.includes('breeder') ? kill(shift, 'breeder', count) : CARDS.other * count;
}

function workFor(shift: Shift, goal: Goal, count: number): number {
  const { game } = shift;
  switch (goal.kind) {
    case 'deeds':
      return deed(shift, goal.deeds, count);
    case 'chart': {
      const rooms = ROOMS.filter((room) => goal.levels.includes(levelOf(room)) && !isFaceUp(roomAt(game, room)));
      return CARDS.explore * count + Math.max(...rooms.map((room) => walk(shift, room)));
    }
    case 'carry':
      return goal.item ? deliver(shift, 'moon-pool', goal.count) + 2 * count : CARDS.explore * count;
    case 'survivors':
      return CARDS.impossible;
    default:
      return CARDS.other;
  }
}

/** About how many cards the unmet objectives will take, and the winch if it is stuck. */
export function workload(game: Dive, seats: readonly Seat[], holder: Seat | null): number {
  const shift = { game, seats };
  let work = game.world.bell.winchFree ? 0 : visit(shift, 'winch-house');
  for (const id of holder === null ? game.world.objectives : [must(crewOf(game, holder).objective)]) {
    const { have, need } = objectiveOf(game, id).progress(game, holder);
    const goal = game.content.objectives[id]?.goal;
    if (have < need) work += goal ? workFor(shift, goal, need - have) : CARDS.ruleStep * (need - have);
  }
  return work;
}
