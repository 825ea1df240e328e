import { done, must, type FrameKind, type Seat } from '../../../kernel/index.ts';
import type { IntruderKind } from '../content/schema.ts';
import { report } from './events.ts';
import { brinelock, type Dive } from './kit.ts';
import { credit } from './objectives.ts';
import { exitsOf, findIntruder, hasPerk, roomAt } from './station.ts';
import type { Cause, Intruder, RoomId } from './world.ts';

/** What intruders hear from each room. Those that are hunting miss the unscented. */
export function loudness(game: Dive, { hunting = true } = {}): number[] {
  const levels = game.world.rooms.map(({ noise }) => noise);
  game.world.crew.forEach(({ state, room }, seat) => {
    if (state !== 'inside' || (hunting && hasPerk(game, seat, 'unscented'))) return;
    levels[room] = must(levels[room]) + game.content.numbers.crewLoudness;
  });
  return levels;
}

/** Takes an intruder off the board. Its card, if it has one and is not the queen's, goes back into the brood deck. */
export function removeIntruder({ world }: Dive, intruder: Intruder): void {
  world.intruders.splice(world.intruders.indexOf(intruder), 1);
  if (!intruder.hatched && intruder.kind !== 'queen') world.brood[intruder.kind]++;
}

/** Deals damage to an intruder. `by` is the crew member who gets the kill, if anyone does. */
export function damageIntruder(game: Dive, intruder: Intruder, amount: number, cause: Cause, by: Seat | null): void {
  if (amount <= 0 || !game.world.intruders.includes(intruder)) return;
  const { id, kind, room } = intruder;
  intruder.damage += amount;
  report(game, 'intruder-damaged', { intruder: id, kind, room, amount, cause });
  if (intruder.damage < game.content.intruders[kind].toKill) {
    return game.trigger('intruderDamaged', { intruder: id, room, amount, by });
  }
  removeIntruder(game, intruder);
  report(game, 'intruder-killed', { intruder: id, kind, room, seat: by, cause });
  if (by !== null) credit(game, by, kind);
  game.trigger('killed', { by, kind, room });
}

export function turretShootsIntruder(game: Dive, intruder: Intruder): void {
  const { turret } = roomAt(game, intruder.room);
  if (!turret || turret.status === 'green') return;
  report(game, 'turret-fired', { room: intruder.room, intruder: intruder.id });
  damageIntruder(game, intruder, 1, 'turret', null);
}

export const intruderEntry: FrameKind<{ intruder: number; room: RoomId }> = brinelock
  .frame<{ intruder: number; room: RoomId }>('intruder-entry')
  .step('enter', (game, entry) =>
    findIntruder(game, entry.intruder)?.room === entry.room ? game.trigger('intruderEnters', entry) : done,
  )
  .step('turret', (game, { intruder, room }) => {
    const survivor = findIntruder(game, intruder);
    if (survivor?.room === room) turretShootsIntruder(game, survivor);
  });

/** Puts a new intruder in a room. Only one that is `from` the brood deck has a card to go back there. */
export function placeIntruder(game: Dive, kind: IntruderKind, room: RoomId, from?: 'brood' | 'host'): void {
  const id = game.world.nextIntruder++;
  game.world.intruders.push({ id, kind, room, damage: 0, retreated: false, hatched: from !== 'brood' });
  report(game, 'intruder-appeared', { intruder: id, kind, room, hatched: from === 'host' });
  game.trigger('spawned', { intruder: id, kind, room });
  game.push(intruderEntry({ intruder: id, room }));
}

/** Moves an intruder to any room, where it meets the turret. */
export function moveIntruder(game: Dive, intruder: Intruder, room: RoomId, { retreats = false } = {}): void {
  const { intruders } = game.world;
  const { id, kind, room: from } = intruder;
  if (!intruders.includes(intruder)) return;
  intruders.push(...intruders.splice(intruders.indexOf(intruder), 1));
  intruder.room = room;
  intruder.retreated ||= retreats;
  report(game, 'intruder-moved', { intruder: id, kind, room, from, retreats });
  game.push(intruderEntry({ intruder: id, room }));
}

/** The quietest neighbour, and not `avoid` if there is any other. */
export function retreatOf(game: Dive, intruder: Intruder, avoid?: RoomId): RoomId {
  const exits = exitsOf(game, intruder.room);
  const open = exits.length > 1 ? exits.filter((room) => room !== avoid) : exits;
  const levels = loudness(game);
  return open.reduce((best, room) => (must(levels[room]) < must(levels[best]) ? room : best));
}

/** Drives an intruder into its quietest neighbour, and not `avoid` if there is another. It does not hunt this round. */
export function retreatIntruder(game: Dive, intruder: Intruder, avoid?: RoomId): void {
  moveIntruder(game, intruder, retreatOf(game, intruder, avoid), { retreats: true });
}
