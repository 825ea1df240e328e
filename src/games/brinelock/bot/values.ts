// What the judge is told of a dive. All of it is in the unit of hints.
import type { Lure, Values } from '../../../bots/judge/judge.ts';
import { sum, type Choice, type Decision, type Seat } from '../../../kernel/index.ts';
import { purse } from '../base/hand.ts';
import { WOUND, type BotHint } from '../base/hint.ts';
import type { Brinelock, Dive } from '../base/kit.ts';
import { ROOMS } from '../base/layout.ts';
import { pushCrew } from '../base/move.ts';
import { isUnseen } from '../base/scouting.ts';
import { crewOf, isFaceUp, isInside, roomAt } from '../base/station.ts';
import { turnQuestion } from '../base/turn.ts';
import { itemOf } from '../base/words.ts';
import type { CardId, RoomId } from '../base/world.ts';
import { CONTAMINATION } from '../content/cards.ts';
import { chanceOf, sideOf, wayOut } from './chance.ts';
import { CARD, roundsLeft } from './outlook.ts';
import { workload } from './workload.ts';

const OF_CREW = {
  wounds: -WOUND,
  dead: -300,
  larva: -120,
  slimed: -22,
  contamination: -10,
  cards: CARD,
  items: 0.6,
  ammo: 4,
  intrudersHere: -12,
  toKillHere: -9,
  fireHere: -12,
};
const OF_STATION = {
  work: -CARD,
  wayOut: -4,
  rounds: 30,
  toKill: -5,
  fires: -8,
  malfunctions: -10,
  noise: -2,
  unseen: -6,
  faceDown: -4,
  searches: 2,
};

const contaminationIn = (pile: readonly CardId[]): number => pile.filter((card) => card === CONTAMINATION).length;

function crewFeatures(game: Dive, seat: Seat): Record<keyof typeof OF_CREW, number> {
  const { state, wounds, larva, slimed, hand, deck, items, room } = crewOf(game, seat);
  const isIn = Number(state === 'inside');
  const intruders = game.world.intruders.filter((intruder) => isIn && intruder.room === room);
  const share = wounds / game.content.numbers.fatalWound;
  return {
    // Each wound costs more than the last, as in the bot's outlook.
    wounds: wounds * (1 + 0.75 * share * share * share),
    dead: Number(state === 'dead'),
    larva: Number(larva > 0),
    slimed: isIn * Number(slimed),
    contamination: contaminationIn(hand) + contaminationIn(deck.draw) + contaminationIn(deck.discards),
    cards: isIn * purse(game, seat),
    items: sum(items.map(({ id }) => itemOf(game, id).worth)),
    ammo: sum(items.map(({ ammo }) => ammo)),
    intrudersHere: intruders.length,
    toKillHere: sum(intruders.map(({ kind, damage }) => game.content.intruders[kind].toKill - damage)),
    fireHere: isIn * Number(game.world.rooms[room]?.fire),
  };
}

function stationFeatures(game: Dive, seat: Seat): Record<keyof typeof OF_STATION, number> {
  const { rooms, intruders } = game.world;
  const side = sideOf(game, seat);
  const inside = side.filter((each) => isInside(game, each));
  const known = rooms.filter(isFaceUp);
  return {
    work: workload(game, inside, crewOf(game, seat).objective === null ? null : seat),
    wayOut: wayOut(game, side, inside),
    rounds: roundsLeft(game),
    toKill: sum(intruders.map(({ kind, damage }) => game.content.intruders[kind].toKill - damage)),
    fires: known.filter(({ fire }) => fire).length,
    malfunctions: known.filter(({ malfunction }) => malfunction).length,
    noise: sum(rooms.map(({ noise }) => noise)),
    unseen: rooms.filter((_room, id) => isUnseen(game, seat, id)).length,
    faceDown: rooms.length - known.length,
    searches: sum(known.map(({ searches }) => searches)),
  };
}

function weighted<Name extends string>(weights: Record<Name, number>, features: Record<Name, number>): number {
  let total = 0;
  for (const name in weights) total += weights[name] * features[name];
  return total;
}

function standing(game: Dive, seat: Seat): number {
  const crew = sideOf(game, seat).map((each) => weighted(OF_CREW, crewFeatures(game, each)));
  return sum(crew) + weighted(OF_STATION, stationFeatures(game, seat));
}

function guesses(game: Dive, { kind, fields }: Decision, choices: readonly Choice[]): (number | undefined)[] {
  const { question } = game.edition.runner(kind);
  return choices.map((choice) =>
    question && 'describe' in question ? question.describe(game, fields, choice).worth : undefined,
  );
}

function placesWhere(game: Dive, seat: Seat, holds: () => boolean): RoomId[] {
  const crew = crewOf(game, seat);
  const here = crew.room;
  try {
    return ROOMS.filter((room) => {
      crew.room = room;
      return room !== here && isFaceUp(roomAt(game, room)) && holds();
    });
  } finally {
    crew.room = here;
  }
}

export function hintsOf({ places, worth }: Lure): BotHint[] {
  return places.map((room) => ({ type: worth > 0 ? 'goal' : 'keep-off', room, worth: Math.abs(worth) }));
}

export const values: Values<Brinelock> = {
  turn: turnQuestion.kind,
  stake: 1000,
  chance: chanceOf,
  gain: (before, after, seat) => standing(after, seat) - standing(before, seat),
  guesses,
  placeOf: (marked) => ('room' in marked ? marked.room : undefined),
  placesWhere,
  send: pushCrew,
};
