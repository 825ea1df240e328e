import { msg } from '../../../../kernel/index.ts';
import { moveCrew, moveOf, risksOfMove } from '../move.ts';
import { addNoise, hush } from '../noise.ts';
import { flying, peeking, unseenWithin } from '../scouting.ts';
import { searching, searchOf } from '../search.ts';
import {
  cardOfRoom,
  crewOf,
  exitsOf,
  intrudersIn,
  isFlooded,
  roomAt,
  roomOf,
  roomsWithin,
  waterToll,
} from '../station.ts';
import { theRoom } from '../words.ts';
import type { RoomId } from '../world.ts';
import { atRooms, plainIf, type Aim, type Handlers } from './handler.ts';

const pathOf = (room: RoomId, via: RoomId | undefined): RoomId[] => (via === undefined ? [room] : [via, room]);

export const EXPLORING: Handlers<'move' | 'search' | 'peek' | 'fly' | 'lure' | 'hush'> = {
  move: {
    aims(game, seat, { wet }) {
      const { room } = crewOf(game, seat);
      const exits = exitsOf(game, room);
      return atRooms(wet && !isFlooded(game, room) ? exits.filter((next) => isFlooded(game, next)) : exits);
    },
    idle: msg('There is no flooded room here or next door.'),
    toll: (game, seat, { room = 0 }) => waterToll(game, seat, room),
    describe: (game, seat, effect, { room = 0 }) => ({
      label: msg('{careful, select, true {Move carefully} other {Move}} to {room}', {
        careful: effect.careful === true,
        room: theRoom(game, room),
      }),
      room,
      detail: intrudersIn(game, room).length > 0 ? msg('You will be in combat.') : undefined,
      risks: risksOfMove(game, moveOf(seat, room, effect)),
    }),
    apply: (game, seat, effect, { room = 0 }) => moveCrew(game, seat, room, effect),
  },

  search: {
    aims: (game, seat) => plainIf(roomOf(game, seat).searches > 0),
    idle: msg('There is nothing left to find here.'),
    describe(game, seat, { extra }) {
      const { room } = crewOf(game, seat);
      const { look, keep } = searchOf(game, seat);
      const detail = msg(
        'Look at {colour, select, red {{look, plural, one {# red item} other {# red items}}} ' +
          'yellow {{look, plural, one {# yellow item} other {# yellow items}}} ' +
          'other {{look, plural, one {# green item} other {# green items}}}}, and keep {keep}.',
        {
          look: look + extra,
          colour: cardOfRoom(game, room).colour ?? '',
          keep,
        },
      );
      return { label: msg('Search {room}', { room: theRoom(game, room) }), room, detail };
    },
    apply: (game, seat, { extra }) => game.push(searching({ seat, extra, kept: 0 })),
  },

  peek: {
    aims: (game, seat, { range }) => plainIf(unseenWithin(game, seat, range).length > 0),
    idle: msg('You have seen every room in reach.'),
    describe: (_game, _seat, { rooms }) => ({
      label: msg('Look at {rooms, plural, one {# face-down room} other {# face-down rooms}}', { rooms }),
    }),
    apply: (game, seat, { rooms, range }) => game.push(peeking({ seat, rooms, range })),
  },

  fly: {
    aims(game, seat, { range }) {
      const { room: start } = crewOf(game, seat);
      const aims: Aim[] = [];
      for (const via of exitsOf(game, start)) {
        aims.push({ room: via });
        if (range > 1) for (const room of exitsOf(game, via)) if (room !== start) aims.push({ via, room });
      }
      return aims;
    },
    idle: msg('There is nowhere to fly.'),
    describe: (game, seat, _effect, { via, room = 0 }) => ({
      label:
        via === undefined
          ? msg('Fly to {room}', { room: theRoom(game, room) })
          : msg('Fly to {room}, through {via}', { room: theRoom(game, room), via: theRoom(game, via) }),
      room,
      via,
      risks: game.modify('flightRisks', [], { seat, path: pathOf(room, via) }),
    }),
    apply(game, seat, _effect, { item = 'drone', via, room = 0 }) {
      game.push(flying({ seat, drone: item, path: pathOf(room, via) }));
    },
  },

  lure: {
    aims: (game, seat, { range }) => atRooms(roomsWithin(game, seat, range)),
    idle: msg('There is no room in reach.'),
    describe: (game, _seat, { noise }, { room = 0 }) => ({
      label: msg('Add {noise} noise to {room}', { noise, room: theRoom(game, room) }),
      room,
    }),
    apply: (game, seat, { noise }, { room = 0 }) => addNoise(game, room, noise, seat),
  },

  hush: {
    aims: (game, seat, { range }) =>
      atRooms(roomsWithin(game, seat, range).filter((room) => roomAt(game, room).noise > 0)),
    idle: msg('There is no noise in reach.'),
    describe: (game, _seat, _effect, { room = 0 }) => ({
      label: msg('Clear the noise from {room}', { room: theRoom(game, room) }),
      room,
    }),
    apply: (game, _seat, _effect, { room = 0 }) => hush(game, room),
  },
};
