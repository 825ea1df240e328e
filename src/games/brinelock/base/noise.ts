import { d6, done, msg, roll, type FrameKind, type Seat } from '../../../kernel/index.ts';
import { broodSize, spawnIntruder } from './brood.ts';
import { report } from './events.ts';
import { brinelock, type Dive } from './kit.ts';
import { crewIn, crewOf, isInside, roomAt } from './station.ts';
import { avert } from './threats.ts';
import type { RoomId } from './world.ts';

/** Adds noise tokens to a room. `seat` is who made the noise on purpose, if anyone did. */
export function addNoise(game: Dive, room: RoomId, added: number, seat?: Seat): void {
  roomAt(game, room).noise += added;
  report(game, 'noise', { room, added, seat });
}

/** Clears the noise from a room. */
export function hush(game: Dive, room: RoomId): void {
  roomAt(game, room).noise = 0;
  report(game, 'hushed', { room });
}

/** The highest d6 that draws an intruder, with so many tokens in the room. */
function noiseThreshold(game: Dive, seat: Seat, room: RoomId, tokens: number, slimed: boolean): number {
  return game.modify('noise', game.content.numbers.noise + tokens + Number(slimed), { seat, room });
}

export function chanceOfIntruder(...terms: Parameters<typeof noiseThreshold>): number {
  return Math.max(0, Math.min(1, noiseThreshold(...terms) / d6.faces.length));
}

/** A noise roll is made only in a room with no other figure. */
export function hasOtherFigures(game: Dive, seat: Seat, room: RoomId): boolean {
  return game.world.intruders.some((each) => each.room === room) || crewIn(game, room).some((each) => each !== seat);
}

export const noiseRoll: FrameKind<{ seat: Seat }> = brinelock
  .frame<{ seat: Seat }>('noise-roll')
  .step('roll', (game, { seat }) => {
    if (!isInside(game, seat)) return done;
    const { room, slimed } = crewOf(game, seat);
    const highest = noiseThreshold(game, seat, room, roomAt(game, room).noise, slimed);
    const label = msg('noise, where {highest} or less draws an intruder', { highest });
    return roll(d6, 1, { seat, label });
  })
  .step('listen', (game, { seat }, [face = 0]) => {
    const { room, slimed } = crewOf(game, seat);
    const here = roomAt(game, room);
    if (face > noiseThreshold(game, seat, room, here.noise, slimed)) return addNoise(game, room, 1);
    if (avert(game, { kind: 'ambush', seat, room })) return;
    here.noise = 0;
    if (broodSize(game) === 0) report(game, 'hushed', { room });
    spawnIntruder(game, room);
  });

/** Has a crew member roll for noise in their room, whoever else is in it. */
export function rollNoise(game: Dive, seat: Seat): void {
  game.push(noiseRoll({ seat }));
}
