// Where to go for an objective, as far as one viewer knows the station.
import { listed, msg, term, type Seat, type Text, type Viewer } from '../../../kernel/index.ts';
import { INTRUDER_KINDS, type Deed, type Goal, type RoomKind } from '../content/schema.ts';
import { countHeld } from './items.ts';
import type { Dive } from './kit.ts';
import { levelOf, ROOMS } from './layout.ts';
import type { Lead } from './shapes.ts';
import { cardOfRoom, isFaceUp, isInside, knows, roomAt } from './station.ts';
import { roomName } from './words.ts';
import type { RoomId } from './world.ts';

/** More rooms than this are named by their levels alone. */
const MOST_NAMED = 3;

const ROOM_OF_DEED: Partial<Record<Deed, RoomKind>> = {
  call: 'radio-room',
  craft: 'crafting-room',
  pump: 'pump-room',
  study: 'laboratory',
  winch: 'winch-house',
};

const unexplored = (game: Dive): RoomId[] => ROOMS.filter((room) => !isFaceUp(roomAt(game, room)));
const faceUp = (game: Dive): RoomId[] => ROOMS.filter((room) => isFaceUp(roomAt(game, room)));
const searchable = (game: Dive): RoomId[] =>
  faceUp(game).filter((room) => roomAt(game, room).searches > 0 && cardOfRoom(game, room).colour);

/** Where these kinds of intruder are now, or else how to meet one. */
function leadToIntruders(game: Dive, kinds: readonly Deed[]): Lead {
  return {
    rooms: game.world.intruders.flatMap(({ kind, room }) => (kinds.includes(kind) ? [room] : [])),
    otherwise: kinds.includes('adult')
      ? msg('Noise draws them out.')
      : msg('Floods bring them, and noise draws them out.'),
  };
}

function leadsOfDeed(game: Dive, deed: Deed): Lead[] {
  const kind = ROOM_OF_DEED[deed];
  if (kind) return [{ kind }];
  if (deed === 'explore') return [{ rooms: unexplored(game) }];
  if (deed === 'search') return [{ rooms: searchable(game) }];
  return deed === 'repair' ? [{ rooms: faceUp(game).filter((room) => roomAt(game, room).malfunction) }] : [];
}

/** Specimens are heavy, so everyone can see who has them. */
export function leadsOf(game: Dive, goal: Goal, holder: Seat | null): Lead[] {
  const carriers = (holder === null ? game.seats : [holder]).filter((seat) => isInside(game, seat));
  const specimens = carriers.reduce((total, seat) => total + countHeld(game, seat, 'specimen'), 0);
  switch (goal.kind) {
    case 'deeds': {
      const fetch: Lead[] = goal.deeds.includes('study') && specimens === 0 ? [{ kind: 'spawning-ground' }] : [];
      const hunts = INTRUDER_KINDS.some((kind) => goal.deeds.includes(kind)) ? [leadToIntruders(game, goal.deeds)] : [];
      return [...fetch, ...goal.deeds.flatMap((deed) => leadsOfDeed(game, deed)), ...hunts];
    }
    case 'chart':
      return [{ rooms: unexplored(game).filter((room) => goal.levels.includes(levelOf(room))) }];
    case 'carry':
      if (goal.item !== 'specimen') return [{ rooms: searchable(game) }];
      return [{ kind: specimens < goal.count ? 'spawning-ground' : 'moon-pool' }];
    case 'survivors':
    case 'first-bell':
      return [{ kind: 'moon-pool' }];
    case 'abandon':
      return [];
  }
}

function toKind(game: Dive, kind: RoomKind, viewer: Viewer): Text {
  const { title, level } = game.content.rooms[kind];
  const room = term(title);
  const place = ROOMS.find((each) => {
    const tile = roomAt(game, each);
    return tile.kind === kind && (isFaceUp(tile) || knows(viewer, tile));
  });
  if (place !== undefined) return msg('{room}: level {level}.', { room, level: levelOf(place) });
  return level === undefined
    ? msg('{room}: not found yet, so explore.', { room })
    : msg('{room}: somewhere on level {level}.', { room, level });
}

function toRooms(game: Dive, places: readonly RoomId[], otherwise: Text = msg('Explore to find more.')): Text {
  const rooms = [...new Set(places)].sort((a, b) => a - b);
  if (rooms.length === 0) return otherwise;
  if (rooms.length <= MOST_NAMED)
    return msg('Go to: {rooms}.', {
      rooms: listed(
        rooms.map((room) => roomName(game, room)),
        'commas',
      ),
    });
  const levels = [...new Set(rooms.map(levelOf))].map(String);
  return msg('Go to {count, plural, one {level} other {levels}} {levels}.', { count: levels.length, levels });
}

export function directionsTo(game: Dive, leads: readonly Lead[], viewer: Viewer): Text | undefined {
  const told = leads.map((lead) =>
    'kind' in lead ? toKind(game, lead.kind, viewer) : toRooms(game, lead.rooms, lead.otherwise),
  );
  return told.length > 0 ? listed(told, 'spaces') : undefined;
}
