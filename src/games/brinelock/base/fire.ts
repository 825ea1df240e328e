import { msg, rollOn, type FrameKind, type Seat } from '../../../kernel/index.ts';
import { attackDie } from './dice.ts';
import { report } from './events.ts';
import { wound } from './harm.ts';
import { damageIntruder, turretShootsIntruder } from './intruders.ts';
import { brinelock, type Dive } from './kit.ts';
import { ROOMS } from './layout.ts';
import { crewIn, exitsOf, hasPerk, intrudersIn, isFlooded, roomAt } from './station.ts';
import { avert } from './threats.ts';
import { damageFixtures, siege, turretShot } from './turrets.ts';
import { theRoom } from './words.ts';
import type { RoomId } from './world.ts';

/** Starts or ends a fire. A flooded room never burns. */
export function setFire(game: Dive, room: RoomId, burning: boolean): void {
  const here = roomAt(game, room);
  if (here.fire === burning || (burning && isFlooded(game, room))) return;
  if (burning && avert(game, { kind: 'fire', room })) return;
  here.fire = burning;
  report(game, 'fire', { room, burning });
  if (burning) game.trigger('fireStarted', { room });
}

/** Hurts every figure and fixture in a room. Intruders come first, so a kill counts even if the blast ends the dive. */
export function blast(game: Dive, room: RoomId, damage: number, by: Seat | null): void {
  report(game, 'blast', { room, seat: by });
  for (const intruder of intrudersIn(game, room)) damageIntruder(game, intruder, damage, 'blast', by);
  damageFixtures(game, room, damage, 'blast');
  for (const seat of crewIn(game, room)) wound(game, seat, damage, 'blast', by);
}

export const fireSpread: FrameKind<{ room: RoomId }> = brinelock
  .frame<{ room: RoomId }>('fire-spread')
  .step('roll', (game, { room }) =>
    rollOn(
      attackDie,
      { double: true },
      { label: msg('the fire in {room}', { room: theRoom(game, room) }), otherwise: msg('it does not spread') },
    ),
  )
  .step('spread', (game, { room }, spreads) => {
    const dry = exitsOf(game, room).filter((next) => !isFlooded(game, next));
    if (spreads && dry.length > 0) setFire(game, game.stream('dice').pick(dry), true);
  });

const turretRooms = (game: Dive): RoomId[] => ROOMS.filter((room) => roomAt(game, room).turret);

export const firePhase: FrameKind<object> = brinelock
  .frame('fire-phase')
  .step('turrets', (game) => {
    for (const room of turretRooms(game)) {
      for (const intruder of intrudersIn(game, room)) turretShootsIntruder(game, intruder);
      for (const seat of crewIn(game, room)) game.push(turretShot({ seat, room, careful: false }));
    }
  })
  .step('siege', (game) => {
    for (const room of turretRooms(game)) game.push(siege({ room, rolled: 0 }));
  })
  .step('burn', (game) => {
    for (const room of ROOMS) {
      if (!roomAt(game, room).fire) continue;
      for (const intruder of intrudersIn(game, room)) damageIntruder(game, intruder, 1, 'fire', null);
      damageFixtures(game, room, 1, 'fire');
      for (const seat of crewIn(game, room)) if (!hasPerk(game, seat, 'fireproof')) wound(game, seat, 1, 'fire');
      game.push(fireSpread({ room }));
    }
  });
