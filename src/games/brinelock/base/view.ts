import { listed, msg, must, sees, type Seat, type Text, type Viewer } from '../../../kernel/index.ts';
import { CONTAMINATION } from '../content/cards.ts';
import { directionsTo } from './directions.ts';
import { whyNotCard } from './effect-actions.ts';
import { whyIdle } from './effects/index.ts';
import { seatsThatAre } from './ending.ts';
import { handSize } from './hand.ts';
import { huntOf, isHunting } from './hunt.ts';
import { preyOf, victimsOf } from './intruder-attack.ts';
import { loudness } from './intruders.ts';
import { newItem } from './items.ts';
import type { Dive } from './kit.ts';
import { columnOf, levelOf } from './layout.ts';
import { namedSeat, objectiveOf } from './objectives.ts';
import { cardOfRoom, crewOf, exitsOf, inCombat, isFaceUp, isFlooded, isInside, knows } from './station.ts';
import { looms } from './threats.ts';
import { floodChance } from './tide.ts';
import type { CardView, CrewView, DiveView, IntruderView, ItemView, ObjectiveView, RoomView } from './view-types.ts';
import { cardOf, itemBack, itemOf, roomName, textOf } from './words.ts';
import type { CardId, Intruder, Item, ItemId, Room, RoomId } from './world.ts';

function viewItem(game: Dive, item: Item, viewer: Viewer): ItemView<Text> {
  const { title, text, colour, heavy = false, weapon, effect, look } = itemOf(game, item.id);
  if (!knows(viewer, item))
    return {
      title: itemBack(colour),
      text: msg('Face down.'),
      colour,
      heavy,
    };
  const load = weapon && { ammo: item.ammo, capacity: weapon.capacity };
  return { id: item.id, title, text, colour, effect: effect?.kind, heavy, look, ...load };
}

export const viewItemCard = (game: Dive, id: ItemId): ItemView<Text> => viewItem(game, newItem(game, id), 'all');

function viewHeld(game: Dive, seat: Seat, item: Item, viewer: Viewer): ItemView<Text> {
  const effect = sees(viewer, seat) && isInside(game, seat) ? itemOf(game, item.id).effect : undefined;
  return { idle: effect && whyIdle(game, seat, effect), ...viewItem(game, item, viewer) };
}

function viewCard(game: Dive, seat: Seat, id: CardId): CardView<Text> {
  const card = cardOf(game, id);
  const { title, combat = false, effect } = card;
  const idle = isInside(game, seat) ? whyNotCard(game, seat, id) : msg('You are no longer in the station.');
  return { id, title, text: textOf(card), combat, effect: effect?.kind, contamination: id === CONTAMINATION, idle };
}

function viewObjective(game: Dive, id: string, holder: Seat | null, viewer: Viewer): ObjectiveView<Text> {
  const objective = objectiveOf(game, id);
  const { have, need, below = 0 } = objective.progress(game, holder);
  const goal = game.content.objectives[id]?.goal;
  const notes = [
    ...(goal?.kind === 'abandon'
      ? [msg('That is {name}.', { name: game.name(namedSeat(game, holder ?? 0, goal.seatsOn)) })]
      : []),
    ...(below > 0 ? [msg('Still below: {below}.', { below })] : []),
  ];
  const text = listed([objective.text, ...notes], 'spaces');
  const { title, look } = objective;
  const met = have - below >= need;
  const leads = met || game.outcome ? [] : (objective.leads?.(game, holder) ?? []);
  return {
    id,
    title,
    text,
    look,
    have: Math.min(have - below, need),
    need,
    met,
    where: directionsTo(game, leads, viewer),
  };
}

function viewRoom(game: Dive, room: Room, id: RoomId, loudness: number, viewer: Viewer): RoomView<Text> {
  const { kind, token, searches, noise, fire, malfunction, slime, turret } = room;
  const faceUp = isFaceUp(room);
  const seen = faceUp || knows(viewer, room);
  const card = cardOfRoom(game, id);
  const { title, colour, terminal = false, uses } = card;
  const usesLeft = uses === undefined ? undefined : uses - room.used;
  return {
    id,
    level: levelOf(id),
    column: columnOf(id),
    name: roomName(game, id),
    exits: exitsOf(game, id),
    faceUp,
    face: seen ? { kind, title, text: textOf(card), colour, terminal, usesLeft } : undefined,
    token: seen && token !== null ? game.content.tokens[token] : undefined,
    searches,
    noise,
    loudness,
    fire,
    malfunction,
    slime,
    flooded: isFlooded(game, id),
    turret,
    floor: room.floor.map(({ item, marker }) => ({ marker, ...viewItem(game, item, viewer) })),
  };
}

function viewIntruder(game: Dive, intruder: Intruder): IntruderView {
  const { id, kind, room, damage, retreated } = intruder;
  const { title, toKill } = game.content.intruders[kind];
  const prey = preyOf(game, intruder);
  const victims = prey === undefined ? [] : victimsOf(game, intruder, prey);
  const attacks = victims.filter((seat) => looms(game, { kind: 'attack', seat, room, intruder: id }));
  const isOnTheMove = isHunting(game, intruder) && looms(game, { kind: 'hunt', room, intruder: id });
  const hunt = isOnTheMove ? huntOf(game, intruder) : undefined;
  return { id, kind, title, room, damage, toKill, retreated, attacks, ...(hunt?.huntsTo === room ? {} : hunt) };
}

function viewCrew(game: Dive, seat: Seat, viewer: Viewer): CrewView<Text> {
  const { role, state, room, death, passed, wounds, slimed, larva, hand, deck, items, found, objective } = crewOf(
    game,
    seat,
  );
  const { title, text, perk } = must(game.content.roles[role]);
  const isOwn = sees(viewer, seat);
  return {
    seat,
    role: { id: role, title, text },
    perk: { title: perk.title, text: perk.text },
    state,
    room,
    death,
    passed,
    inCombat: inCombat(game, seat),
    wounds,
    slimed,
    larva,
    handSize: handSize(game, seat),
    cards: { hand: hand.length, draw: deck.draw.length, discards: deck.discards.length },
    contamination: [...hand, ...deck.draw, ...deck.discards].filter((card) => card === CONTAMINATION).length,
    items: items.map((item) => viewHeld(game, seat, item, viewer)),
    hand: isOwn ? hand.map((card) => viewCard(game, seat, card)) : undefined,
    found: isOwn ? found.map((id) => viewItemCard(game, id)) : undefined,
    objective: objective !== null && (isOwn || game.outcome) ? viewObjective(game, objective, seat, viewer) : undefined,
  };
}

export function viewDive(game: Dive, viewer: Viewer): DiveView<Text> {
  const { round, firstSeat, active, rooms, intruders, brood, decks, gauge, floods, bell, objectives } = game.world;
  const { numbers, recipes } = game.content;
  const levels = loudness(game);
  return {
    round,
    lastRound: numbers.lastRound,
    firstSeat,
    active,
    fatalWound: numbers.fatalWound,
    rooms: rooms.map((room, id) => viewRoom(game, room, id, must(levels[id]), viewer)),
    crew: game.seats.map((seat) => viewCrew(game, seat, viewer)),
    intruders: intruders.map((intruder) => viewIntruder(game, intruder)),
    brood,
    decks: { red: decks.red.draw.length, yellow: decks.yellow.draw.length, green: decks.green.draw.length },
    recipes: Object.entries(recipes).map(([item, parts]) => ({
      item: viewItemCard(game, item),
      from: parts.map((part) => viewItemCard(game, part)),
    })),
    water: {
      gauge,
      floodsAt: numbers.water.gauge,
      floods,
      fromRound: numbers.water.fromRound,
      floodChance: floodChance(game),
    },
    bell: {
      winchFree: bell.winchFree,
      seats: numbers.bell.seats,
      aboard: seatsThatAre(game, 'aboard'),
      backInRound: bell.backInRound > round ? bell.backInRound : undefined,
    },
    objectives: objectives.map((id) => viewObjective(game, id, null, viewer)),
  };
}
