import { chanceOfIntruder, hasOtherFigures } from '../base/noise.ts';
import { intrudersIn, isFaceUp, roomAt } from '../base/station.ts';
import type { RoomId } from '../base/world.ts';
import type { EffectOf } from '../content/schema.ts';
import type { Outlook } from './outlook.ts';
import type { Plan } from './plan.ts';
import { peril, stayingCost, threatOf } from './routes.ts';

/** What an intruder appearing costs, by the cards left to fight it with; and what it is worth to one who is hunting. */
const AMBUSH = [75, 55, 38, 30];
const SPORT = [-60, -35, 15, 60];
/** What a face-down room may hold for one who walks in without care. */
const UNKNOWN = 3;

function noiseWorth(outlook: Outlook, plan: Plan, room: RoomId, cardsLeft: number): number {
  const { game, seat, me } = outlook;
  if (hasOtherFigures(game, seat, room)) return 0;
  const chance = chanceOfIntruder(game, seat, room, roomAt(game, room).noise, me.slimed);
  const place = Math.min(cardsLeft, AMBUSH.length - 1);
  const lunge = game.content.numbers.lunges * outlook.wound;
  return chance * ((plan.hunting ? (SPORT[place] ?? 0) : -(AMBUSH[place] ?? 0)) - lunge);
}

/** What a move is worth, apart from the cards that it takes. It leaves `cardsLeft` in hand. */
export function moveWorth(
  outlook: Outlook,
  plan: Plan,
  effect: EffectOf<'move'>,
  room: RoomId,
  cardsLeft: number,
): number {
  const { game, me } = outlook;
  const { careful = false, silent = false, slips = false } = effect;
  const isBound = plan.step !== me.room;
  let worth = room === plan.step ? plan.haste : isBound ? -plan.haste / 2 : -2;
  worth -= peril(outlook, room, careful);
  if (!careful && !silent)
    worth += noiseWorth(outlook, plan, room, cardsLeft) - (isFaceUp(roomAt(game, room)) ? 0 : UNKNOWN);
  if (!slips) for (const intruder of intrudersIn(game, me.room)) worth -= threatOf(outlook, intruder);
  // With cards to spare, it can still deal with what is there, or move on before the tide.
  return worth - stayingCost(outlook, room) * ([1, 0.6, 0.25][cardsLeft] ?? 0.1);
}
