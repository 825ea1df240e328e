import { must, type Rng, type Seat } from '../../../kernel/index.ts';
import { CONTAMINATION } from '../content/cards.ts';
import { COLOURS, type Colour } from '../content/schema.ts';
import { dealKinds } from './deal.ts';
import { isNeverHidden } from './items.ts';
import type { Dive } from './kit.ts';
import { ROOMS } from './layout.ts';
import { objectiveDeck } from './objectives.ts';
import { isUnseen } from './scouting.ts';
import { crewOf, knows, roomAt } from './station.ts';
import { itemOf } from './words.ts';
import type { Crew, Item, ItemId } from './world.ts';

// Each pile is sorted before it is shuffled, so that nothing is left of how it lay.

function redealRooms(game: Dive, seat: Seat, rng: Rng): void {
  const places = ROOMS.filter((room) => isUnseen(game, seat, room));
  const rooms = places.map((room) => roomAt(game, room));
  const tokens = rng.shuffle(rooms.map(({ token }) => must(token)).sort((a, b) => a - b));
  const unseen = rooms.map(({ kind }) => kind);
  const kinds = dealKinds(game.content, unseen, places, rng);
  rooms.forEach((room, index) => {
    room.kind = must(kinds[must(places[index])]);
    room.token = must(tokens[index]);
  });
}

/** One who is in the middle of paying is known to hold the cards for it. */
function redealHand(crew: Crew, rng: Rng): void {
  const cards = rng.shuffle(crew.hand.concat(crew.deck.draw).sort());
  const payment = takeSome(cards, crew.owes, (card) => card !== CONTAMINATION);
  crew.hand = payment.concat(cards.splice(0, crew.hand.length - payment.length));
  crew.deck.draw = cards;
}

function takeSome<Card>(pile: Card[], count: number, fits: (card: Card) => boolean): Card[] {
  const taken: Card[] = [];
  while (taken.length < count) taken.push(...pile.splice(pile.findIndex(fits), 1));
  return taken;
}

/** The back of an item shows its colour, and one that is held or lies face down is known to be light. */
function redealItems(game: Dive, seat: Seat, colour: Colour, faceDown: readonly Item[], rng: Rng): void {
  const { crew, aside, decks } = game.world;
  const hasColour = (id: ItemId): boolean => itemOf(game, id).colour === colour;
  const light = faceDown.filter(({ id }) => hasColour(id));
  const piles = [...crew.map(({ found }, holder) => (holder === seat ? [] : found)), ...Object.values(aside)];
  const cards = decks[colour].draw.concat(light.map(({ id }) => id));
  for (const pile of piles) for (const id of pile) if (hasColour(id)) cards.push(id);
  rng.shuffle(cards.sort());
  takeSome(cards, light.length, (id) => !isNeverHidden(game, id)).forEach((id, index) => (must(light[index]).id = id));
  for (const pile of piles) pile.forEach((id, index) => hasColour(id) && (pile[index] = must(cards.pop())));
  decks[colour].draw = cards;
}

function redealObjectives(game: Dive, seat: Seat, rng: Rng): void {
  const own = crewOf(game, seat);
  if (own.objective === null) return;
  const others = rng.shuffle(objectiveDeck(game).filter((id) => id !== own.objective));
  for (const crew of game.world.crew) if (crew !== own) crew.objective = must(others.pop());
}

export function redeal(game: Dive, seat: Seat, rng: Rng): void {
  const { crew, rooms } = game.world;
  redealRooms(game, seat, rng);
  crew.forEach((each, holder) => (holder === seat ? rng.shuffle(each.deck.draw.sort()) : redealHand(each, rng)));
  const faceDown: Item[] = [];
  for (const { items } of crew) for (const item of items) if (!knows(seat, item)) faceDown.push(item);
  for (const { floor } of rooms) for (const { item } of floor) if (!knows(seat, item)) faceDown.push(item);
  for (const colour of COLOURS) redealItems(game, seat, colour, faceDown, rng);
  redealObjectives(game, seat, rng);
}
