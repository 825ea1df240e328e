import { msg, must, type FrameKind, type Seat } from '../../../../kernel/index.ts';
import { report } from '../events.ts';
import { setFire } from '../fire.ts';
import { brinelock, type Dive } from '../kit.ts';
import { levelOf, ROOMS } from '../layout.ts';
import { credit } from '../objectives.ts';
import type { Job } from '../shapes.ts';
import { cardOfRoom, crewOf, roomAt, roomOf, roomsWithin } from '../station.ts';
import { moveGauge } from '../tide.ts';
import { setTurret } from '../turrets.ts';
import { statusInWords, theRoom } from '../words.ts';
import { STATUSES, type RoomId } from '../world.ts';
import { atRooms, NO_AIMS, plainIf, type Aim, type Handlers } from './handler.ts';

export const repairing: FrameKind<{ seat: Seat; room: RoomId }> = brinelock
  .frame<{ seat: Seat; room: RoomId }>('repair')
  .step('repair', (game, { seat, room }) => {
    if (!roomAt(game, room).malfunction) return;
    roomAt(game, room).malfunction = false;
    credit(game, seat, 'repair');
    report(game, 'repaired', { seat, room });
  });

const NO_JOBS: readonly Job[] = [];

function jobsIn(game: Dive, seat: Seat, room: RoomId): readonly Job[] {
  const jobs = roomAt(game, room).malfunction
    ? [{ id: 'malfunction', label: msg('Repair the malfunction'), work: repairing({ seat, room }) }]
    : NO_JOBS;
  return game.modify('jobs', jobs, { seat, room });
}

function jobOf(game: Dive, seat: Seat, { room = 0, job }: Aim): Job {
  return must(game.quietly(() => jobsIn(game, seat, room)).find(({ id }) => id === job));
}

function isAtWorkingTerminal(game: Dive, seat: Seat): boolean {
  return cardOfRoom(game, crewOf(game, seat).room).terminal === true && !roomOf(game, seat).malfunction;
}

export const MENDING: Handlers<'repair' | 'extinguish' | 'set-turret' | 'pump'> = {
  repair: {
    aims(game, seat, { range }) {
      const aims: Aim[] = [];
      for (const room of roomsWithin(game, seat, range)) {
        for (const { id } of jobsIn(game, seat, room)) aims.push({ room, job: id });
      }
      return aims;
    },
    idle: msg('There is nothing in reach to repair.'),
    describe(game, seat, _effect, aim) {
      const { label, risks } = jobOf(game, seat, aim);
      return {
        label: msg('{job} in {room}', { job: label, room: theRoom(game, aim.room ?? 0) }),
        room: aim.room,
        risks,
      };
    },
    apply: (game, seat, _effect, aim) => game.push(jobOf(game, seat, aim).work),
  },

  extinguish: {
    aims: (game, seat, { range }) => atRooms(roomsWithin(game, seat, range).filter((room) => roomAt(game, room).fire)),
    idle: msg('There is no fire in reach.'),
    describe: (game, _seat, _effect, { room = 0 }) => ({
      label: msg('Put out the fire in {room}', { room: theRoom(game, room) }),
      room,
    }),
    apply: (game, _seat, _effect, { room = 0 }) => setFire(game, room, false),
  },

  'set-turret': {
    aims(game, seat, { anywhere }) {
      if (!anywhere && !isAtWorkingTerminal(game, seat)) return NO_AIMS;
      const level = levelOf(crewOf(game, seat).room);
      const aims: Aim[] = [];
      for (const room of ROOMS) {
        if (!roomAt(game, room).turret || (!anywhere && levelOf(room) !== level)) continue;
        for (const status of STATUSES) aims.push({ room, status });
      }
      return aims;
    },
    idle(game, seat, { anywhere }) {
      if (anywhere) return msg('No turret has been found.');
      return isAtWorkingTerminal(game, seat)
        ? msg('There is no turret on this level.')
        : msg('You need a working terminal.');
    },
    describe: (game, _seat, _effect, { room = 0, status = 'green' }) => ({
      label: msg('Set the turret in {room} to {status}', { room: theRoom(game, room), status: statusInWords(status) }),
      room,
      status,
    }),
    apply: (game, seat, _effect, { room = 0, status = 'green' }) => setTurret(game, seat, room, status),
  },

  pump: {
    aims: ({ world }) => plainIf(world.gauge > 0),
    idle: msg('The water gauge is empty.'),
    describe: ({ world }, _seat, { amount = world.gauge }) => ({
      label: msg('Lower the water gauge to {gauge}', { gauge: Math.max(0, world.gauge - amount) }),
    }),
    apply(game, seat, { amount }) {
      if (amount === undefined) {
        credit(game, seat, 'pump');
        report(game, 'pumped', { seat });
      }
      moveGauge(game, -(amount ?? game.world.gauge));
    },
  },
};
