import { must, type Deck, type Rng } from '../../../kernel/index.ts';
import { SHARED_MODES } from '../content/modes.ts';
import { ROOM_KINDS, type Colour, type Content, type RoomKind } from '../content/schema.ts';
import { newItem } from './items.ts';
import type { Dive } from './kit.ts';
import { dealPassages, levelOf, ROOMS } from './layout.ts';
import { objectiveDeck } from './objectives.ts';
import type { Crew, ItemId, Room, RoomId, World } from './world.ts';

/** Deals kinds of room to places, those with a level of their own first. The order of `kinds` plays no part. */
export function dealKinds(
  content: Content,
  kinds: readonly RoomKind[],
  places: readonly RoomId[],
  rng: Rng,
): RoomKind[] {
  const free = rng.shuffle([...places]);
  const dealt: RoomKind[] = [];
  const loose: RoomKind[] = [];
  for (const kind of ROOM_KINDS) {
    if (!kinds.includes(kind)) continue;
    const { level } = content.rooms[kind];
    if (level === undefined) {
      loose.push(kind);
      continue;
    }
    const onLevel = free.findIndex((room) => levelOf(room) === level);
    dealt[must(free.splice(onLevel, 1)[0])] = kind;
  }
  rng.shuffle(loose).forEach((kind, index) => (dealt[must(free[index])] = kind));
  return dealt;
}

function dealRooms(content: Content, rng: Rng): Room[] {
  const tokens = rng.shuffle(content.tokens.map((_, index) => index));
  return dealKinds(content, ROOM_KINDS, ROOMS, rng).map((kind) => ({
    kind,
    token: content.rooms[kind].faceUp ? null : must(tokens.pop()),
    known: 0,
    searches: 0,
    used: 0,
    noise: 0,
    fire: false,
    malfunction: false,
    slime: false,
    turret: null,
    floor: [],
  }));
}

function dealDeck(game: Dive, colour: Colour): Deck<ItemId> {
  return { draw: game.stream(`${colour} items`).shuffle([...game.derived.decks[colour]]), discards: [] };
}

function dealCrew(game: Dive, room: RoomId, secrets: string[], rng: Rng): Crew[] {
  const { roles, picks } = game.content;
  const spare = rng.shuffle(Object.keys(roles).filter((role) => !picks.includes(role)));
  return game.seats.map((seat) => {
    const role = picks[seat] ?? must(spare.pop());
    const { deck, items } = must(roles[role], 'a role');
    return {
      role,
      state: 'inside',
      room,
      passed: false,
      wounds: 0,
      slimed: false,
      larva: 0,
      hand: [],
      owes: 0,
      deck: { draw: game.stream(`cards ${seat}`).shuffle([...deck]), discards: [] },
      items: items.map((item) => newItem(game, item)),
      found: [],
      deeds: {},
      objective: secrets.pop() ?? null,
      bell: 0,
      death: null,
    };
  });
}

export function dealWorld(game: Dive): World {
  const { content } = game;
  const rng = game.stream('setup');
  const passages = dealPassages(rng, content.numbers.extraPassages);
  const rooms = dealRooms(content, rng);
  const objectives = rng.shuffle(objectiveDeck(game));
  const shared = SHARED_MODES.includes(game.mode);
  const { larva, adult, breeder, queen } = content.intruders;
  const start = rooms.findIndex(({ kind }) => kind === 'bunkroom');
  return {
    round: 0,
    turn: 0,
    firstSeat: 0,
    active: null,
    passages,
    rooms,
    crew: dealCrew(game, start, shared ? [] : objectives, rng),
    intruders: [],
    nextIntruder: 1,
    brood: { larva: larva.cards, adult: adult.cards, breeder: breeder.cards, queen: queen.cards },
    decks: { red: dealDeck(game, 'red'), yellow: dealDeck(game, 'yellow'), green: dealDeck(game, 'green') },
    aside: {},
    gauge: 0,
    floods: 0,
    bell: { winchFree: false, risings: 0, backInRound: 0 },
    objectives: shared ? objectives.slice(0, Math.max(2, game.seats.length)) : [],
  };
}
