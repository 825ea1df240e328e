// Rooms, and what everyone can see of them. A face-down room is of no kind, and has nothing that its token would put there.
import { msg, sum, term, type Seat, type Text } from '../../../../kernel/index.ts';
import { units, blank, markBlank, markedPlaces, type Word } from '../../../../workshop/index.ts';
import { loudness } from '../../base/intruders.ts';
import { levelOf, LEVELS, ROOMS } from '../../base/layout.ts';
import {
  cardOfRoom,
  distance,
  exitsOf,
  findRoom,
  intrudersIn,
  isFaceUp,
  isFlooded,
  roomAt,
} from '../../base/station.ts';
import type { Room, RoomId } from '../../base/world.ts';
import { ROOM_KINDS, type RoomKind } from '../../content/schema.ts';
import { ROOM_CARDS } from '../../content/station.ts';
import { crewAt, onePlayer, oneRoom, pickFrom, rooms, whereIs, word, type Here, type Reads } from './common.ts';

type Test = (room: Room, env: Here, id: RoomId) => boolean;

const STATES = {
  burning: { says: msg('is on fire'), test: ({ fire }) => fire },
  flooded: { says: msg('is flooded'), test: (_room, { game }, id) => isFlooded(game, id) },
  dry: { says: msg('is dry'), test: (_room, { game }, id) => !isFlooded(game, id) },
  'face-up': { says: msg('is face up'), test: (room) => isFaceUp(room) },
  'face-down': { says: msg('is face down'), test: (room) => !isFaceUp(room) },
  slimy: { says: msg('is a slime room'), test: ({ slime }) => slime },
  broken: { says: msg('has a malfunction'), test: ({ malfunction }) => malfunction },
  working: { says: msg('has no malfunction'), test: ({ malfunction }) => !malfunction },
  terminal: {
    says: msg('has a working terminal'),
    test: (room, { game }, id) => isFaceUp(room) && !room.malfunction && cardOfRoom(game, id).terminal === true,
  },
  turret: { says: msg('has a turret'), test: ({ turret }) => turret !== null },
  'red-turret': { says: msg('has a red turret'), test: ({ turret }) => turret?.status === 'red' },
  noisy: { says: msg('has a noise token'), test: ({ noise }) => noise > 0 },
  searchable: { says: msg('has a search left'), test: ({ searches }) => searches > 0 },
  infested: { says: msg('has an intruder in it'), test: (_room, { game }, id) => intrudersIn(game, id).length > 0 },
  manned: { says: msg('has crew in it'), test: (_room, env, id) => crewAt(env, [id]).length > 0 },
  unmanned: { says: msg('has no crew in it'), test: (_room, env, id) => crewAt(env, [id]).length === 0 },
} satisfies Record<string, { says: Text; test: Test }>;

const state = pickFrom(msg('state'), STATES);
const kindNames = ROOM_KINDS.map((kind) => [kind, msg('the {room}', { room: term(ROOM_CARDS[kind].title) })]);
const kind = blank.pick(msg('room'), Object.fromEntries(kindNames) as Record<RoomKind, Text>);
const UNTIL_FOUND = msg('A room counts only once it is face up.');

/** What something is of a room that may be none. */
function of<V>(place: Reads<RoomId | undefined>, otherwise: V, read: (env: Here, room: RoomId) => V): Reads<V> {
  return (env) => {
    const room = place(env);
    return room === undefined ? otherwise : read(env, room);
  };
}

function total(id: string, says: string, figure: 'noise' | 'searches'): Word {
  return word({
    id,
    kind: 'number',
    says,
    blanks: { where: rooms },
    make:
      ({ where }) =>
      (env) =>
        sum(where(env).map((room) => roomAt(env.game, room)[figure])),
  });
}

const PASSAGES = units('distance', 'passage', 'passages');

function atDistance(id: string, says: string, fits: (steps: number, given: number) => boolean): Word {
  return word({
    id,
    kind: 'places',
    says,
    about: msg('By the shortest way. A room is 0 from itself.'),
    blanks: { distance: blank.number(msg('distance'), 0, ROOMS.length), of: oneRoom },
    make: (blanks) =>
      of(blanks.of, [], (env, from) => {
        const given = blanks.distance(env);
        return ROOMS.filter((room) => fits(distance(env.game, from, room), given));
      }),
  });
}

export const ROOM_WORDS: readonly Word[] = [
  word({
    id: 'their-room',
    kind: 'place',
    says: 'their room',
    needs: ['player'],
    make: () => (env) => whereIs(env, env.roles.player as Seat),
  }),
  word({
    id: 'room-named',
    kind: 'place',
    says: '{room}',
    called: msg('the Moon pool, the Armory, …'),
    about: UNTIL_FOUND,
    blanks: { room: kind },
    make:
      ({ room }) =>
      (env) =>
        findRoom(env.game, room),
  }),
  word({
    id: 'place-of',
    kind: 'place',
    says: 'the room of {who}',
    about: msg('For the dead, the one that they died in. Those in the bell are in none.'),
    blanks: { who: onePlayer },
    make:
      ({ who }) =>
      (env) =>
        whereIs(env, who(env)),
  }),
  word({
    id: 'room-marked',
    kind: 'place',
    says: 'the room marked “{mark}”',
    about: msg('If there are several, the first from the top left.'),
    cost: ROOMS.length,
    blanks: { mark: markBlank },
    make({ mark }, site) {
      const marked = markedPlaces(site, mark);
      return (env) => marked(env)[0];
    },
  }),
  word({
    id: 'loudest-room',
    kind: 'place',
    says: 'the loudest room',
    about: msg('As hunting intruders hear it. On a tie, the lowest and then the leftmost.'),
    cost: ROOMS.length,
    make:
      () =>
      ({ game }) => {
        const levels = loudness(game);
        const most = Math.max(...levels);
        return ROOMS.find((room) => levels[room] === most);
      },
  }),
  word({ id: 'everywhere', kind: 'places', says: 'every room', sight: 'content', make: () => () => ROOMS }),
  word({
    id: 'rooms-that',
    kind: 'places',
    says: 'every room that {state}',
    blanks: { state },
    make: (blanks) => (env) => ROOMS.filter((id) => STATES[blanks.state].test(roomAt(env.game, id), env, id)),
  }),
  word({
    id: 'places-next-to',
    kind: 'places',
    says: 'every room next to {of}',
    about: msg('A passage must join them.'),
    blanks: { of: oneRoom },
    make: (blanks) => of(blanks.of, [], ({ game }, room) => exitsOf(game, room)),
  }),
  atDistance('places-within', `every room within ${PASSAGES} of {of}`, (steps, most) => steps <= most),
  atDistance('places-away', `every room exactly ${PASSAGES} from {of}`, (steps, wanted) => steps === wanted),
  word({
    id: 'rooms-on-level',
    kind: 'places',
    says: 'every room on level {level}',
    about: msg('Level 1 is at the top.'),
    blanks: { level: blank.number(msg('level'), 0, LEVELS + 1) },
    make:
      ({ level }) =>
      (env) => {
        const wanted = level(env);
        return ROOMS.filter((room) => levelOf(room) === wanted);
      },
  }),

  word({
    id: 'room-is',
    kind: 'condition',
    says: '{place} {state}',
    called: msg('a room is on fire, flooded, face down, …'),
    blanks: { place: oneRoom, state },
    make: (blanks) => of(blanks.place, false, (env, id) => STATES[blanks.state].test(roomAt(env.game, id), env, id)),
  }),
  word({
    id: 'room-kind',
    kind: 'condition',
    says: '{place} is {rooms}',
    called: msg('a room is the Moon pool, the Armory, …'),
    about: UNTIL_FOUND,
    blanks: { place: oneRoom, rooms: blank.many(kind, 'or') },
    make: (blanks) =>
      of(
        blanks.place,
        false,
        ({ game }, id) => isFaceUp(roomAt(game, id)) && blanks.rooms.includes(roomAt(game, id).kind),
      ),
  }),

  total('noise-in', 'the noise in {where}', 'noise'),
  total('searches-in', 'the number of searches left in {where}', 'searches'),
  word({
    id: 'level-of',
    kind: 'number',
    says: 'the level of {place}',
    about: msg('Level 1 is at the top.'),
    blanks: { place: oneRoom },
    make: ({ place }) => of(place, 0, (_env, room) => levelOf(room)),
  }),
  word({
    id: 'distance',
    kind: 'number',
    says: 'the distance from {from} to {to}',
    about: msg('In passages. It is 99 if either is no room.'),
    blanks: { from: oneRoom, to: oneRoom },
    make:
      ({ from, to }) =>
      (env) => {
        const [start, end] = [from(env), to(env)];
        return start === undefined || end === undefined ? 99 : distance(env.game, start, end);
      },
  }),
];
